import { ScatheError } from '../../engine/index.ts';
import type { SweepValue } from '../../sim/browser.ts';
import { simLimits } from '../../sim/checks.ts';

const DEFAULT_STEPS = 10;
const NUMBER = /^\s*[+-]?(\d+\.?\d*|\.\d+)\s*$/;

export interface Span {
  readonly from: number;
  readonly to: number;
  readonly step?: number;
}

/** Leaves what is in brackets or quotes whole: `stick[max_damage=9,damage=1],bow` is two, and so is `roll(1,4),2`. */
export function splitOutside(text: string, separator: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const [token] of text.matchAll(/"(?:\\.|[^"\\])*"|(?<=[=:,[{]\s?)'(?:\\.|[^'\\])*'|./gs)) {
    if (/^[[\]()]$/.test(token)) depth += token === '[' || token === '(' ? 1 : -1;
    if (token === separator && depth <= 0) parts.push('');
    else parts[parts.length - 1] += token;
  }
  return parts;
}

/** `entities.ada.stats.health=10..50` */
export function pathAnd<Value>(text: string, read: (rest: string) => Value): [path: string, value: Value] {
  const [, path, rest] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (path !== undefined && rest !== undefined) return [path.trim(), read(rest)];
  throw new ScatheError('Give a path and a range, as in entities.ada.stats.health=10..50:5.');
}

/** `10..50` or `10..50:5`. Undefined for a list. */
export function spanIn(text: string): Span | undefined {
  const [, from, to, step] = /^([^[(]+?)\.\.(?!\.)([^:]*)(?::(.*))?$/.exec(text) ?? [];
  if (from === undefined) return undefined;
  if (![from, to, step ?? '1'].every((each) => NUMBER.test(each ?? ''))) {
    throw new ScatheError('Give a range of numbers, such as 10..50 or 0..1:0.25.');
  }
  return { from: Number(from), to: Number(to), step: step === undefined ? step : Math.abs(Number(step)) };
}

/** A range, or a list such as `1,2,4`, `Mage,Knight` or `true,false`. */
export function valuesIn(text: string): SweepValue[] {
  const span = spanIn(text);
  if (span !== undefined) return stepsOf(span);
  const words = splitOutside(text, ',').flatMap((word) => word.trim() || []);
  if (words.length === 0) throw new ScatheError('Give at least one value.');
  return words.map((word) => (NUMBER.test(word) ? Number(word) : /^(true|false)$/.test(word) ? word === 'true' : word));
}

function stepsOf({ from, to, step: given }: Span): number[] {
  const span = Math.abs(to - from);
  if (given === 0) throw new ScatheError('Give a step other than 0.');
  if (span === 0) return [from];
  const step = given ?? defaultStep(span);
  const count = Math.floor(span / step + 1e-9) + 1;
  if (count > simLimits.sweepValues) {
    throw new ScatheError(`That is ${count} values, over ${simLimits.sweepValues}. Give a larger step.`);
  }
  return Array.from({ length: count }, (_, index) => Number((from + Math.sign(to - from) * step * index).toFixed(10)));
}

/** It reaches the far end exactly, and keeps whole numbers whole, since levels and counts have to be. 0..1 is a chance. */
function defaultStep(span: number): number {
  if (!Number.isInteger(span) || span === 1) return span / DEFAULT_STEPS;
  const counts = [10, 12, 8, 9, 11, 13, 14, 15, 16, 7, 6, 5, 17, 18, 19, 4, 3, 2];
  return span / (counts.find((count) => span % count === 0) ?? span);
}
