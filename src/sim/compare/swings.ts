// The pace of a fighter whose usual attack is one move over and over, as the setting `swing` says.
import type { Entity, Rules, SpawnOptions, Swing } from '../../engine/index.ts';
import { simLimits } from '../checks.ts';
import { arenaRules, emptyWorld, spawnAttacker, spawnDefender } from './arena.ts';
import { NO_ARMOR } from './gear-sets.ts';
import type { Paced, RankOptions } from './rank-types.ts';
import type { Weapon } from './types.ts';

const SWINGS = 200;
const DUMMY_HEALTH = 1e8;

export interface Staging {
  /** A player with no armor, unless this says otherwise. */
  readonly dummy?: SpawnOptions;
  /** What else the attacker wears. */
  readonly equipment?: SpawnOptions['equipment'];
}

const forDummies = new WeakMap<Rules, Rules>();

/** Rules in which a dummy outlasts any hit. */
export function dummyRules(rules: Rules): Rules {
  if (!forDummies.has(rules)) {
    const { health } = rules.settings;
    const isCapped = (rules.stats.get(health)?.def.ceiling ?? Infinity) < DUMMY_HEALTH;
    const open = arenaRules(rules, {});
    forDummies.set(rules, isCapped ? open.extend({ stats: { [health]: { ceiling: DUMMY_HEALTH } } }) : open);
  }
  return forDummies.get(rules) as Rules;
}

export function spawnDummy({ world }: Entity, { player }: RankOptions, dummy?: SpawnOptions): Entity {
  const stats = { [world.rules.settings.health]: { max: DUMMY_HEALTH } };
  return spawnDefender(world, NO_ARMOR, { player, defender: { ...dummy, stats } });
}

export function swingOf(fighter: Entity): Swing | null {
  return fighter.world.rules.settings.swing?.(fighter) ?? null;
}

/** One swing after another, with what each leaves behind, such as a burn. */
export function measureSwings(
  rules: Rules,
  weapon: Weapon,
  swing: Swing,
  options: RankOptions,
  { dummy, equipment }: Staging = {},
): Paced {
  const { health, tickRate } = rules.settings;
  const world = emptyWorld({ rules: dummyRules(rules), warnings: new Set() }, options.seed);
  // A player is open to what the gear does to its wielder, and outlasts it.
  const exposed = weapon.species ? {} : { state: { invulnerable: false }, stats: { [health]: { max: DUMMY_HEALTH } } };
  const attacker = spawnAttacker(world, weapon, { player: options.player, attacker: { equipment, ...exposed } });
  const { seconds, move = Object.keys(world.moves(attacker))[0] } = swing;
  const unknown = (why: string): Paced => ({ perSecond: null, unknownPace: why, struck: [move] });
  if (seconds === undefined) return unknown(swing.unknown ?? 'the rules give it no pace.');
  if (!(seconds > 0 && seconds <= simLimits.every))
    return unknown(`its swing takes ${seconds} seconds, and has to take from above 0 to ${simLimits.every}.`);
  if (move === undefined || world.moves(attacker)[move]?.unknown)
    return unknown('the damage of its usual attack is unknown.');
  const target = spawnDummy(attacker, options, dummy);
  const held = weapon.item ?? attacker.equipment.mainhand?.item;
  let [swung, lingering, suffered, isSwinging] = [0, 0, 0, false];
  world.on('hit', (hit) => {
    // Hunger comes of any swinging, and has neither.
    if (hit.target === attacker && (hit.attacker ?? hit.effect) !== null) suffered += hit.amount;
    if (hit.target !== target) return;
    if (isSwinging) swung += hit.amount;
    else lingering += hit.amount;
  });
  // Play waits for whole ticks. The figure does not, so that it is damage times speed, as players work it out.
  const wait = Math.ceil(seconds * tickRate - 1e-9) / tickRate;
  for (let count = 0; count < SWINGS && attacker.alive; count++) {
    if (held !== undefined && attacker.equipment.mainhand === null) world.equip(attacker, 'mainhand', held);
    world.setStat(target, health, 'max');
    isSwinging = true;
    world.attack(attacker, target, { move });
    isSwinging = false;
    world.advance(wait);
  }
  const perSecond = (swung / seconds + lingering / wait) / SWINGS;
  const self = suffered > 0 && { selfDamage: Number((suffered / wait / SWINGS).toPrecision(6)) };
  return { perSecond: Number(perSecond.toPrecision(6)), unknownPace: null, ...self, struck: [move], seconds };
}
