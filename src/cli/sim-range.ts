import { InvalidArgumentError } from 'commander';
import { type Sweep, simLimits } from '../sim/browser.ts';
import { decimal } from './compare-arguments.ts';

const DEFAULT_STEPS = 10;

/** `PATH=10..50`, `PATH=10..50:5` or `PATH=1,2,4`. */
export function sweepRange(text: string, earlier?: Sweep): Sweep {
  if (earlier !== undefined) throw new InvalidArgumentError('Sweep one number at a time.');
  const [, path, range] = /^(.+)=([^=]+)$/.exec(text) ?? [];
  if (path === undefined || range === undefined) {
    throw new InvalidArgumentError('Give a path and a range, as in entities.ada.stats.health=10..50:5.');
  }
  const [, from, to, step] = /^(.+?)\.\.(?!\.)([^:]+)(?::(.+))?$/.exec(range) ?? [];
  if (from === undefined || to === undefined) return { path: path.trim(), values: range.split(',').map(decimal) };
  return { path: path.trim(), values: stepsOf(decimal(from), decimal(to), step === undefined ? null : decimal(step)) };
}

function stepsOf(from: number, to: number, given: number | null): number[] {
  const span = Math.abs(to - from);
  if (given === 0) throw new InvalidArgumentError('Give a step other than 0.');
  if (span === 0) return [from];
  const step = Math.abs(given ?? defaultStep(span));
  const count = Math.floor(span / step + 1e-9) + 1;
  if (count > simLimits.sweepValues) {
    throw new InvalidArgumentError(`That is ${count} values, over ${simLimits.sweepValues}. Give a larger step.`);
  }
  return Array.from({ length: count }, (_, index) => Number((from + Math.sign(to - from) * step * index).toFixed(10)));
}

/** It reaches the far end exactly, and keeps whole numbers whole, since levels and counts have to be. 0..1 is a chance. */
function defaultStep(span: number): number {
  if (!Number.isInteger(span) || span === 1) return span / DEFAULT_STEPS;
  const counts = [10, 12, 8, 9, 11, 13, 14, 15, 16, 7, 6, 5, 17, 18, 19, 4, 3, 2];
  return span / (counts.find((count) => span % count === 0) ?? span);
}
