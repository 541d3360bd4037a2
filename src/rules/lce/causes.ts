import type { Scaling } from '../minecraft/difficulty.ts';

export interface CauseData {
  /** What a hit costs a player. Defaults to 0.3, or to 0 for a cause tagged `bypasses_armor`. */
  exhaustion: number;
  /** When difficulty applies. By default, when the attacker is a mob. */
  scaling: Scaling;
}

const unscaled = { scaling: 'never' } as const;

/** The game's static sources, which have no entity behind them. */
// biome-ignore format: one row a line
export const fixedCauses = {
  inFire: { message: 'e_ChatDeathInFire', tags: ['is_fire'], data: unscaled },
  onFire: { message: 'e_ChatDeathOnFire', tags: ['bypasses_armor', 'is_fire'], data: unscaled },
  lava: { message: 'e_ChatDeathLava', tags: ['is_fire'], data: unscaled },
  inWall: { message: 'e_ChatDeathInWall', tags: ['bypasses_armor'], data: unscaled },
  drown: { message: 'e_ChatDeathDrown', tags: ['bypasses_armor'], data: unscaled },
  starve: { message: 'e_ChatDeathStarve', tags: ['bypasses_armor'], data: unscaled },
  cactus: { message: 'e_ChatDeathCactus', data: unscaled },
  fall: { message: 'e_ChatDeathFall', tags: ['bypasses_armor', 'is_fall'], data: unscaled },
  outOfWorld: { message: 'e_ChatDeathOutOfWorld', tags: ['bypasses_armor', 'bypasses_invulnerability'], data: unscaled },
  genericSource: { message: 'e_ChatDeathGeneric', tags: ['bypasses_armor'], data: unscaled },
  explosion: { message: 'e_ChatDeathExplosion', tags: ['is_explosion', 'blast_knockback'], data: { scaling: 'always' } },
  controlledExplosion: { message: 'e_ChatDeathExplosion', tags: ['blast_knockback'], data: unscaled },
  magic: { message: 'e_ChatDeathMagic', tags: ['bypasses_armor', 'is_magic'], data: unscaled },
  dragonbreath: { message: 'e_ChatDeathDragonBreath', tags: ['bypasses_armor'], data: unscaled },
  wither: { message: 'e_ChatDeathWither', tags: ['bypasses_armor'], data: unscaled },
  anvil: { message: 'e_ChatDeathAnvil', data: unscaled },
  fallingBlock: { message: 'e_ChatDeathFallingBlock', data: unscaled },
} as const;

/** The game's factories. The blow names the owner as `attacker`, and the projectile as `direct`. */
// biome-ignore format: one row a line
export const entityCauses = {
  mobAttack: { message: 'e_ChatDeathMob', tags: ['is_mob_attack'] },
  playerAttack: { message: 'e_ChatDeathPlayer' },
  thorns: { message: 'e_ChatDeathThorns', tags: ['is_magic'] },
  arrow: { message: 'e_ChatDeathArrow', tags: ['is_projectile'] },
  fireball: { message: { attacker: 'e_ChatDeathFireball', direct: 'e_ChatDeathOnFire', default: 'e_ChatDeathOnFire' }, tags: ['is_fire', 'is_projectile', 'credits_direct'] },
  thrown: { message: 'e_ChatDeathThrown', tags: ['is_projectile'] },
  indirectMagic: { message: 'e_ChatDeathIndirectMagic', tags: ['bypasses_armor', 'is_magic'] },
} as const;
