import { createWorld } from 'scathe';
import { enchantedValue, java } from 'scathe/java';
import { describe, expect, test } from 'vitest';
import { arena, heard, STURDY, suit } from '../fixtures/arena.ts';

const BASE = java({ naturalRegeneration: false });
const declare = (effects, slots = ['any'], more = {}) =>
  BASE.extend({ enchantments: { mine: { data: { slots, effects }, ...more } } });
const linear = (base, step) => ({ type: 'linear', base, per_level_above_first: step });
const add = (value) => ({ type: 'add', value });
const sword = (enchantments) => ({ item: 'iron_sword', enchantments });
const is = (predicate, entity = 'this') => ({ condition: 'entity_properties', entity, predicate });
const source = (predicate) => ({ condition: 'damage_source_properties', predicate });

function wielding(effects, level = 1, slots = undefined) {
  const stage = arena(STURDY, declare(effects, slots));
  stage.world.equip(stage.bo, 'mainhand', sword({ mine: level }));
  return { ...stage, strike: () => stage.world.attack(stage.bo, stage.ada) };
}

// biome-ignore format: one row a line
test.each([
  [add(2), 8],
  [add(linear(1, 0.5)), 8],
  [add({ type: 'levels_squared', added: 1 }), 16],
  [add({ type: 'clamped', value: linear(5, 5), min: 0, max: 4 }), 10],
  [add({ type: 'fraction', numerator: linear(1, 1), denominator: 4 }), 6.75],
  [add({ type: 'fraction', numerator: 1, denominator: 0 }), 6],
  [add({ type: 'lookup', values: [1, 2, 7], fallback: 0 }), 13],
  [add({ type: 'lookup', values: [1], fallback: linear(1, 1) }), 9],
  [add({ type: 'minecraft:exponent', base: 2, power: linear(1, 1) }), 14],
  [{ type: 'multiply', factor: 1.5 }, 9],
  [{ type: 'set', value: 2 }, 2],
  [{ type: 'exponential', base: 2, exponent: linear(0, 1) }, 24],
  [{ type: 'remove_binomial', chance: 1 }, 0],
  [{ type: 'all_of', effects: [add(4), { type: 'multiply', factor: 2 }] }, 20],
  [add(-50), 0],
])('at level 3, %j makes a 6 into %d', (effect, dealt) => {
  expect(wielding({ damage: [{ effect }] }, 3).strike().dealt).toBe(dealt);
});

test('a multiplier works on the full blow, and what it adds is not doubled by a critical hit', () => {
  const { world, bo, strike } = wielding({ damage: [{ effect: { type: 'multiply', factor: 2 } }] });
  world.setState(bo, { falling: true });
  expect(strike().dealt).toBe(6 * 1.5 + 6);
});

