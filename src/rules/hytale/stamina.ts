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

/** Not a trigger of the stat, so that a guard also comes back under a pack that replaces Stamina. */
export const guardRecovery = defineReaction<'guard-recovery', 'statBound', Known>({
  name: 'guard-recovery',
  on: 'statBound',
  run({ target, stat, bound }, world) {
    if (stat !== 'Stamina' || bound !== 'max' || !target.alive) return;
    world.removeEffect(target, world.options.staminaBrokenEffect);
  },
});
