import { describeUnknown, type Loose, limits, type Rules, ScatheError } from '../../engine/index.ts';
import { checkCount, checkSeed, simLimits } from '../checks.ts';
import { type Arena, arenaRules, emptyWorld, spawnAttacker, spawnDefender } from './arena.ts';
import { addedTo } from './catalog.ts';
import { findGearSets, NO_ARMOR } from './gear-sets.ts';
import { measureEffectiveHealth, measureMove } from './measure.ts';
import type { CompareOptions, Comparison, GearSet, Weapon } from './types.ts';
import { findWeapons, itemId } from './weapons.ts';

type Venue = Omit<Arena, 'settings'>;

interface ListedMove {
  readonly weapon: Weapon;
  readonly move: string;
  readonly unknown: string | null;
}

/** Plays every move against every gear set, and measures each set's effective health. */
export function compare(given: Rules<Loose>, options: CompareOptions = {}): Comparison {
  const { attacker, defender } = options;
  const venue: Venue = { rules: arenaRules(given, options), attacker, defender, warnings: new Set() };
  const sets = options.sets ?? [NO_ARMOR, ...findGearSets(given, options)];
  const listed = (options.weapons ?? findWeapons(given, options)).flatMap((weapon) => listMoves(venue, weapon));
  const asked = options.causes?.map((cause) => given.id('cause', cause));
  const notable = asked ?? notableCauses(given, sets, options.base);
  const arena = { ...venue, settings: settle(venue, options, sets.length * (listed.length + notable.length)) };

  const dealt = new Set<string>();
  const moves = listed.map(({ weapon, move, unknown }) => ({
    weapon: weapon.name,
    item: weapon.item === undefined ? null : itemId(weapon.item),
    move,
    unknown,
    against: sets.map((set) => (unknown === null ? measureMove(arena, set, weapon, move, dealt) : null)),
  }));
  const found = [...new Set([...dealt, ...notable])];
  const effectiveHealth = (asked ?? (found.length > 0 ? found : [given.settings.defaultCause])).map((cause) => ({
    cause,
    against: sets.map((set) => measureEffectiveHealth(arena, set, cause)),
  }));
  const comparison = {
    settings: arena.settings,
    sets: sets.map((set) => ({ ...set, health: healthIn(venue, set) })),
    effectiveHealth,
    moves,
    warnings: [...venue.warnings],
  };
  return options.sets === undefined ? weakestFirst(comparison) : comparison;
}

function listMoves(venue: Venue, weapon: Weapon): ListedMove[] {
  const world = emptyWorld(venue);
  const moves = new Map(Object.entries(world.moves(spawnAttacker(world, weapon, venue.attacker))));
  return (weapon.moves ?? [...moves.keys()]).map((move) => {
    if (!moves.has(move)) throw new ScatheError(describeUnknown('move', move, moves.keys()), ['weapons']);
    return { weapon, move, unknown: moves.get(move)?.unknown ?? null };
  });
}

/** What the gear resists, and what a pack brought. */
function notableCauses(rules: Rules, sets: readonly GearSet[], base: Rules | undefined): string[] {
  const pieces = sets.flatMap(({ equipment }) => Object.values(equipment));
  const resisted = pieces.flatMap((piece) => Object.keys(rules.items.get(itemId(piece))?.def.resistances ?? {}));
  return [...new Set([...resisted, ...addedTo(base?.causes, rules.causes.values()).map(({ id }) => id)])];
}

function healthIn(venue: Venue, set: GearSet): number {
  const defender = spawnDefender(emptyWorld(venue), set, venue.defender);
  return defender.health - defender.min(venue.rules.settings.health);
}

function settle(venue: Venue, options: CompareOptions, cells: number): Comparison['settings'] {
  if (cells > simLimits.cells) {
    throw new ScatheError(
      `the table would have ${cells} cells, over ${simLimits.cells}. Choose fewer sets or weapons.`,
    );
  }
  const { every = 2, amount = healthIn(venue, NO_ARMOR) / 5, healing = false, maxHits = 500, seed = 0 } = options;
  const { runs = Math.max(20, Math.min(200, Math.floor(40_000 / cells))) } = options;
  if (!(every >= 0 && every <= simLimits.every)) {
    throw new ScatheError(`every must be from 0 to ${simLimits.every} seconds, not ${every}`, ['every']);
  }
  if (!(amount > 0 && amount <= limits.amount)) {
    throw new ScatheError(`amount must be above 0 and at most ${limits.amount}, not ${amount}`, ['amount']);
  }
  checkCount('runs', runs, simLimits.cellRuns);
  checkCount('maxHits', maxHits, simLimits.maxHits);
  return { amount, every, healing, runs, maxHits, seed: checkSeed(seed, runs) };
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