describe('a condition', () => {
  const state =
    (changes) =>
    ({ world, ada }) =>
      world.setState(ada, changes);
  const holds = ({ world, ada }) =>
    world.equip(ada, 'offhand', { item: 'bow', enchantments: { mending: 1 }, durability: 4 });
  const offhand = (item) => is({ equipment: { offhand: item } });
  const wet = is({ flags: { is_in_water: true } });

  // biome-ignore format: one row a line
  test.each([
    ...Object.entries({ is_on_fire: 'onFire', is_sneaking: 'sneaking', is_sprinting: 'sprinting', is_swimming: 'swimming', is_baby: 'baby', is_flying: 'gliding', is_fall_flying: 'gliding', is_in_water: 'inWater' })
      .map(([flag, field]) => [is({ flags: { [flag]: true } }), state({ [field]: true })]),
    [is({ 'minecraft:flags': { is_on_ground: false } }), state({ falling: true })],
    [is({ movement: { fall_distance: { min: 2 } } }), state({ fallDistance: 2 })],
    [is({ vehicle: {} }), state({ riding: true })],
    [is({ type_specific: { type: 'player', gamemode: ['adventure'] } }), state({ gameMode: 'adventure' })],
    [is({ 'type_specific/player': { food: { level: { max: 6 } } } }), ({ world, ada }) => world.setStat(ada, 'food', 6)],
    [is({ team: 'red' }), ({ world, ada }) => world.update(ada, { team: 'red' })],
    [is({ entity_tags: { all_of: ['boss'] } }), ({ world, ada }) => world.update(ada, { tags: ['boss'] })],
    [is({ effects: { 'minecraft:slowness': { amplifier: 1, duration: { min: 40 } } } }), ({ world, ada }) => world.addEffect(ada, 'slowness', { level: 2, seconds: 2 })],
    [is({ flags: { is_sneaking: true } }, 'attacker'), ({ world, bo }) => world.setState(bo, { sneaking: true })],
    [offhand({ items: '#enchantable/bow' }), holds],
    [offhand({ predicates: { enchantments: [{ enchantments: '#treasure', levels: { min: 1 } }] } }), holds],
    [offhand({ predicates: { damage: { durability: { max: 4 } } } }), holds],
    [offhand({ components: { enchantments: { mending: 1 } } }), holds],
    [is({ slots: { 'weapon.*': { items: ['bow', 'crossbow'] } } }), holds],
    [{ condition: 'inverted', term: offhand({ items: 'air' }) }, holds],
    [{ condition: 'any_of', terms: [is({ type: 'zombie' }), wet] }, state({ inWater: true })],
    [[is({ type: 'minecraft:player' }), source({ is_direct: true, tags: [{ id: 'is_player_attack', expected: true }] }), wet], state({ inWater: true })],
    [{ type: 'all_of', terms: [{ type: 'damage_source_properties', predicate: { tags: [{ id: 'player_attack', expected: true }] } }, wet] }, state({ inWater: true })],
  ])('%j holds once it is made true', (requirements, makeTrue) => {
    const stage = wielding({ damage: [{ effect: add(4), requirements }] });
    const before = stage.world.previewAttack(stage.bo, stage.ada).dealt;
    makeTrue(stage);
    expect([before, stage.strike().dealt]).toEqual([6, 10]);
  });

  test('of chance grows with the level', () => {
    const requirements = {
      condition: 'random_chance',
      chance: { type: 'enchantment_level', amount: linear(0.1, 0.1) },
    };
    const { world, ada, strike } = wielding({ damage: [{ effect: add(4), requirements }] }, 3);
    const blows = Array.from({ length: 200 }, () => {
      world.advance(1);
      world.setStat(ada, 'health', 'max');
      return strike().dealt;
    });
    expect(blows.filter((dealt) => dealt === 10).length / 200).toBeCloseTo(0.3, 0.8);
  });
});

