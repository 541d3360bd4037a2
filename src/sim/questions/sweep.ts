import { ScatheError } from '../../engine/index.ts';
import { groupBy } from '../../packs/group-by.ts';
import { simLimits } from '../checks.ts';
import { DEFAULT_RUNS } from '../fights/drive.ts';
import type { Progress, SimOptions } from '../fights/types.ts';
import { areAlike, inertAt } from './inert.ts';
import { sideOf } from './side.ts';
import type { Axis, Inert, Sweep, SweepPoint, SweepReport, SweepValue } from './types.ts';
import type { Trial, Variation } from './vary.ts';

export async function sweepWith<Value extends SweepValue>(
  sweep: Sweep<Value>,
  options: SimOptions,
  trial: Trial,
): Promise<SweepReport<Value>> {
  const { path, values, by } = sweep;
  const axes = by === undefined ? [sweep] : [sweep, by];
  checkSize(axes);
  const firsts = axes.map((axis) => ({ path: axis.path, value: axis.values[0] as SweepValue }));

  // A range that goes too far, a misspelt word or an unknown side is refused before the long wait, and not after it.
  const brief = { runs: 1, seed: options.seed, signal: options.signal };
  const first = await trial.playAt(firsts, brief);
  const side = first.runs === 0 ? null : sideOf(first, sweep.side);
  for (const [at, axis] of axes.entries()) {
    for (const value of riskiest(axis)) await trial.playAt(firsts.with(at, { path: axis.path, value }), brief);
  }

  const cells = values.flatMap((value): Omit<SweepPoint<Value>, 'report'>[] =>
    by === undefined ? [{ value }] : by.values.map((other) => ({ value, by: other })),
  );
  const runs = options.runs ?? DEFAULT_RUNS;
  const points: SweepPoint<Value>[] = [];
  for (const [index, cell] of cells.entries()) {
    if (options.signal?.aborted) break;
    const onProgress = ({ done, threads }: Progress): void =>
      options.onProgress?.({ done: index * runs + done, total: cells.length * runs, threads });
    const report = await trial.playAt(variationsOf({ path, by: by?.path }, cell), { ...options, onProgress });
    if (report.runs > 0) points.push({ ...cell, report });
  }

  const inert: Inert[] = [];
  for (const [at, axis] of options.signal?.aborted ? [] : axes.entries()) {
    const lines = groupBy(points, (point) => (at === 0 ? point.by : point.value)).values();
    if (![...lines].every((line) => areAlike(line.map(({ report }) => report)))) continue;
    inert.push(await inertAt(axis.path, firsts.toSpliced(at, 1), trial, options));
  }
  return { path, by: by?.path, side, requested: cells.length, points, inert };
}

/** What one point changed in the scenario. */
export function variationsOf(
  { path, by }: Pick<SweepReport, 'path' | 'by'>,
  point: Omit<SweepPoint<SweepValue>, 'report'>,
): Variation[] {
  const second = by === undefined || point.by === undefined ? [] : [{ path: by, value: point.by }];
  return [{ path, value: point.value }, ...second];
}

function checkSize(axes: readonly Axis<SweepValue>[]): void {
  const counts = axes.map(({ values }) => values.length);
  for (const { path, values } of axes) {
    if (values.length < 1 || values.length > simLimits.sweepValues) {
      throw new ScatheError(`a sweep takes 1 to ${simLimits.sweepValues} values, not ${values.length}`, ['values']);
    }
    const twice = values.find((value, at) => values.indexOf(value) < at);
    if (twice !== undefined && axes.length > 1) throw new ScatheError(`${path} is given ${twice} twice`, ['values']);
  }
  const cells = counts.reduce((product, count) => product * count);
  if (cells > simLimits.sweepCells) {
    const problem = `${counts.join(' by ')} values make ${cells} cells, and the limit is ${simLimits.sweepCells}.`;
    throw new ScatheError(`${problem} Take larger steps, or fewer values.`, ['by']);
  }
  if (axes[0]?.path === axes[1]?.path) throw new ScatheError('the two sweeps have the same path', ['by']);
}

/** Every word, and the two ends of the numbers. */
function riskiest({ values }: Axis<SweepValue>): SweepValue[] {
  const numbers = values.filter((value) => typeof value === 'number');
  const ends = [Math.min(...numbers), Math.max(...numbers)];
  return values.slice(1).filter((value) => typeof value !== 'number' || ends.includes(value));
}
