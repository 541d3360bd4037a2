import type { Scaling } from '../../minecraft/difficulty.ts';

export const HURT_EFFECTS = ['hurt', 'thorns', 'drowning', 'burning', 'poking', 'freezing'] as const;
export const DEATH_MESSAGE_TYPES = ['default', 'fall_variants', 'intentional_game_design'] as const;

/** The fields of a `damage_type` file. */
export interface DamageType {
  /** Its death message is `death.attack.<messageId>`. */
  messageId: string;
  exhaustion: number;
  /** When difficulty changes it. */
  scaling: Scaling;
  /** Which sound the client plays. */
  effects: (typeof HURT_EFFECTS)[number];
  deathMessageType: (typeof DEATH_MESSAGE_TYPES)[number];
}

export const USUAL_TYPE = {
  scaling: 'when_caused_by_living_non_player',
  effects: 'hurt',
  deathMessageType: 'default',
} as const;

/** The game's own, as of 1.21.11. Each row gives what differs from `USUAL_TYPE`. */
// biome-ignore format: one row a line
export const DAMAGE_TYPES = {
  arrow: { messageId: 'arrow', exhaustion: 0.1 },
  bad_respawn_point: { messageId: 'badRespawnPoint', exhaustion: 0.1, scaling: 'always', deathMessageType: 'intentional_game_design' },
  cactus: { messageId: 'cactus', exhaustion: 0.1 },
  campfire: { messageId: 'inFire', exhaustion: 0.1, effects: 'burning' },
  cramming: { messageId: 'cramming', exhaustion: 0 },
  dragon_breath: { messageId: 'dragonBreath', exhaustion: 0 },
  drown: { messageId: 'drown', exhaustion: 0, effects: 'drowning' },
  dry_out: { messageId: 'dryout', exhaustion: 0.1 },
  ender_pearl: { messageId: 'fall', exhaustion: 0, deathMessageType: 'fall_variants' },
  explosion: { messageId: 'explosion', exhaustion: 0.1, scaling: 'always' },
  fall: { messageId: 'fall', exhaustion: 0, deathMessageType: 'fall_variants' },
  falling_anvil: { messageId: 'anvil', exhaustion: 0.1 },
  falling_block: { messageId: 'fallingBlock', exhaustion: 0.1 },
  falling_stalactite: { messageId: 'fallingStalactite', exhaustion: 0.1 },
  fireball: { messageId: 'fireball', exhaustion: 0.1, effects: 'burning' },
  fireworks: { messageId: 'fireworks', exhaustion: 0.1 },
  fly_into_wall: { messageId: 'flyIntoWall', exhaustion: 0 },
  freeze: { messageId: 'freeze', exhaustion: 0, effects: 'freezing' },
  generic: { messageId: 'generic', exhaustion: 0 },
  generic_kill: { messageId: 'genericKill', exhaustion: 0 },
  hot_floor: { messageId: 'hotFloor', exhaustion: 0.1, effects: 'burning' },
  in_fire: { messageId: 'inFire', exhaustion: 0.1, effects: 'burning' },
  in_wall: { messageId: 'inWall', exhaustion: 0 },
  indirect_magic: { messageId: 'indirectMagic', exhaustion: 0 },
  lava: { messageId: 'lava', exhaustion: 0.1, effects: 'burning' },
  lightning_bolt: { messageId: 'lightningBolt', exhaustion: 0.1 },
  mace_smash: { messageId: 'mace_smash', exhaustion: 0.1 },
  magic: { messageId: 'magic', exhaustion: 0 },
  mob_attack: { messageId: 'mob', exhaustion: 0.1 },
  mob_attack_no_aggro: { messageId: 'mob', exhaustion: 0.1 },
  mob_projectile: { messageId: 'mob', exhaustion: 0.1 },
  on_fire: { messageId: 'onFire', exhaustion: 0, effects: 'burning' },
  out_of_world: { messageId: 'outOfWorld', exhaustion: 0 },
  outside_border: { messageId: 'outsideBorder', exhaustion: 0 },
  player_attack: { messageId: 'player', exhaustion: 0.1 },
  player_explosion: { messageId: 'explosion.player', exhaustion: 0.1, scaling: 'always' },
  sonic_boom: { messageId: 'sonic_boom', exhaustion: 0, scaling: 'always' },
  spear: { messageId: 'spear', exhaustion: 0.1 },
  spit: { messageId: 'mob', exhaustion: 0.1 },
  stalagmite: { messageId: 'stalagmite', exhaustion: 0 },
  starve: { messageId: 'starve', exhaustion: 0 },
  sting: { messageId: 'sting', exhaustion: 0.1 },
  sweet_berry_bush: { messageId: 'sweetBerryBush', exhaustion: 0.1, effects: 'poking' },
  thorns: { messageId: 'thorns', exhaustion: 0.1, effects: 'thorns' },
  thrown: { messageId: 'thrown', exhaustion: 0.1 },
  trident: { messageId: 'trident', exhaustion: 0.1 },
  unattributed_fireball: { messageId: 'onFire', exhaustion: 0.1, effects: 'burning' },
  wind_charge: { messageId: 'mob', exhaustion: 0.1 },
  wither: { messageId: 'wither', exhaustion: 0 },
  wither_skull: { messageId: 'witherSkull', exhaustion: 0.1 },
} satisfies Record<string, Partial<DamageType>>;

export type DamageTypeId = keyof typeof DAMAGE_TYPES;
