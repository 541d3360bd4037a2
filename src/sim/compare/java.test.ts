import { java } from 'scathe/java';
import { loadPacks, withItems } from 'scathe/packs';
import { diff, rank } from 'scathe/sim';
import { expect, test } from 'vitest';
import { list } from '../../cli/compare-arguments.ts';
import { chooseWeapons, withTypedChoices } from '../../cli/compare-choices.ts';
import { rankingReport } from '../../cli/words/ranking.ts';
import { together } from '../../packs/java/fixtures/packs.ts';

const base = java();
const options = { base, runs: 5 };
const weapon = (damage, speed) =>
  `stick[attribute_modifiers=[{type:attack_damage,id:a,amount:${damage - 1},operation:add_value},{type:attack_speed,id:a,amount:${speed - 4},operation:add_value}]]`;
const enchantment = (id, effects, more) => ({
  'pack.mcmeta': {},
  [`data/${id.replace(':', '/enchantment/')}.json`]: { max_level: 2, slots: ['mainhand'], effects, ...more },
});
const adding = (value, requirements) => [{ effect: { type: 'add', value }, requirements }];

test("a pack's weapons go by damage times speed, up to two hits a second", () => {
  const rules = withItems(base, {
    maul: weapon(3000, 0.25),
    knife: weapon(3, 4),
    sabre: weapon(7, 1.6),
    stuck: weapon(50, 0),
  });
  const { weapons } = rank(rules, options);
  expect(weapons.map(({ names, perSecond, usual }) => [...names, perSecond, usual.damage])).toEqual([
    ['maul', 512, 2048],
    ['sabre', 11.2, 7],
    ['knife', 6, 3],
    ['stuck', null, expect.any(Number)],
  ]);
});

test('the example pack ranks its weapons, its mob and its enchantment', async () => {
  const { weapons, mobs, enchantments, cause } = rank(
    base.withPack(await loadPacks(['examples/java/armory'])),
    options,
  );
  expect(weapons).toMatchObject([
    { names: ['Gravedigger'], perSecond: 11.2 },
    { names: ['Cleaver'], perSecond: 8.8 },
  ]);
  expect(mobs).toMatchObject([{ names: ['Sexton'], health: 60, perSecond: 8.5, strongest: { damage: 8.5 } }]);
  expect(enchantments).toMatchObject([{ names: ['Heft'], level: 3, perSecond: { from: 9.6, to: 14.4 } }]);
  expect(cause).toBe('player_attack');
});

test('a suit goes by its name, and mobs are not hit with a trinket', async () => {
  const give = (piece) => `give @p iron_${piece}[item_name="Frost ${piece}",max_damage=9]`;
  const lines = [give('helmet'), give('boots'), 'give @p stone[enchantments={lure:1}]'];
  const rules = await together({ 'pack.mcmeta': {}, 'data/my_pack/function/a.mcfunction': lines.join('\n') });
  const { armor, yardstick } = rank(rules, options);
  expect(armor).toMatchObject([{ names: ['Frost'] }]);
  expect(yardstick).not.toBe('Stone');
});

test('a mob strikes at its own pace, and dies from the health that it starts with', async () => {
  const lines = [
    'summon zombie ~ ~ ~ {CustomName:"Hurt",Health:5f,attributes:[{id:armor,base:0}],equipment:{mainhand:{id:golden_sword}}}',
    'summon skeleton ~ ~ ~ {CustomName:"Archer",equipment:{mainhand:{id:bow}}}',
    'summon wither_skeleton ~ ~ ~ {CustomName:"Bare",Health:20f}',
    `give @p ${weapon(5, 1)}`,
  ];
  const rules = await together({ 'pack.mcmeta': {}, 'data/my/function/a.mcfunction': lines.join('\n') });
  // 3 of its own and 3 for the sword, once a second.
  expect(rank(rules, options).mobs).toMatchObject([
    { names: ['Hurt'], perSecond: 6, health: 5, hitsToDie: 1 },
    { names: ['Bare'], perSecond: 2, hitsToDie: 4 },
    { names: ['Archer'], perSecond: null, usual: { move: 'shoot' } },
  ]);
});

test('an enchantment is tried on what it is for, and says what is not played', async () => {
  const cows = { condition: 'entity_properties', entity: 'this', predicate: { type: 'cow' } };
  const fire = { condition: 'damage_source_properties', predicate: { tags: [{ id: 'is_fire', expected: true }] } };
  const rules = await together({
    ...enchantment(
      'my:butcher',
      { damage: adding(9, cows), tick: [{ effect: { type: 'run_function', function: 'my:a' } }] },
      { supported_items: '#axes' },
    ),
    ...enchantment(
      'my:damp',
      { damage_protection: adding(12.5, fire) },
      { slots: ['armor'], supported_items: ['iron_boots'] },
    ),
  });
  const [butcher, damp] = rank(rules, options).enchantments;
  expect(butcher).toMatchObject({
    on: ['iron_axe'],
    perSecond: { against: 'Cow', from: 8.1, to: 16.2 },
    caveat: expect.stringContaining('runs a function'),
  });
  expect(damp.effectiveHealth.to / damp.effectiveHealth.from).toBeCloseTo(2, 1);
});

