export const deathTexts = {
  e_ChatDeathInFire: '{victim} went up in flames',
  e_ChatDeathOnFire: '{victim} burned to death',
  e_ChatDeathLava: '{victim} tried to swim in lava',
  e_ChatDeathInWall: '{victim} suffocated in a wall',
  e_ChatDeathDrown: '{victim} drowned',
  e_ChatDeathStarve: '{victim} starved to death',
  e_ChatDeathCactus: '{victim} was pricked to death',
  e_ChatDeathFall: '{victim} hit the ground too hard',
  e_ChatDeathOutOfWorld: '{victim} fell out of the world',
  e_ChatDeathGeneric: '{victim} died',
  e_ChatDeathExplosion: '{victim} blew up',
  e_ChatDeathMagic: '{victim} was killed by magic',
  e_ChatDeathMob: '{victim} was slain by {attacker}',
  e_ChatDeathPlayer: '{victim} was slain by {attacker}',
  e_ChatDeathArrow: '{victim} was shot by {attacker}',
  e_ChatDeathFireball: '{victim} was fireballed by {attacker}',
  e_ChatDeathThrown: '{victim} was pummeled by {attacker}',
  e_ChatDeathIndirectMagic: '{victim} was killed by magic',
  e_ChatDeathDragonBreath: '{victim} was killed by dragon’s breath',
  e_ChatDeathWither: '{victim} withered away',
  e_ChatDeathAnvil: '{victim} was squashed by a falling anvil',
  e_ChatDeathFallingBlock: '{victim} was squashed by a falling block',
  e_ChatDeathThorns: '{victim} was killed trying to hurt {attacker}',
} as const;

/** The ids are the game's. The wording is ours, since no source gives it. */
export const noticeTexts = {
  e_ChatPlayerMaxPigsSheepCows: 'The world has no room to spawn more pigs, sheep or cows',
  e_ChatPlayerMaxChickens: 'The world has no room to spawn more chickens',
  e_ChatPlayerMaxSquid: 'The world has no room to spawn more squid',
  e_ChatPlayerMaxMooshrooms: 'The world has no room to spawn more mooshrooms',
  e_ChatPlayerMaxWolves: 'The world has no room to spawn more wolves',
  e_ChatPlayerMaxAnimals: 'The world has no room to spawn more animals',
  e_ChatPlayerMaxEnemies: 'The world has no room to spawn more enemies',
  e_ChatPlayerMaxVillagers: 'The world has no room to spawn more villagers',
  e_ChatPlayerMaxHangingEntities: 'The world has no room for more paintings or item frames',
  e_ChatPlayerCantSpawnInPeaceful: 'Enemies cannot be spawned on Peaceful',
  e_ChatPlayerMaxBredAnimals: 'The world has no room to breed more animals',
  e_ChatPlayerMaxBredPigsSheepCows: 'The world has no room to breed more pigs, sheep or cows',
  e_ChatPlayerMaxBredChickens: 'The world has no room to breed more chickens',
  e_ChatPlayerMaxBredMooshrooms: 'The world has no room to breed more mooshrooms',
  e_ChatPlayerMaxBredWolves: 'The world has no room to breed more wolves',
  e_ChatPlayerCantShearMooshroom: 'This mooshroom cannot be sheared: the world is at its limit',
  e_ChatPlayerMaxBoats: 'The world has no room for more boats',
  e_ChatCommandTeleportSuccess: '{player} was teleported to {destination}',
  e_ChatCommandTeleportMe: '{player} teleported you to them',
  e_ChatCommandTeleportToMe: '{player} teleported to you',
} as const;

export type ChatMessageId = keyof typeof deathTexts | keyof typeof noticeTexts;

/** The 23 death messages, then the 20 others. This is not the game's numbering, which no source gives. */
export const CHAT_MESSAGE_IDS = Object.keys({ ...deathTexts, ...noticeTexts }) as readonly ChatMessageId[];