describe('a number provider', () => {
  const passes = (requirements, level = 3) =>
    wielding({ damage: [{ effect: add(1), requirements }] }, level).strike().dealt === 7;
  const LEVEL = { type: 'enchantment_level', amount: linear(1, 1) };
  const [yes, no] = [1, 0].map((chance) => ({ type: 'random_chance', chance }));

  // The four of -5 and 2 are the worked examples of the game's schema, or follow from them.
  // biome-ignore format: one row a line
  test.each([
    ['float', { type: 'add', inputs: [0.5, LEVEL] }, 3.5],
    ['float', { type: 'minecraft:mul', inputs: [0.5, LEVEL, 3] }, 4.5],
    ['float', { type: 'min', inputs: [5, LEVEL] }, 3],
    ['float', { type: 'max', inputs: LEVEL }, 3],
    ['float', { type: 'avg', inputs: [2, 3] }, 2.5],
    ['int', { type: 'avg', inputs: [-2, -3] }, -2],
    ['float', { type: 'div', left: -5, right: 2 }, -2.5],
    ['int', { type: 'div', left: -5, right: 2 }, -2],
    ['int', { type: 'mod', left: -5, right: 2 }, -1],
    ['int', { type: 'floor_div', left: -5, right: 2 }, -3],
    ['int', { type: 'floor_mod', left: -5, right: 2 }, 1],
    ['int', { type: 'sub', left: { type: 'pow', base: 2, exponent: 5 }, right: { type: 'abs', input: -2 } }, 30],
    ['float', { type: 'negate', input: { type: 'sqrt', input: 16 } }, -4],
    ['float', { type: 'length', inputs: [3, 4] }, 5],
    ['float', { type: 'add', inputs: [{ type: 'sin', input: 0 }, { type: 'cos', input: 0 }] }, 1],
    ['float', { type: 'add', inputs: ['ceil', 'floor', 'round', 'truncate'].map((type) => ({ type, input: -1.75 })) }, -6],
    ['float', { type: 'from_int', input: { type: 'div', left: 7, right: 2 } }, 3],
    ['int', { type: 'from_float', input: { type: 'mul', inputs: [2.5, 4] } }, 10],
    ['int', { type: 'conditional', condition: yes, on_true: 4 }, 4],
    ['int', { type: 'conditional', condition: no, on_true: 4 }, 0],
    ['int', { type: 'number_dispatcher', cases: [{ condition: no, value: 1 }, { condition: yes, value: 2 }], default: 3 }, 2],
    ['int', { type: 'weighted_list', distribution: [{ weight: 0, data: 1 }, { weight: 5, data: 2 }] }, 2],
    ['int', { type: 'binomial', n: 4, p: { type: 'add', inputs: [0.6, 0.4] } }, 4],
    ['float', { type: 'sum', summands: [1, 2] }, 3],
  ])('of the %s %j is %d', (kind, value, result) => {
    const check = (test) => passes({ type: `${kind}_value_check`, value, test });
    expect([check(result), check({ min: result, max: result }), check({ min: result + 1 }), check(result - 1)]).toEqual([true, true, false, false]);
  });

  test('draws each whole number of a range equally often', () => {
    const requirements = { condition: 'value_check', value: { min: 1, max: 3 }, range: 1 };
    const { world, ada, strike } = wielding({ damage: [{ effect: add(1), requirements }] });
    let passed = 0;
    for (let swing = 0; swing < 3000; swing++) {
      world.setStat(ada, 'health', 'max');
      world.equip(world.get('bo'), 'mainhand', sword({ mine: 1 }));
      passed += strike().hits[0].raw - 6;
      world.advance(1);
    }
    // A third is 1,000. To round a number between 1 and 3 would give 750.
    expect(passed).toBeGreaterThan(900);
    expect(passed).toBeLessThan(1100);
  });
});

test('a swing of 0 does nothing, unless an enchantment adds to it', () => {
  const ignites = [{ enchanted: 'attacker', affected: 'victim', effect: { type: 'ignite', duration: 5 } }];
  const after = (effects) => {
    const { world, ada, bo, strike } = wielding({ post_attack: ignites, ...effects });
    world.addEffect(bo, 'weakness', { level: 5, seconds: 9 });
    return [strike().outcome, ada.state.onFire, bo.equipment.mainhand.durability];
  };
  expect(after({})).toEqual(['cancelled', false, 250]);
  expect(after({ damage: [{ effect: add(1) }] })).toEqual(['hurt', true, 249]);
});

describe('attributes', () => {
  const modifier = (operation, amount, id = operation) => ({
    id,
    attribute: 'generic.attack_damage',
    operation,
    amount,
  });

  test('take the three operations, each at its level', () => {
    const attributes = [
      modifier('add_value', linear(1, 0.5)),
      modifier('add_multiplied_base', 0.5),
      modifier('add_multiplied_total', linear(0.1, 0.1)),
    ];
    expect(wielding({ attributes }, 3).strike().dealt).toBeCloseTo((6 + 2) * 1.5 * 1.3, 9);
  });

  test("count in the enchantment's slots, whatever the item, and add up over pieces", () => {
    const { world, bo } = arena({}, declare({ attributes: [modifier('add_value', 2)] }, ['offhand', 'armor']));
    const values = [
      ['mainhand', 'bow'],
      ['offhand', 'bow'],
      ['head', 'iron_helmet'],
    ].map(([slot, item]) => {
      world.equip(bo, slot, { item, enchantments: { mine: 1 } });
      return bo.value('attack_damage');
    });
    expect(values).toEqual([1, 3, 5]);
  });
});

