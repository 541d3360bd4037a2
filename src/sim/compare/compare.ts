import { describeUnknown, type Loose, type Rules, ScatheError } from '../../engine/index.ts';
import { simLimits } from '../checks.ts';
import { type Arena, arenaRules, emptyWorld, spawnAttacker, spawnDefender } from './arena.ts';
import { addedTo } from './catalog.ts';
import { damageBonuses } from './damage-bonus.ts';
import { attackNote, withAttacksAtOnce } from './game-attack.ts';
import { findGearSets, isArmor, NO_ARMOR } from './gear-sets.ts';
import { measureEffectiveHealth, measureMove } from './measure.ts';
import { setNote, weaponNote } from './procs.ts';
import { settle } from './settings.ts';
import type { CompareOptions, Comparison, GearSet, MoveRow, Weapon } from './types.ts';
import { isWeapon, itemId, usualWeapons } from './weapons.ts';

type Venue = Omit<Arena, 'settings'>;

interface ListedMove {
  readonly weapon: Weapon;
  readonly move: string;
  readonly unknown: string | null;
  readonly caveat: string | null;
}

/** Plays every move against every gear set, and measures each set's effective health. */
export function compare(given: Rules<Loose>, options: CompareOptions = {}): Comparison {
  const venue = venueOf(given, options);
  const offered = options.sets ?? [NO_ARMOR, ...findGearSets(given, options)];
  const listed = (options.weapons ?? usualWeapons(given, options)).flatMap((weapon) => listMoves(venue, weapon));
  const asked = options.causes?.map((cause) => given.id('cause', cause));
  const notable = asked ?? notableCauses(given, offered, options.base);
  // Sets that nobody asked for by name give way, so that a large pack still gets its tables.
  const room = Math.max(1, Math.floor(simLimits.cells / (listed.length + notable.length)));
  const sets = options.sets ?? spreadOver(offered, room);
  const arena = {
    ...venue,
    settings: settle(options, healthIn(venue, NO_ARMOR), sets.length * (listed.length + notable.length)),
  };

  const moves = listed.map((move) => moveRow(arena, sets, move));
  const found = [...new Set([...moves.flatMap(({ causes }) => causes), ...notable])];
  const effectiveHealth = (asked ?? (found.length > 0 ? found : [given.settings.defaultCause])).map((cause) => ({
    cause,
    against: sets.map((set) => measureEffectiveHealth(arena, set, cause)),
  }));
  // The built-in weapons too, since a pack may have none of the class that its armor helps.
  const probes = sets.some((set) => Object.keys(set.equipment).length > 0)
    ? [...usualWeapons(given, options), ...(options.base ? usualWeapons(options.base, {}) : [])].filter(
        ({ item }) => !item || given.items.has(itemId(item)),
      )
    : [];
  const bonuses = damageBonuses(arena, sets, probes);
  const comparison = {
    settings: arena.settings,
    sets: sets.map((set, index) => ({ ...set, health: healthIn(venue, set), damageBonus: bonuses[index] ?? 0 })),
    effectiveHealth,
    moves,
    warnings: [...venue.warnings]
      .filter(
        (text) => !listed.some(({ caveat }) => caveat === text) && !moves.some(({ caveat }) => caveat?.includes(text)),
      )
      .concat(
        sets.flatMap((set) => setNote(given, set) ?? []),
        attackNote(given, options) ?? [],
        standIns(given, options.base),
        sets.length < offered.length
          ? `Only ${sets.length} of the ${offered.length} gear sets fit in the tables. Name the ones that you want.`
          : [],
      ),
  };
  return options.sets === undefined ? weakestFirst(comparison) : comparison;
}

/** At most `count` of them at even steps, from the first on. */
function spreadOver<Entry>(all: readonly Entry[], count: number): Entry[] {
  const step = Math.max(1, all.length / count);
  return Array.from({ length: Math.min(count, all.length) }, (_, index) => all[Math.floor(index * step)] as Entry);
}

