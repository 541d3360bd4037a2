import type { Actor, BaseState, FieldValues, With } from '../../engine/index.ts';

// biome-ignore format: one row a line
export const state = {
  gameMode: { initial: 'survival', oneOf: ['survival', 'adventure', 'creative', 'spectator'], keep: true, description: 'Only the void hurts in creative and spectator' },
  blocking: { initial: false, description: 'Holding up a sword or a shield' },
  sprinting: { initial: false, description: 'An attack knocks further back, and ends the sprint' },
  falling: { initial: false, description: 'In the air and on the way down, as a critical hit needs' },
  climbing: { initial: false, description: 'On a ladder or vines' },
  riding: { initial: false, description: 'On a mount or in a vehicle' },
  inWater: { initial: false, description: 'Touching water, which puts out fire and breaks a fall' },
  underwater: { initial: false, description: 'The head is under water' },
  inRain: { initial: false, description: 'Rain puts out fire' },
  inFire: { initial: false, description: 'Standing in a fire block' },
  inLava: { initial: false, description: 'Touching lava' },
  inWall: { initial: false, description: 'The head is inside a solid block' },
  touchingCactus: { initial: false, description: 'Touching a cactus' },
  onFire: { initial: false, description: 'Burning. The rules set and clear it; set by the host, it lasts until cleared' },
  deaths: { initial: 0, type: 'integer', min: 0, keep: true, description: 'Statistic: times died' },
  mobKills: { initial: 0, type: 'integer', min: 0, keep: true, description: 'Statistic: mobs killed' },
  playerKills: { initial: 0, type: 'integer', min: 0, keep: true, description: 'Statistic: players killed' },
  burnsUntil: { initial: null, type: 'tick', internal: true },
  hungerSince: { initial: null, type: 'tick', internal: true },
  windowEnds: { initial: 0, type: 'tick', internal: true },
  lastHurt: { initial: 0, internal: true },
} as const;

// biome-ignore format: one row a line
export const options = {
  difficulty: { initial: 'normal', oneOf: ['peaceful', 'easy', 'normal', 'hard'], description: 'Scales what mobs and explosions do to players, and sets how far hunger goes' },
  keepInventory: { initial: false, description: 'Players keep their items when they die' },
  naturalRegeneration: { initial: true, description: 'Well-fed players heal' },
  spawnProtection: { initial: 0, min: 0, description: 'Seconds without damage after a respawn' },
  voidY: { initial: -64, description: 'The void hurts below this height' },
} as const;

// biome-ignore format: one row a line
export const survivalStats = {
  air: { min: -20, max: 300 },
  food: { max: 20 },
  saturation: { initial: 5, max: 0, maxFrom: { food: 1 } },
  exhaustion: { initial: 0, max: 40 },
} as const;

/** What the shared parts may count on in either edition. */
export type Minecraft = With<{ state: BaseState & FieldValues<typeof state>; options: FieldValues<typeof options> }>;

export type Difficulty = Minecraft['options']['difficulty'];

export function isPlayer(actor: Actor): boolean {
  return actor.kind === 'player';
}

/** Alive and no player. A host's own kinds, such as `boss`, count; an `object` such as an arrow does not. */
export function isMob(actor: Actor): boolean {
  return actor.kind !== 'player' && actor.kind !== 'object';
}

export function isCreative({ state: { gameMode } }: { readonly state: Readonly<Minecraft['state']> }): boolean {
  return gameMode === 'creative' || gameMode === 'spectator';
}
