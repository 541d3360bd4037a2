import { defineStep, type HitResult } from '../../../engine/index.ts';
import { exhaust } from '../../minecraft/hunger.ts';
import type { Base } from '../state.ts';

/** Losing health makes a player hungry, by the damage type's own figure. */
export const exhaustion = defineStep({
  name: 'exhaustion',
  commit(hit: HitResult<Base>) {
    if (hit.amount > 0) exhaust(hit.target, hit.type.data.exhaustion ?? 0);
  },
});
