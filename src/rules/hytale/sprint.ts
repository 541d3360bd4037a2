import { defineReaction } from '../../engine/index.ts';
import type { Known } from './vocabulary.ts';

const DELAY_AFTER_SPRINT = -0.75;

/** Stamina waits a moment after a sprint before it recovers. */
export const sprintEnd = defineReaction<'sprint-end', 'state', Known>({
  name: 'sprint-end',
  on: 'state',
  run({ target, changes }, world) {
    if (changes.sprinting !== false || !target.alive) return;
    world.setStat(target, 'StaminaRegenDelay', Math.min(DELAY_AFTER_SPRINT, target.value('StaminaRegenDelay')));
  },
});
