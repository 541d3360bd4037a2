import { checkPacks, checkSources, formatProblem } from 'scathe/packs';
import { describe, expect, it } from 'vitest';
import { additive, GAME_MANIFEST, hytalePack, multiplicative, PLUGIN_MANIFEST } from '../../../../test/hytale-pack.ts';

const check = async (...packs) => (await checkSources(packs.map((pack, i) => hytalePack(pack, `p${i}`)))).findings;
const brief = async (...packs) =>
  (await check(...packs)).map(({ severity, code, field }) => `${severity} ${code} ${field ?? ''}`.trim());

const armor = (ArmorSlot, fraction) => ({ Armor: { ArmorSlot, DamageResistance: { Fire: multiplicative(fraction) } } });
const regenerating = (rule, stat = {}) => ({
  'stat/Focus': { InitialValue: 0, Max: 10, Regenerating: [{ Interval: 1, Amount: 1, ...rule }], ...stat },
});
const focus = (Comparison, Amount) => ({ Id: 'Stat', Stat: 'Focus', Comparison, Amount });
const hit = (BaseDamage) => ({ 'interaction/Hit': { DamageCalculator: { BaseDamage } } });

it('an odd prefix is no fault where an item asks for that very key', async () => {
  const ward = { TranslationProperties: { Description: 'server.item.d' } };
  expect(await brief({ 'item/Ward': ward, 'en-US': 'items.a = a\nitems.b = b\nitem.d = d' })).toEqual([]);
});

