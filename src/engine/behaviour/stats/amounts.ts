import { ScatheError, show } from '../../base/errors.ts';
import { limits } from '../../base/limits.ts';
import type { Actor } from '../../contract/actors.ts';
import type { ScaledAmount } from '../../contract/amounts.ts';
import { compileAmount } from '../../rulebook/formulas/amounts.ts';
import { worth } from '../../rulebook/formulas/formula.ts';
import { PLAY } from '../../rulebook/formulas/place.ts';
import { Scene } from '../../rulebook/formulas/scene.ts';
import type { EntityState } from '../../state/entity-state.ts';
import type { WorldState } from '../../state/world-state.ts';

/** What an amount that a call was given comes to. */
export function givenAmountOf(
  world: WorldState,
  amount: number | ScaledAmount,
  source: Actor | null,
  target: EntityState,
): number {
  if (typeof amount === 'number') return amount;
  return worth(compileAmount(amount, PLAY, ['amount'], world.rules.scope), new Scene(world, source, source, target));
}

/** A hit or a heal is never negative, and never above the cap. */
export function capped(amount: number): number {
  return amount > 0 ? Math.min(amount, limits.amount) : 0;
}

/** What a step left in `amount`, so that flat armor never heals. */
export function amountAfter(step: string, amount: unknown): number {
  if (typeof amount === 'number' && !Number.isNaN(amount)) return capped(amount);
  throw new ScatheError(`the step ${show(step)} set the amount to ${show(amount)}`);
}

export function warnOfCap(world: WorldState, what: string): void {
  world.warn(`${what} reached ${limits.amount}, which is the limit, and was held there`);
}
