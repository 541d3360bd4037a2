import { createWorld } from 'scathe';
import { hytale } from 'scathe/hytale';
import { loadSources } from 'scathe/packs';
import { compare, findGearSets, findWeapons } from 'scathe/sim';
import { describe, expect, test } from 'vitest';
import { GAME_MANIFEST, hytalePack } from '../../../test/hytale-pack.ts';

const basic = createWorld().rules;
const exactly = (value) => ({ mean: value, min: value, max: value });

const rules = basic.extend({
  items: {
    club: { moves: { bash: { damage: { physical: 10 } } } },
    half: { slot: 'chest', resistances: { physical: { fraction: 0.5 } } },
    brittle: { slot: 'chest', durability: 4, resistances: { physical: { fraction: 0.5 } } },
    wall: { slot: 'chest', resistances: { physical: { flat: 1000 } } },
    hearty: { slot: 'chest', modifiers: [{ stat: 'health', bound: 'max', add: 50 }] },
  },
});
const club = { name: 'Club', item: 'club' };
const wearing = (chest) => ({ name: chest ?? 'none', equipment: chest ? { chest } : {} });
const play = (given, chest, options = {}) => compare(given, { sets: [wearing(chest)], weapons: [club], ...options });
const matchup = (...args) => play(...args).moves[0].against[0];
const withClub = (club) => rules.extend({ items: { club } });

test('tables past the limit keep a spread of the sets, and say so', () => {
  const many = (count, name, def) =>
    Object.fromEntries(Array.from({ length: count }, (_, index) => [`${name}${index}`, def]));
  // Moves of unknown damage take up cells, and no time.
  const moves = many(49_000, 'move', { damage: {}, unknown: 'it is a test.' });
  const large = basic.extend({ items: { ...many(5, 'vest', { slot: 'chest' }), relic: { moves } } });
  const { sets, warnings } = compare(large, { base: basic });
  expect(sets.map(({ name }) => name)).toEqual(['No armor', 'vest2']);
  expect(warnings).toContainEqual(expect.stringContaining('Only 2 of the 6 gear sets'));
});

describe('hits to kill', () => {
  test('half of 10 takes 20 hits to get through 100, and without dice one run is enough', () => {
    expect(matchup(rules, 'half')).toMatchObject({ damage: exactly(5), hitsToKill: exactly(20), runs: 1 });
  });

  test('armor that wears out protects for 4 hits of 5, and then 8 hits of 10 follow', () => {
    const { hitsToKill, damage, broken } = matchup(rules, 'brittle');
    expect(hitsToKill).toEqual(exactly(12));
    expect(damage).toMatchObject({ min: 5, max: 10 });
    expect(broken).toEqual(['brittle']);
  });

  test('a weapon that breaks is replaced, and bare hands never stand in for it', () => {
    expect(matchup(withClub({ durability: 3 }))).toMatchObject({ hitsToKill: exactly(10), broken: ['club'] });
  });

  test('swings inside a window are wasted', () => {
    const windowed = rules.extend({
      steps: [{ name: 'window', filter: (hit) => void (hit.target.secondsSinceHurt < 1 && hit.cancel()) }],
    });
    expect(matchup(windowed, null, { every: 1 }).hitsToKill).toEqual(exactly(10));
    expect(matchup(windowed, null, { every: 0.5 }).hitsToKill).toEqual(exactly(19));
  });

  test('an effect counts: 10 and two burns of 4 a swing take 6 swings', () => {
    const burning = withClub({ moves: { bash: { damage: { physical: 10 }, effects: ['burn'] } } });
    expect(matchup(burning)).toMatchObject({ damage: exactly(10), hitsToKill: exactly(6), effectDamage: 40 });
  });

  test('dice give a spread: 50 ± 10% twice reaches 100 half of the time', () => {
    const { damage, hitsToKill, runs } = matchup(
      withClub({ moves: { bash: { damage: { physical: 50 }, spread: 0.1 } } }),
      null,
      { runs: 2000 },
    );
    expect(runs).toBe(2000);
    expect(hitsToKill).toEqual({ mean: expect.closeTo(2.5, 1), min: 2, max: 3 });
    expect(damage).toEqual({ mean: expect.closeTo(50, 0), min: expect.closeTo(45, 1), max: expect.closeTo(55, 1) });
  });

  test('a swing of two causes is counted whole, even when the first kills', () => {
    const double = withClub({ moves: { bash: { damage: { physical: 150, fire: 30 } } } });
    expect(matchup(double)).toMatchObject({ damage: exactly(180), hitsToKill: exactly(1) });
  });

  test('healing counts only on request: 10 a swing less 4 between swings takes 16', () => {
    const healing = rules.extend({ stats: { health: { regeneration: [{ every: 1, amount: 2 }] } } });
    expect(matchup(healing).hitsToKill).toEqual(exactly(10));
    expect(matchup(healing, null, { healing: true }).hitsToKill).toEqual(exactly(16));
  });

  test('thorns cannot end the measurement', () => {
    const react = (hit, world) =>
      void (hit.cause === 'physical' && world.damage(hit.attacker, { cause: 'magic', amount: 500 }));
    expect(matchup(rules.extend({ steps: [{ name: 'thorns', react }] })).hitsToKill).toEqual(exactly(10));
  });

  test('an unkillable defender ends at the limit', () => {
    const { moves, effectiveHealth, settings } = play(rules, 'wall', { maxHits: 30 });
    expect(moves[0].against[0]).toMatchObject({ damage: exactly(0), hitsToKill: null, survived: 1 });
    expect(effectiveHealth[0].against).toEqual([null]);
    expect(settings.maxHits).toBe(30);
  });

  test('names the step that cancels everything', () => {
    expect(matchup(rules, null, { defender: { state: { invulnerable: true } } }).cancelledBy).toBe('invulnerable');
  });

  test('a move whose damage cannot be known is unknown, never zero', () => {
    const { moves } = play(withClub({ moves: { bash: { damage: {}, unknown: 'a plugin decides' } } }));
    expect(moves).toMatchObject([{ move: 'bash', unknown: 'a plugin decides', against: [null] }]);
  });
});