describe('finds', () => {
  // biome-ignore format: one row a line
  it.each([
    ['a wrong type', { 'effect/E': { Duration: '5' } }, 'error wrong-type Duration'],
    ['a negative duration', { 'effect/E': { Duration: -1 } }, 'warning bad-value Duration'],
    ['an infinite number', { 'stat/S': '{"InitialValue": 0, "Max": 1e999}' }, 'error wrong-type Max'],
    ['an unknown word', { 'effect/E': { OverlapBehavior: 'Extnd' } }, 'error bad-value OverlapBehavior'],
    ['a stat with no maximum', { 'stat/S': { InitialValue: 0 } }, 'error missing-field Max'],
    ['bounds the wrong way round', { 'stat/S': { InitialValue: 0, Min: 5, Max: 1 } }, 'error bad-value Max'],
    ['a misspelt field', { 'effect/E': { Duraton: 5 } }, 'error unknown-field Duraton'],
    ['a field in the wrong case', { 'effect/E': { duration: 5 } }, 'error unknown-field duration'],
    ['a misspelt field deep down', { 'item/I': { Armor: { StatModifiers: { Health: [{ Amuont: 1 }] } } } }, 'error unknown-field Armor.StatModifiers.Health[0].Amuont'],
    ['a likeness among many fields', { 'item/I': { MaxDurabilty: 5 } }, 'warning unknown-field MaxDurabilty'],
    ['a fault in an inline effect', { 'interaction/I': { Next: { Type: 'ApplyEffect', EffectId: { Debuff: 1 } } } }, 'error wrong-type Next.EffectId.Debuff'],
    ['a key written twice', { 'effect/E': '{"Duration": 1, "Duration": 2}' }, 'warning duplicate-key Duration'],
    ['a misspelt cause', hit({ Physcial: 5 }), 'error unknown-id DamageCalculator.BaseDamage.Physcial'],
    ['a misspelt cause in a plugin', { ...PLUGIN_MANIFEST, ...hit({ Physcial: 5 }) }, 'warning unknown-id DamageCalculator.BaseDamage.Physcial'],
    ['a cause that nothing defines', hit({ Holy: 5 }), 'warning unknown-id DamageCalculator.BaseDamage.Holy'],
    ['an id in the wrong case', hit({ physical: 5 }), 'warning letter-case DamageCalculator.BaseDamage.physical'],
    ['a misspelt parent', { 'item/Base_Sword': {}, 'item/B': { Parent: 'Base_Swrod' } }, 'warning unknown-id Parent'],
    ['a misspelt condition', regenerating({ Conditions: [{ Id: 'Alve' }] }), 'error unknown-id Regenerating[0].Conditions[0].Id'],
    ['a cycle of parents', { 'item/A': { Parent: 'B' }, 'item/B': { Parent: 'A' }, 'item/C': { Parent: 'A' } }, 'error cycle Parent'],
    ['a cause that inherits from itself', { 'cause/A': { Inherits: 'A' }, 'en-US': 'general.damageCauses.a = a' }, 'error cycle Inherits'],
    ['one id in two folders', { 'item/x/A': {}, 'item/y/A': {} }, 'warning duplicate-id'],
    ['a cause with no text', { 'cause/Frost': {} }, 'warning no-death-text'],
    ['a death text under a wrong prefix', { 'cause/Frost': {}, 'en-US': 'general.damageCause.frost = frost' }, 'warning text-prefix general.damageCause.frost'],
    ['a death text in capitals', { 'cause/Frost': {}, 'en-US': 'general.damageCauses.Frost = frost' }, 'warning text-prefix general.damageCauses.Frost'],
    ['a repeated prefix', { 'en-US': 'server.a = b' }, 'warning text-prefix server.a'],
    ['an odd prefix', { 'en-US': 'items.a = a\nitems.b = b\nitem.d = d' }, 'warning text-prefix item.d'],
    ['a placeholder in a death text', { 'cause/Frost': {}, 'en-US': 'general.damageCauses.frost = %s froze' }, 'warning placeholder general.damageCauses.frost'],
    ['a placeholder that a translation made up', { 'en-US': 'a = Hi {name}', 'de-DE': 'a = Hallo {Name}' }, 'warning placeholder a'],
    ['an open brace', { 'en-US': 'a = Hi {name' }, 'warning placeholder a'],
    ['an empty text', { 'en-US': 'a =' }, 'warning text-syntax a'],
    ['a stray line', { 'en-US': 'a = b\nand more' }, 'warning text-syntax'],
    ['immunity from armor', { 'item/A': armor('Head', 0.1), 'item/B': armor('Chest', 0.7), 'item/C': armor('Legs', 0.2) }, 'warning immunity Armor.DamageResistance.Fire'],
    ['immunity with an effect', { 'item/A': armor('Head', 0.4), 'effect/E': { DamageResistance: { Fire: multiplicative(0.6) } } }, 'warning immunity DamageResistance.Fire'],
    ['a resistance in percent', { 'item/A': armor('Head', 15) }, 'warning wrong-unit Armor.DamageResistance.Fire[0].Amount'],
    ['a fraction as a flat resistance', { 'effect/E': { DamageResistance: { Fire: [{ Amount: 0.2 }] } } }, 'warning wrong-unit DamageResistance.Fire[0].Amount'],
    ['regeneration in percent', regenerating({ RegenType: 'Percentage', Amount: 5 }), 'warning wrong-unit Regenerating[0].Amount'],
    ['an effect as a fraction', { 'effect/E': { ValueType: 'Percent', StatModifiers: { Health: 0.25 } } }, 'warning wrong-unit StatModifiers.Health'],
    ['a loss as a fraction', { 'config/C': { Death: { ItemsAmountLossPercentage: 0.5 } } }, 'warning wrong-unit Death.ItemsAmountLossPercentage'],
    ['a bonus for a factor', { 'item/A': { Weapon: { StatModifiers: { Health: multiplicative(0.15) } } } }, 'warning wrong-unit Weapon.StatModifiers.Health[0].Amount'],
    ['opposite conditions', regenerating({ Conditions: [{ Id: 'Alive' }, { Id: 'Alive', Inverse: true }] }), 'warning never-fires Regenerating[0]'],
    ['a threshold past the maximum', regenerating({ Conditions: [focus('Gte', 11)] }), 'warning never-fires Regenerating[0]'],
    ['thresholds with nothing between', regenerating({ Conditions: [focus('Gte', 5), focus('Lt', 5)] }), 'warning never-fires Regenerating[0]'],
    ['a stat with no room', regenerating({}, { Max: 0 }), 'warning never-fires Regenerating[0]'],
    ['an effect shorter than its period', { 'effect/E': { Duration: 1, DamageCalculatorCooldown: 2, StatModifiers: { Mana: 1 } } }, 'warning never-fires DamageCalculatorCooldown'],
    ['a debuff that heals', { 'effect/E': { Debuff: true, StatModifiers: { Health: 5 } } }, 'warning healing-debuff StatModifiers.Health'],
  ])('%s', async (_, pack, finding) => {
    expect(await brief(pack)).toEqual([finding]);
    const [found] = await check(pack);
    expect(found.line).toBeGreaterThan(0);
    expect(found.remedy).toBeTruthy();
  });

  it('a folder that the game will not read', async () => {
    const findings = await check({
      'Server/Entity/Effect/A.json': {},
      'Server/Entity/Effect/B.json': {},
      'Server/Entity/Trails/C.json': {},
    });
    expect(findings.map(formatProblem)).toEqual([
      'p0/Server/Entity/Effect/A.json  nothing is read from "Server/Entity/Effect/". Did you mean "Server/Entity/Effects/"?',
    ]);
  });

  it('one id in two packs', async () => {
    const [finding] = await check({ 'effect/Chill': {} }, { 'effect/Chill': {} });
    expect(formatProblem(finding)).toContain(
      'p1/Server/Entity/Effects/Chill.json:1:1  the effect "Chill" is also defined in p0/',
    );
  });

  it("an inherited fault once, in the parent's file", async () => {
    const findings = await check({ 'effect/Base': { Debuff: true, Duration: '5' }, 'effect/A': { Parent: 'Base' } });
    expect(findings.map(formatProblem)).toEqual([
      'p0/Server/Entity/Effects/Base.json:3:15  Duration: expected a number, found the text "5". Remove the quotes.',
    ]);
  });

  it("a reference to nothing, once the game's assets are there to compare with", async () => {
    const mod = { 'item/A': { Parent: 'Iron_Helm' }, 'item/B': { Parent: 'Gold_Boots' } };
    expect(await brief(mod)).toEqual(['note outside-references']);
    const findings = await check({ ...GAME_MANIFEST, 'item/Iron_Helm': {} }, mod);
    expect(findings.filter(({ severity }) => severity === 'error').map(({ file }) => file)).toEqual([
      'p1/Server/Item/Items/B.json',
    ]);
  });
});

