import { describeUnknown, type Modifier, ScatheError } from '../../engine/index.ts';
import { survivalStats } from '../minecraft/state.ts';

/** The maximum of `health` is the attribute `max_health`, and that of `absorption` is `max_absorption`. */
// biome-ignore format: one row a line
export const stats = {
  health: { max: 20, ceiling: 1024, shared: true },
  absorption: { initial: 0, max: 0, ceiling: 2048, reset: 'initial' },
  armor: { keep: 'full', max: 0, ceiling: 30 },
  armor_toughness: { keep: 'full', max: 0, ceiling: 20 },
  attack_damage: { keep: 'full', max: 1, ceiling: 2048 },
  attack_speed: { keep: 'full', max: 4, ceiling: 1024 },
  knockback_resistance: { keep: 'full', max: 0, ceiling: 1 },
  safe_fall_distance: { keep: 'full', min: -1024, max: 3, ceiling: 1024 },
  fall_damage_multiplier: { keep: 'full', max: 1, ceiling: 100 },
  frost: { initial: 0, max: 140 },
  ...survivalStats,
} as const;

const OPERATIONS = {
  add_value: (amount: number): Modifier => ({ add: amount }),
  add_multiplied_base: (amount: number): Modifier => ({ percent: amount * 100 }),
  add_multiplied_total: (amount: number): Modifier => ({ multiply: 1 + amount }),
};

export type AttributeOperation = keyof typeof OPERATIONS;

/** One of the game's attribute modifiers, for `world.putModifier`, an item or an effect. */
export function attributeModifier(operation: AttributeOperation, amount: number): Modifier {
  if (Object.hasOwn(OPERATIONS, operation)) return OPERATIONS[operation](amount);
  throw new ScatheError(describeUnknown('operation', operation, Object.keys(OPERATIONS)), ['operation']);
}
