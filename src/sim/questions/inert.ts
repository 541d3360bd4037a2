import { ScatheError } from '../../engine/index.ts';
import { formatField } from '../../packs/problems/index.ts';
import type { SimOptions, SimReport } from '../fights/types.ts';
import { numbersIn, valueAt } from './numbers.ts';
import type { Inert } from './types.ts';
import { definitionAt, type Trial, type Variation } from './vary.ts';

const MOST_TRIED = 30;
const RUNS = 20;

/** Two or more, alike to the last figure. */
export function areAlike(reports: readonly SimReport[]): boolean {
  return reports.length > 1 && new Set(reports.map((report) => JSON.stringify(report))).size === 1;
}

/** For a path that changed nothing: doubles or halves each other number of its definition, to find those that do. */
export async function inertAt(
  path: string,
  held: readonly Variation[],
  { vary, playAt }: Trial,
  { seed, signal }: SimOptions,
): Promise<Inert> {
  const { at = [], def } = definitionAt(await vary(held), path) ?? {};
  const numbers = [...numbersIn(def)].slice(0, MOST_TRIED);
  const play = (more: Variation[]): Promise<SimReport> => playAt([...held, ...more], { runs: RUNS, seed, signal });
  const plain = numbers.length > 0 ? await play([]) : undefined;
  const deciders: Inert['deciders'][number][] = [];
  for (const [steps, value] of numbers) {
    const other = formatField([...at, ...steps]);
    const playWith = (changed: number): Promise<SimReport | undefined> =>
      play([{ path: other, value: changed }]).catch((error) =>
        error instanceof ScatheError ? undefined : Promise.reject(error),
      );
    const report = (await playWith(value * 2 || 1)) ?? (await playWith(value / 2));
    if (signal?.aborted) break;
    if (plain === undefined || report === undefined || areAlike([plain, report])) continue;
    deciders.push({ path: other, value, stat: valueAt(def, steps.slice(0, -1)).stat ?? null });
  }
  return { path, deciders };
}
