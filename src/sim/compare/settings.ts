import { limits, ScatheError } from '../../engine/index.ts';
import { checkCount, checkSeed, simLimits } from '../checks.ts';
import type { CompareOptions, Comparison } from './types.ts';

/** Fills in the defaults, and refuses what is out of bounds. */
export function settle(options: CompareOptions, bareHealth: number, cells: number): Comparison['settings'] {
  if (cells > simLimits.cells) {
    throw new ScatheError(
      `the table would have ${cells} cells, over ${simLimits.cells}. Choose fewer sets or weapons.`,
    );
  }
  const { every = 2, amount = bareHealth / 5, healing = false, maxHits = 500, seed = 0 } = options;
  const { runs = Math.floor(Math.min(200, Math.max(40_000 / cells, Math.min(20, 200_000 / cells)))) } = options;
  if (!(every >= 0 && every <= simLimits.every)) {
    throw new ScatheError(`every must be from 0 to ${simLimits.every} seconds, not ${every}`, ['every']);
  }
  if (!(amount > 0 && amount <= limits.amount)) {
    throw new ScatheError(`amount must be above 0 and at most ${limits.amount}, not ${amount}`, ['amount']);
  }
  checkCount('runs', runs, simLimits.cellRuns);
  checkCount('maxHits', maxHits, simLimits.maxHits);
  return { amount, every, healing, runs, maxHits, seed: checkSeed(seed, runs) };
}
