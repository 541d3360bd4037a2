import { ScatheError, show } from '../../base/errors.ts';
import { limits } from '../../base/limits.ts';
import { withinLimits } from '../../base/numbers.ts';
import type { Actor } from '../../contract/actors.ts';
import type { Amount } from '../../contract/amounts.ts';
import type { EntityState } from '../../state/entity-state.ts';
import { stacksAmong } from '../../state/held-effect.ts';
import { standingOf } from '../../state/remains.ts';
import { VALUE } from '../../state/stat-store.ts';
import type { WorldState } from '../../state/world-state.ts';

export function statOf(world: WorldState, source: Actor | null, id: string): number {
  return standingOf(source).cell(world.rules.stats.get(id), VALUE);
}

/** What an amount comes to now. `dealt` is what `ofDamage` is a share of. */
export function amountOf(
  world: WorldState,
  amount: Amount,
  source: Actor | null,
  target: EntityState,
  dealt: number = 0,
): number {
  if (typeof amount === 'number') return amount;
  if (typeof amount === 'function') return ask(world, amount, source, target);
  const { base = 0, from, fromTarget, perStack, ofDamage = 0 } = amount;
  let sum = base + withinLimits(ofDamage * dealt);
  for (const stat in from) sum += withinLimits(from[stat]! * statOf(world, source, stat));
  for (const stat in fromTarget) sum += withinLimits(fromTarget[stat]! * statOf(world, target, stat));
  for (const effect in perStack)
    sum += perStack[effect]! * (source === null ? 0 : stacksAmong(target.standing.effects, effect, source.id));
  return withinLimits(sum);
}

function ask(
  world: WorldState,
  work: Extract<Amount, CallableFunction>,
  actor: Actor | null,
  target: EntityState,
): number {
  const result = world.calls.read(() => work({ actor, value: (stat) => statOf(world, actor, stat) }, target));
  if (typeof result === 'number' && !Number.isNaN(result)) return withinLimits(result);
  throw new ScatheError(`an amount's function returned ${show(result)}, not a number`);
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