test('protection and immunity can ask about the attacker', () => {
  const byUndead = source({ source_entity: { type: '#undead' } });
  const effects = {
    damage_protection: [{ effect: add(5), requirements: byUndead }],
    damage_immunity: [{ effect: {}, requirements: is({ flags: { is_sneaking: true } }) }],
  };
  const { world, ada, bo, zombie } = arena({ equipment: { offhand: sword({ mine: 1 }) } }, declare(effects));
  const from = (attacker) => world.preview(ada, { cause: 'mob_attack', amount: 10, attacker });
  expect([from(zombie).dealt, from(bo).dealt]).toEqual([8, 10]);
  world.setState(ada, { sneaking: true });
  expect(from(bo).cancelledBy).toBe('protection');
});

test('after an attack, an effect can hurt, poison and wear, and its hit provokes no Thorns', () => {
  const effects = [
    { type: 'damage_entity', damage_type: 'player_attack', min_damage: 8, max_damage: 8 },
    {
      type: 'apply_mob_effect',
      to_apply: 'poison',
      min_duration: 3,
      max_duration: 3,
      min_amplifier: 1,
      max_amplifier: 1,
    },
    { type: 'damage_item', amount: 5 },
    { type: 'play_sound' },
  ];
  const { world, ada, bo, strike } = wielding({
    post_attack: [{ enchanted: 'attacker', affected: 'victim', effect: { type: 'all_of', effects } }],
  });
  world.equip(ada, 'offhand', sword({ thorns: 7 }));
  const hits = [heard(world, 'hit'), heard(world, 'cancel')];
  strike();
  // The window lets through only what the 8 has over the 6.
  expect([1000 - ada.health, ada.effectLevel('poison'), ada.effects[0].secondsLeft]).toEqual([8, 2, 3]);
  expect(bo.equipment.mainhand.durability).toBe(250 - 5 - 1);
  expect(hits.flat().filter(({ cause }) => cause === 'thorns')).toHaveLength(1);
});

test('on a tick, an effect acts on the holder for as long as the item is worn', () => {
  const tick = [{ effect: { type: 'apply_exhaustion', amount: 0.5 }, requirements: is({ periodic_tick: 10 }) }];
  const { world, bo } = wielding({ tick });
  world.advance(2);
  world.equip(bo, 'mainhand', null);
  world.advance(2);
  expect(bo.value('exhaustion')).toBe(2);
});

