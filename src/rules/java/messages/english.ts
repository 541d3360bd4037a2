import { GAME_DESIGN_LINK } from './translation.ts';

/** By message id: deaths that need nobody. Each also gets a `.player` text. */
// biome-ignore format: one row a line
const ALONE: Record<string, string> = {
  anvil: 'was flattened under an anvil',
  cactus: 'got too close to a cactus',
  cramming: 'was crushed in a crowd',
  dragonBreath: 'choked on the breath of the dragon',
  drown: 'ran out of air',
  dryout: 'dried out',
  explosion: 'was caught in a blast',
  fall: 'landed badly',
  fallingBlock: 'was buried under a falling block',
  fallingStalactite: 'was pierced by a stalactite from above',
  fireworks: 'stood too near the fireworks',
  flyIntoWall: 'flew into a wall',
  freeze: 'died of cold',
  generic: 'died',
  genericKill: 'was struck down',
  hotFloor: 'stood on scalding ground',
  inFire: 'perished in a fire',
  inWall: 'was smothered inside a block',
  lava: 'sank into lava',
  lightningBolt: 'took a bolt of lightning',
  magic: 'succumbed to magic',
  onFire: 'burned away',
  outOfWorld: 'dropped into the void',
  outsideBorder: 'strayed past the world border',
  sonic_boom: 'was shattered by a sonic boom',
  stalagmite: 'landed on a stalagmite',
  starve: 'died of hunger',
  sweetBerryBush: 'got tangled in a berry bush',
  wither: 'wasted away',
};

const ALSO_BY_A_WEAPON = Object.fromEntries(
  Object.entries(ALONE).filter(([id]) => ['fireworks', 'onFire', 'sonic_boom'].includes(id)),
);

/** By message id: deaths at someone's hands. Each also gets an `.item` text. */
// biome-ignore format: one row a line
const BY_SOMEONE: Record<string, string> = {
  arrow: 'took an arrow from {attacker}',
  'explosion.player': 'was caught in a blast set off by {attacker}',
  fireball: 'took a fireball from {attacker}',
  indirectMagic: 'succumbed to the magic of {attacker}',
  mace_smash: 'was hammered flat by {attacker}',
  mob: 'was cut down by {attacker}',
  player: 'was cut down by {attacker}',
  spear: 'was run through by {attacker}',
  sting: 'was fatally stung by {attacker}',
  thorns: 'died on the thorns of {attacker}',
  thrown: 'was pelted to death by {attacker}',
  trident: 'took a trident from {attacker}',
  witherSkull: 'took a wither skull from {attacker}',
};

// biome-ignore format: one row a line
const FALLS: Record<string, string> = {
  'accident.generic': 'took a long fall',
  'accident.ladder': 'slipped from a ladder',
  'accident.vines': 'lost hold of the vines',
  'accident.weeping_vines': 'lost hold of the weeping vines',
  'accident.twisting_vines': 'lost hold of the twisting vines',
  'accident.scaffolding': 'slipped from the scaffolding',
  'accident.other_climbable': 'slipped during a climb',
  assist: 'was sent falling by {attacker}',
  'assist.item': 'was sent falling by {attacker} with {weapon}',
  finish: 'took a long fall and was finished off by {attacker}',
  'finish.item': 'took a long fall and was finished off by {attacker} with {weapon}',
  killer: 'was sent into a deadly fall',
};

function worded(table: Record<string, string>, keyPattern: string, ending = ''): [string, string][] {
  return Object.entries(table).map(([id, text]) => [keyPattern.replace('*', id), `{victim} ${text}${ending}`]);
}

/** Our own wording, under the game's keys. */
export const english: Readonly<Record<string, string>> = Object.fromEntries([
  ...worded(ALONE, 'death.attack.*'),
  ...worded(ALONE, 'death.attack.*.player', ' during a fight with {attacker}'),
  ...worded(ALSO_BY_A_WEAPON, 'death.attack.*.item', ', thanks to {attacker} and {weapon}'),
  // After those, since `explosion.player` is also a message id of its own.
  ...worded(BY_SOMEONE, 'death.attack.*'),
  ...worded(BY_SOMEONE, 'death.attack.*.item', ' with {weapon}'),
  ...worded(FALLS, 'death.fell.*'),
  ['death.attack.badRespawnPoint.message', '{victim} fell victim to {attacker}'],
  [GAME_DESIGN_LINK.key, GAME_DESIGN_LINK.text],
]);
