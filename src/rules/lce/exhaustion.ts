import { defineStep, type HitResult } from '../../engine/index.ts';
import { exhaust } from '../minecraft/hunger.ts';
import type { Legacy } from './state.ts';

/** Paid for an attack, and for taking a hit. */
export const EXHAUSTION_ATTACK = 0.3;

/** Bypassing armor makes a hit free, unless its cause sets a cost of its own. */
export const exhaustion = defineStep({
  name: 'exhaustion',
  commit(hit: HitResult<Legacy>) {
    if (!hit.followUp)
      exhaust(hit.target, hit.type.data.exhaustion ?? (hit.has('bypasses_armor') ? 0 : EXHAUSTION_ATTACK));
  },
});
