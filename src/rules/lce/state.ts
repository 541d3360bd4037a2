import type { FieldValues, With } from '../../engine/index.ts';
import type { Minecraft } from '../minecraft/state.ts';

// biome-ignore format: one row a line
export const lceState = {
  score: { initial: 0, type: 'integer', keep: true, description: 'The kill score that it has earned' },
  deathScore: { initial: null, type: 'integer', keep: true, description: 'What killing it is worth, instead of the option killScore. Below 0, nothing' },
  spill: { initial: 0, type: 'integer', internal: true },
} as const;

// biome-ignore format: one row a line
export const lceOptions = {
  killScore: { initial: 1, type: 'integer', description: 'The score for a kill. Our default: no source gives one' },
  blastPush: { initial: 1, min: 0, description: 'Blocks a tick that an explosion pushes, unless the hit has a "push" mark. Our default' },
} as const;

/** What the LCE steps may count on. */
export type Legacy = With<{
  state: Minecraft['state'] & FieldValues<typeof lceState>;
  options: Minecraft['options'] & FieldValues<typeof lceOptions>;
}>;