describe('effective health', () => {
  test.each([
    ['half', 'physical', 20, 200],
    ['half', 'physical', 33, 200],
    ['half', 'fire', 20, 100],
    ['hearty', 'physical', 20, 150],
    // 4 blows of 20 cost 40 health, and the other 60 go unguarded.
    ['brittle', 'physical', 20, 140],
    // Flat 2, then 30%: 20 becomes 12.6, and 4 becomes 1.4.
    ['plate_armor', 'physical', 20, (100 * 20) / 12.6],
    ['plate_armor', 'physical', 4, (100 * 4) / 1.4],
  ])('%s against %s in blows of %d is %d', (chest, cause, amount, expected) => {
    const { effectiveHealth } = play(rules, chest, { causes: [cause], amount });
    expect(effectiveHealth[0].against[0].mean).toBeCloseTo(expected, 5);
  });
});

describe('finding gear', () => {
  const piece = (slot, fraction) => ({ slot, resistances: { physical: { fraction } } });
  const packed = basic.extend({
    items: {
      Mod_Steel_Head: piece('head', 0.2),
      Mod_Steel_Chest: piece('chest', 0.2),
      Mod_Steel_Hood: piece('head', 0.1),
      Mod_HideHelmet: piece('head', 0.1),
      Mod_HideBoots: piece('feet', 0.1),
      Mod_Template_Chest: piece('chest', 0),
      Mod_Spear: { name: 'Spear', moves: { poke: { damage: { physical: 9 } } } },
      Mod_Long_Spear: { name: 'Spear', moves: { poke: { damage: { physical: 11 } } } },
    },
  });

  test('groups pieces by id, loses no spare piece and leaves templates out', () => {
    expect(findGearSets(packed, { base: basic })).toEqual([
      { name: 'Steel', equipment: { head: 'Mod_Steel_Head', chest: 'Mod_Steel_Chest' } },
      { name: 'Hide', equipment: { head: 'Mod_HideHelmet', feet: 'Mod_HideBoots' } },
      { name: 'Mod_Steel_Hood', equipment: { head: 'Mod_Steel_Hood' } },
    ]);
  });

  test('weapons of one name go by their ids', () => {
    expect(findWeapons(packed, { base: basic }).map(({ name }) => name)).toEqual(['Mod_Spear', 'Mod_Long_Spear']);
  });

  test('a pack with no weapons is tried against the built-in ones', () => {
    const armorOnly = basic.extend({ items: { cap: piece('head', 0.1) } });
    expect(findWeapons(armorOnly, { base: basic }).map(({ item }) => item)).toEqual(['sword', 'bow']);
    expect(compare(armorOnly, { base: basic, runs: 1 }).warnings).toEqual([
      expect.stringContaining('have no weapons that'),
    ]);
  });

  test('the sets come weakest first, each with its own figures', () => {
    const { sets, moves } = compare(packed, { base: basic });
    expect(sets.map(({ name }) => name)).toEqual(['No armor', 'Mod_Steel_Hood', 'Hide', 'Steel']);
    expect(moves[0].against.map(({ damage }) => damage.mean)).toEqual([9, 8.1, 7.2, 5.4]);
  });
});

test.each([
  [{ every: -1 }, /every must be from 0 to 60/],
  [{ amount: 0 }, /amount must be above 0/],
  [{ runs: 1.5 }, /runs must be a whole number/],
  [{ maxHits: 1e9 }, /maxHits must be/],
  [{ causes: ['fier'] }, /Did you mean "fire"/],
  [{ weapons: [{ ...club, moves: ['bsh'] }] }, /Did you mean "bash"/],
  [{ sets: Array(100_001).fill(wearing(null)) }, /over 100000/],
])('refuses bad options (%#)', (options, message) => {
  expect(() => compare(rules, options)).toThrow(message);
});

test("keeps to a mod's gear when the game's own assets are loaded too", async () => {
  const coat = { Armor: { ArmorSlot: 'Chest' } };
  const axe = { InteractionVars: { Chop: { Interactions: [{ DamageCalculator: { BaseDamage: { Physical: 9 } } }] } } };
  const game = hytalePack({ ...GAME_MANIFEST, 'item/Iron': coat, 'item/Axe': axe, 'item/Pike': axe, 'cause/Fall': {} });
  const mod = hytalePack({ 'item/Silk': { Parent: 'Iron' }, 'item/Axe': axe });
  const rules = hytale().withPack(await loadSources([game, mod]));
  const { sets, moves, effectiveHealth } = compare(rules, { base: hytale() });
  expect(sets.map(({ name }) => name)).toEqual(['No armor', 'Silk']);
  expect(moves.map(({ item }) => item)).toEqual(['Axe']);
  expect(effectiveHealth.map(({ cause }) => cause)).toEqual(['Physical']);
});
