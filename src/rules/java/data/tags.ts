import type { DamageTypeId } from './damage-types.ts';

/** By tag, its entries in order: a damage type, a `#tag`, or either after a `!`, which takes it out again. */
export type TagTable = Readonly<Record<string, readonly string[]>>;

/** The game's combat tags, as of 1.21.11. */
// biome-ignore format: one row a line
export const TAGS: Readonly<Record<string, readonly (DamageTypeId | '#bypasses_armor')[]>> = {
  always_most_significant_fall: ['out_of_world'],
  bypasses_armor: [
    'cramming', 'dragon_breath', 'drown', 'ender_pearl', 'fall', 'fly_into_wall', 'freeze', 'generic', 'generic_kill',
    'in_wall', 'indirect_magic', 'magic', 'on_fire', 'out_of_world', 'outside_border', 'sonic_boom', 'stalagmite',
    'starve', 'wither',
  ],
  bypasses_cooldown: [],
  bypasses_effects: ['starve'],
  bypasses_enchantments: ['sonic_boom'],
  bypasses_invulnerability: ['generic_kill', 'out_of_world'],
  bypasses_resistance: ['generic_kill', 'out_of_world'],
  bypasses_shield: [
    '#bypasses_armor', 'cactus', 'campfire', 'dry_out', 'falling_anvil', 'falling_stalactite', 'hot_floor', 'in_fire',
    'lava', 'lightning_bolt', 'sweet_berry_bush',
  ],
  bypasses_wolf_armor: [
    'cramming', 'drown', 'dry_out', 'freeze', 'generic_kill', 'in_wall', 'indirect_magic', 'magic', 'out_of_world',
    'outside_border', 'starve', 'thorns', 'wither',
  ],
  damages_helmet: ['falling_anvil', 'falling_block', 'falling_stalactite'],
  is_drowning: ['drown'],
  is_explosion: ['bad_respawn_point', 'explosion', 'fireworks', 'player_explosion'],
  is_fall: ['ender_pearl', 'fall', 'stalagmite'],
  is_fire: ['campfire', 'fireball', 'hot_floor', 'in_fire', 'lava', 'on_fire', 'unattributed_fireball'],
  is_freezing: ['freeze'],
  is_lightning: ['lightning_bolt'],
  is_player_attack: ['mace_smash', 'player_attack', 'spear'],
  is_projectile: [
    'arrow', 'fireball', 'mob_projectile', 'thrown', 'trident', 'unattributed_fireball', 'wind_charge', 'wither_skull',
  ],
  no_knockback: [
    'bad_respawn_point', 'cactus', 'campfire', 'cramming', 'dragon_breath', 'drown', 'dry_out', 'ender_pearl',
    'explosion', 'fall', 'fly_into_wall', 'freeze', 'generic', 'generic_kill', 'hot_floor', 'in_fire', 'in_wall',
    'lava', 'lightning_bolt', 'magic', 'on_fire', 'out_of_world', 'outside_border', 'player_explosion', 'spear',
    'stalagmite', 'starve', 'sweet_berry_bush', 'wither',
  ],
};