describe('raises no alarm for', () => {
  // biome-ignore format: one row a line
  it.each([
    ["the game's own assets", { 'item/A': { Parent: 'Armor_Iron_Head' }, 'effect/B': { Parent: 'Stun' } }],
    ['a short word that rhymes with a field', { 'interaction/Say': { Type: 'Shout', Text: 'hello' } }],
    ['the next of a series', { 'effect/Poison_T4': { Parent: 'Poison_T3' } }],
    ['fields that we do not model', { 'item/A': { Icon: 'a.png', Recipe: { Input: [] }, Armor: { Sheen: 3, $Comment: 'x' } } }],
    ['ids that a plugin may register', { ...PLUGIN_MANIFEST, ...hit({ Holy: 5 }), ...regenerating({ Conditions: [{ Id: 'Praying' }] }) }],
    ['two pieces for one slot', { 'item/A': armor('Head', 0.6), 'item/B': armor('Head', 0.6) }],
    ['an effect that is meant as immunity', { 'item/A': armor('Head', 0.1), 'effect/E': { DamageResistance: { Fire: multiplicative(1) } } }],
    ['a stat that gear makes room in', { ...regenerating({}, { Max: 0 }), 'item/A': { Weapon: { StatModifiers: { Focus: additive(5) } } } }],
    ['a slow trickle', { 'effect/E': { Duration: 60, DamageCalculatorCooldown: 1, ValueType: 'Percent', StatModifiers: { Mana: 0.5 } } }],
    ['a debuff that drains', { 'effect/E': { Debuff: true, StatModifiers: { Health: -5 } } }],
    ['interactions that loop', { 'interaction/A': { Next: 'B' }, 'interaction/B': { Next: { Parent: 'B', Next: 'A' } } }],
    ['plurals and continued lines', { 'en-US': 'a = {n, plural, one {apple} \\\n other {apples}}', 'de-DE': 'a = {n, plural, one {Apfel} other {{n} Äpfel}}' }],
  ])('%s', async (_, pack) => {
    expect((await check(pack)).filter(({ severity }) => severity !== 'note')).toEqual([]);
  });

  it("the game's own files, or replacing one of them", async () => {
    const game = {
      ...GAME_MANIFEST,
      'cause/Holy': {},
      'effect/E': { Debuff: true, StatModifiers: { Health: 5 } },
      'item/A': {},
    };
    expect(await check(game, { 'item/A': {} })).toEqual([]);
  });

  it('the sample pack', async () => {
    expect((await checkPacks('examples/packs/stormcaller')).findings).toEqual([]);
  });
});
