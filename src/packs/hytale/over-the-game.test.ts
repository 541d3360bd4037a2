import { hytale } from 'scathe/hytale';
import { checkSources, loadSources } from 'scathe/packs';
import { compare, diff, rank } from 'scathe/sim';
import { expect, test } from 'vitest';
import {
  GAME_MANIFEST,
  hit,
  hytalePack,
  multiplicative,
  PLUGIN_MANIFEST,
  swing,
  weapon,
} from '../../../test/hytale-pack.ts';

const base = hytale();
const game = hytalePack(
  {
    ...GAME_MANIFEST,
    'interaction/Block_Swing': swing(1, 0.5),
    'interaction/Cut': swing(10, 0.5),
    'item/Weapon_Sword_Tin': weapon('Cut'),
    'item/Weapon_Axe_Tin': weapon(swing(30, 1)),
    'item/Helm': { Armor: { ArmorSlot: 'Head', DamageResistance: { Physical: multiplicative(0.5) } } },
    'item/Plant': { Interactions: { Primary: { Interactions: ['Block_Swing'] } } },
    'item/Unread': '{ broken',
    'role/Cow': { Type: 'Generic', MaxHealth: 20 },
  },
  'game',
);
const load = (assets, options?) => loadSources([game, hytalePack(assets)], options);

test('without wholeGame, the game gives what the mod uses and a sword, and the figures are the same', async () => {
  const mod = { 'role/Ogre': { Type: 'Generic', MaxHealth: 100, Armor: ['Helm'] }, 'item/Fern': { Parent: 'Plant' } };
  const some = await load(mod, { wholeGame: false });
  const rules = base.withPack(some);
  expect([...rules.items.keys()].filter((id) => !base.items.has(id))).toEqual(['Fern', 'Helm', 'Weapon_Sword_Tin']);
  expect([[...rules.species.keys()], some.notes]).toEqual([['Ogre'], []]);
  expect(rank(rules, { base })).toMatchObject({
    weapons: [],
    mobs: [{ hitsToDie: 20 }],
    yardstick: 'Weapon_Sword_Tin',
  });
  const whole = await load(mod);
  expect(base.withPack(whole).items.has('Weapon_Axe_Tin')).toBe(true);
  expect(whole.notes).toMatchObject([{ code: 'left-out', file: 'game/Server/Item/Items/Unread.json' }]);
});

test("diff follows a change to one of the game's interactions into the game's weapon", async () => {
  const [old, now] = await Promise.all(
    [10, 15].map(async (damage) => base.withPack(await load({ 'interaction/Cut': swing(damage, 0.5) }))),
  );
  const { changed } = diff(old, now, base);
  expect(changed.map(({ id }) => id)).toEqual(['Weapon_Sword_Tin']);
  expect(changed[0].changes).toContainEqual({ figure: 'damage a second', from: 20, to: 30 });
});

test('a hit that nothing reaches is an ability, and other such files are listed', async () => {
  const pack = await load({
    'projectile/Pebble': { Damage: 33 },
    'shot/Dart': { Interactions: { ProjectileHit: { Interactions: [hit(7)] } } },
    'interaction/Wave': { Type: 'Simple' },
    'interaction/Base_Hit': hit(1),
    'item/Club': weapon({ Parent: 'Base_Hit' }),
  });
  const { abilities } = base.withPack(pack);
  expect(['Pebble', 'Dart', 'Base_Hit'].map((id) => abilities.get(id)?.def.do)).toEqual([
    [{ damage: { Projectile: 33 } }],
    [{ damage: { Physical: 7 } }],
    undefined,
  ]);
  expect(pack.coverage.leftOut).toMatchObject([{ kind: 'stand-alone interaction', names: ['Wave'] }]);
});

test('with skipBroken a faulty file is left out, unless a built-in would be played in its place', async () => {
  const mod = {
    'effect/Shimmer': { Duration: 'long' },
    'item/Stick': weapon(swing(9, 0.5)),
    'item/Rod': weapon('Bad'),
    'interaction/Bad': hit('9'),
  };
  await expect(load(mod)).rejects.toThrow(/Shimmer/);
  const pack = await load(mod, { skipBroken: true, wholeGame: false });
  expect(pack.notes.map(({ severity }) => severity)).toEqual(['warning', 'warning']);
  expect(rank(base.withPack(pack), { base }).weapons).toMatchObject([
    { names: ['Stick'], perSecond: 18 },
    { names: ['Rod'], usual: null },
  ]);
  await expect(load({ 'stat/Health': { Max: 'x' } }, { skipBroken: true })).rejects.toThrow(/Health/);
});

test.each([
  ['after its hit', (apply) => hit(7, { Next: apply })],
  ['before it', (apply) => ({ ...apply, Next: hit(7) })],
])('a weapon that applies an effect of unknown duration %s is ranked without that, and marked', async (_, around) => {
  const step = around({ Type: 'ApplyEffect', Entity: 'Target', EffectId: 'Rot' });
  const pack = await loadSources([hytalePack({ 'effect/Rot': { Parent: 'Game_Rot' }, 'item/Club': weapon(step) })]);
  expect(rank(base.withPack(pack), { base }).weapons).toMatchObject([{ perSecond: 20, hasCaveat: true }]);
});

test("armor's bonus to a cause or a class shows, though no weapon of the pack has it", async () => {
  const bonusOf = async (Armor) => {
    const pack = await loadSources([hytalePack({ 'item/Vest': { Armor: { ArmorSlot: 'Chest', ...Armor } } })]);
    return compare(base.withPack(pack), { base, weapons: [] }).sets[1].damageBonus;
  };
  expect(await bonusOf({ DamageEnhancement: { Fire: multiplicative(0.2) } })).toBe(0.2);
  expect(await bonusOf({ DamageClassEnhancement: { Signature: multiplicative(0.3) } })).toBe(0.3);
});

const charge = { Next: { 0: hit(5), 1: hit(30) } };
test.each([
  [{ Type: 'CHARGING', ...charge }, {}, 'Did you mean "Charging"?'],
  [{ Type: ' Charging ', ...charge }, PLUGIN_MANIFEST, 'Did you mean "Charging"?'],
  [{ Type: 'Chargng', ...charge }, {}, 'Did you mean "Charging"?'],
  [charge, {}, 'Add "Type": "Charging".'],
  [{ Type: '', ...charge }, {}, 'Add "Type": "Charging".'],
  [{ Type: 'Explodes' }, PLUGIN_MANIFEST, undefined],
])('the type of %j gets the advice (%#)', async (step, manifest, remedy) => {
  const { findings } = await checkSources([hytalePack({ ...manifest, 'item/Sabre': weapon(step) })]);
  expect(findings.map((each) => each.remedy)).toEqual(remedy ? [remedy] : []);
});