test('a diff follows an item and an enchantment through a rebalance', async () => {
  const version = (damage) =>
    together({
      ...enchantment('my:keen', { damage: adding(damage) }),
      'data/my/function/a.mcfunction': `give @p ${weapon(damage, 1)}`,
    });
  const { changed, added } = diff(await version(4), await version(9), base);
  const figures = changed.map(({ id, changes }) => [
    id,
    changes.find(({ figure }) => figure.startsWith('damage a second')),
  ]);
  expect(figures).toMatchObject([
    ['my:a/stick', { from: 4, to: 9 }],
    ['my:keen', { from: 16, to: 24 }],
  ]);
  expect(added).toEqual([]);
});

test('--weapons takes typed items among other words', () => {
  const typed = `stick[item_name='a, ]b',enchantments={smite:1,sharpness:2}]`;
  const choices = { weapons: list(`${typed}, mace`) };
  expect(chooseWeapons(withTypedChoices(base, choices), base, choices).map(({ name }) => name)).toEqual([
    'a, ]b',
    'Mace',
  ]);
});

const modified = (item, slot, ...modifiers) =>
  `${item}[attribute_modifiers=[${modifiers.map(([type, amount, operation = 'add_value']) => `{type:${type},id:a,amount:${amount},operation:${operation},slot:${slot}}`)}]]`;

test("a weapon shows what it does to its holder's defence", () => {
  const blade = (...more) => modified('stick', 'mainhand', ['attack_damage', 9], ...more);
  const rules = withItems(base, {
    glass: blade(['armor', -1, 'add_multiplied_total']),
    plain: blade(),
    hearty: blade(['max_health', 20]),
  });
  const [glass, plain, hearty] = rank(rules, options).weapons;
  // Chainmail, the middle one of the eight sets, stops 40% of a blow of 4.
  expect(glass.effectiveHealth).toEqual({ against: null, from: expect.closeTo(20 / 0.6), to: 20 });
  expect(plain).not.toHaveProperty('effectiveHealth');
  expect(hearty.effectiveHealth.to).toBeCloseTo(40 / 0.6);
});

test('armor shows a slower swing, and the cause against which it is worse than none', () => {
  const modifiers = [
    ['armor', 20],
    ['attack_speed', -0.5, 'add_multiplied_total'],
    ['max_health', -10],
  ];
  const [heavy] = rank(withItems(base, { heavy: modified('iron_chestplate', 'chest', ...modifiers) }), options).armor;
  expect(heavy.effectiveHealth).toBeGreaterThan(20);
  expect(heavy.perSecond.to / heavy.perSecond.from).toBeCloseTo(0.5);
  expect(heavy.drawbacks).toMatchObject([{ figure: 'effectiveHealth', from: 20, to: 10 }]);
});

test('an enchantment that hurts its wielder says so, alone and on a weapon', async () => {
  const effect = { type: 'damage_entity', damage_type: 'magic', min_damage: 2, max_damage: 2 };
  const rules = await together({
    ...enchantment('my:thirsty', { post_attack: [{ enchanted: 'attacker', affected: 'attacker', effect }] }),
    'data/my/function/a.mcfunction': 'give @p diamond_axe[enchantments={"my:thirsty":1}]',
  });
  const ranking = rank(rules, options);
  // A sword swings every 13 ticks, and this axe once a second.
  expect(ranking.enchantments[0].selfDamage).toBeCloseTo(2 / 0.65);
  expect(ranking.weapons).toMatchObject([{ perSecond: 9, selfDamage: 2 }]);
  expect(JSON.stringify(rankingReport(ranking, false))).toContain('but 2 a second to its user');
});

test('no default stands in for the figure of a mob', async () => {
  const rules = await together({
    'pack.mcmeta': {},
    'data/minecraft/tags/entity_type/undead.json': { values: ['mod:lich'] },
    'data/my/function/a.mcfunction': [
      'summon cow ~ ~ ~ {CustomName:"Bull",attributes:[{id:attack_damage,base:9}]}',
      'summon witch ~ ~ ~ {CustomName:"Hag",Health:9f}',
    ].join('\n'),
  });
  expect(rank(rules, options).mobs).toMatchObject([
    { names: ['Bull'], strongest: null },
    { names: ['Hag'], strongest: null },
    { names: ['Lich'], strongest: null, health: null, hitsToDie: null },
  ]);
});

test('an enchantment that only costs damage is rated against a player, not the mob that takes least', async () => {
  const rules = await together({
    ...enchantment('my:blunt', { damage: adding(-3) }),
    'data/my/function/a.mcfunction': 'summon zombie ~ ~ ~ {active_effects:[{id:resistance,amplifier:3,duration:-1}]}',
  });
  expect(rank(rules, options).enchantments).toMatchObject([{ perSecond: { against: null, to: 4.8 }, drawbacks: [] }]);
});