/** One cell of a comparison, without the work of the rest. */
export function effectiveHealthOf(rules: Rules, set: GearSet, cause: string, options: CompareOptions): number | null {
  const venue = venueOf(rules, options);
  const arena = { ...venue, settings: settle(options, healthIn(venue, NO_ARMOR), 1) };
  return measureEffectiveHealth(arena, set, cause)?.mean ?? null;
}

function venueOf(rules: Rules, options: CompareOptions): Venue {
  const { player, attacker, defender } = options;
  return { rules: withAttacksAtOnce(arenaRules(rules, options)), player, attacker, defender, warnings: new Set() };
}

function listMoves(venue: Venue, weapon: Weapon): ListedMove[] {
  const world = emptyWorld(venue);
  const moves = new Map(Object.entries(world.moves(spawnAttacker(world, weapon, venue))));
  return (weapon.moves ?? [...moves.keys()]).map((move) => {
    if (!moves.has(move)) throw new ScatheError(describeUnknown('move', move, moves.keys()), ['weapons']);
    return { weapon, move, unknown: moves.get(move)?.unknown ?? null, caveat: moves.get(move)?.caveat ?? null };
  });
}

function moveRow(arena: Arena, sets: readonly GearSet[], { weapon, ...listed }: ListedMove): MoveRow {
  const causes = new Set<string>();
  const against = sets.map((set) =>
    listed.unknown === null ? measureMove(arena, set, weapon, listed.move, causes) : null,
  );
  const item = weapon.item === undefined ? null : itemId(weapon.item);
  // The row says whose it is, and without that, rows can share one note.
  const own = listed.caveat?.replace(`${item}, ${listed.move}: `, '');
  const caveat = [own, weaponNote(arena.rules, weapon)].filter(Boolean).join(' ') || null;
  return { weapon: weapon.name, item, ...listed, caveat, causes: [...causes], against };
}

/** What the gear resists, and what a pack brought. */
function notableCauses(rules: Rules, sets: readonly GearSet[], base: Rules | undefined): string[] {
  const pieces = sets.flatMap(({ equipment }) => Object.values(equipment));
  const resisted = pieces.flatMap((piece) => [
    ...Object.keys(rules.items.get(itemId(piece))?.def.resistances ?? {}),
    ...Object.keys((typeof piece === 'object' && piece.resistances) || {}),
  ]);
  return [...new Set([...resisted, ...addedTo(base?.causes, rules.causes.values()).map(({ id }) => id)])];
}

function standIns(rules: Rules, base: Rules | undefined): string[] {
  const added = addedTo(base?.items, rules.items.values());
  const kinds = Object.entries({ armor: isArmor, weapons: isWeapon });
  const lacking = kinds
    .filter(([, isOne]) => base !== undefined && !added.some((item) => isOne(item, rules)))
    .map(([kind]) => kind);
  return lacking.length === 0
    ? []
    : [`The packs have no ${lacking.join(' or ')} that can be played, so built-in items stand in.`];
}

function healthIn(venue: Venue, set: GearSet): number {
  const defender = spawnDefender(emptyWorld(venue), set, venue);
  return defender.health - defender.min(venue.rules.settings.health);
}

/** Orders the sets by their effective health against the first cause. No armor stays in front. */
export function weakestFirst(comparison: Comparison): Comparison {
  const strengths = comparison.sets.map(({ name }, index) =>
    name === NO_ARMOR.name ? 0 : (comparison.effectiveHealth[0]?.against[index]?.mean ?? Number.MAX_VALUE),
  );
  const ordered = <Cell>(cells: readonly Cell[]): Cell[] =>
    cells
      .map((cell, index) => ({ cell, strength: strengths[index] ?? 0 }))
      .sort((one, other) => one.strength - other.strength)
      .map(({ cell }) => cell);
  return {
    ...comparison,
    sets: ordered(comparison.sets),
    effectiveHealth: comparison.effectiveHealth.map((row) => ({ ...row, against: ordered(row.against) })),
    moves: comparison.moves.map((row) => ({ ...row, against: ordered(row.against) })),
  };
}