describe("the game's own", () => {
  test('Bane of Arthropods III slows a spider for 1.5 to 2.5 seconds, and no zombie', () => {
    const { world, bo, zombie } = arena();
    const spider = world.spawn({ species: 'spider' });
    world.equip(bo, 'mainhand', sword({ bane_of_arthropods: 3 }));
    for (const target of [spider, zombie]) world.attack(bo, target);
    expect([spider.effectLevel('slowness'), zombie.effectLevel('slowness')]).toEqual([4, 0]);
    expect(Math.abs(spider.effects[0].secondsLeft - 2)).toBeLessThanOrEqual(0.5);
  });

  test('Frost Walker stops magma and not lava', () => {
    const { hit } = arena({ equipment: { feet: { item: 'iron_boots', enchantments: { frost_walker: 1 } } } });
    expect([hit('hot_floor', 1).outcome, hit('lava', 4).outcome]).toEqual(['cancelled', 'hurt']);
  });

  test('Wind Burst asks the host for a burst after a smash, and not after a plain blow', () => {
    const { world, ada, bo } = arena(STURDY);
    const bursts = heard(world, 'burst');
    world.equip(bo, 'mainhand', { item: 'mace', enchantments: { wind_burst: 2 } });
    world.setState(bo, { fallDistance: 4 });
    world.attack(bo, ada);
    world.advance(2);
    world.attack(bo, ada);
    expect(bursts.map(({ target, power, knockback, cause }) => [target.id, power, knockback, cause])).toEqual([
      ['bo', 3.5, 1.75, null],
    ]);
  });

  test.each([
    ['iron_chestplate', 0.7],
    ['own_chestplate', 0.7],
  ])('Unbreaking III lets 70%% of the wear through on %s', (item, share) => {
    const rules = BASE.extend({
      items: { iron_chestplate: { durability: 1e6 }, own_chestplate: { slot: 'chest', durability: 1e6 } },
    });
    const { ada, hit } = arena(
      { equipment: { chest: { item, enchantments: { unbreaking: 3 } } }, stats: { health: { max: 1024 } } },
      rules,
    );
    ada.world.addEffect(ada, 'resistance', { level: 5 });
    hit('mob_attack', 400_000);
    expect((1e6 - ada.equipment.chest.durability) / 100_000).toBeCloseTo(share, 2);
  });

  test('a host reads Quick Charge and Mending', () => {
    const { ada } = arena({
      equipment: { mainhand: { item: 'crossbow', enchantments: { quick_charge: 3 } }, ...suit('iron', { mending: 1 }) },
    });
    expect(enchantedValue(ada, 'crossbow_charge_time', 1.25)).toBe(0.5);
    expect(enchantedValue(ada, 'repair_with_xp', 3, { slot: 'head' })).toBe(6);
  });

  test('Infinity spares plain arrows only', () => {
    const { ada } = arena({ equipment: { mainhand: { item: 'bow', enchantments: { infinity: 1 } } } });
    expect([undefined, 'tipped_arrow'].map((ammo) => enchantedValue(ada, 'ammo_use', 1, { ammo }))).toEqual([0, 1]);
    expect(() => enchantedValue(ada, 'amo_use', 1)).toThrow('Did you mean "ammo_use"?');
  });

  test('Fire Protection shortens burning from an armor slot of your own', () => {
    const rules = BASE.extend({ slots: { cape: { armor: true } }, items: { cloak: { slot: 'cape' } } });
    const { ada } = arena({ equipment: { cape: { item: 'cloak', enchantments: { fire_protection: 2 } } } }, rules);
    expect(ada.value('burning_time')).toBeCloseTo(0.7, 9);
  });

  test('one that is changed in the rules is changed in a running world', () => {
    const world = createWorld({ rules: BASE });
    const ada = world.spawn({ kind: 'player', equipment: { mainhand: sword({ sharpness: 1 }) } });
    const cow = world.spawn({ species: 'cow' });
    expect(world.previewAttack(ada, cow).dealt).toBe(7);
    world.setRules(
      BASE.extend({ enchantments: { sharpness: { data: { effects: { damage: [{ effect: add(3) }] } } } } }),
    );
    expect(world.previewAttack(ada, cow).dealt).toBe(9);
  });
});

// biome-ignore format: one row a line
test.each([
  [{ damag: [] }, 'unknown effect component "damag". Did you mean "damage"?'],
  [{ damage: [{ effect: { type: 'add' } }] }, 'effects.damage[0].effect.value'],
  [{ damage: [{ effect: add(1), requirement: is({}) }] }, 'Did you mean "requirements"?'],
  [{ damage: [{ effect: add(1), requirements: { condition: 'weather_check' } }] }, "needs the host's world"],
  [{ tick: [{ effect: { type: 'damage_entity', damage_type: 'magik', min_damage: 1, max_damage: 1 } }] }, 'Did you mean "magic"?'],
])('in code, %j is refused', (effects, message) => {
  const error = (() => {
    try {
      return declare(effects);
    } catch (thrown) {
      return thrown;
    }
  })();
  expect(`${error.message} ${error.path?.join('.').replace(/\.(\d+)/g, '[$1]')}`).toContain(message);
});
