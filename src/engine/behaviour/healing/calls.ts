import type { HealOptions, HealResult } from '../../contract/healing.ts';
import type { Checked } from '../../state/checked.ts';
import type { EntityState } from '../../state/entity-state.ts';
import type { WorldState } from '../../state/world-state.ts';
import { givenAmountOf } from '../stats/amounts.ts';
import { applyHeal } from './heal.ts';

export function heal(world: WorldState, target: EntityState, options: Checked<HealOptions>): HealResult {
  const { amount, source = null, reason = 'heal', marks } = options;
  return applyHeal(world, target, givenAmountOf(world, amount, source, target), { reason, source, marks });
}
