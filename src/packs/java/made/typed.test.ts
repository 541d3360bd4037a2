import { java } from 'scathe/java';
import { lce } from 'scathe/lce';
import { withItems } from 'scathe/packs';
import { describe, expect, test } from 'vitest';
import { arena, heard } from '../../../rules/java/fixtures/arena.ts';

/** Ada has the items. */
const wearing = (equipment) =>
  arena({ equipment }, withItems(java({ naturalRegeneration: false }), Object.values(equipment)));
const modifier = (type, amount, more = '', id = type) =>
  `{type:${type},id:${id},amount:${amount},operation:add_value${more}}`;
const withModifiers = (base, ...modifiers) => `${base}[attribute_modifiers=[${modifiers}]]`;
const effectsOf = ({ effects }) => effects.map(({ id, level }) => `${id} ${level}`);

describe('attribute modifiers', () => {
  const operation = (name, amount) => `{type:attack_damage,id:${name},amount:${amount},operation:${name}}`;

  // biome-ignore format: one row a line
  test.each([
    ['iron_sword[enchantments={sharpness:3}]', 8],
    ['minecraft:iron_sword[minecraft:enchantments={levels:{"minecraft:sharpness":1}}]', 7],
    [withModifiers('iron_sword', modifier('attack_damage', 2)), 3],
    ['iron_sword[!attribute_modifiers]', 1],
    [`stick[attribute_modifiers={modifiers:[${modifier('generic.attack_damage', 4)}]}]`, 5],
    [withModifiers('stick', operation('add_value', 3), operation('add_multiplied_base', 0.5), operation('add_multiplied_total', 1)), 12],
    [withModifiers('stick', modifier('attack_damage', 9), modifier('attack_damage', 2)), 3],
    [withModifiers('stick', modifier('attack_damage', 9, ',slot:offhand')), 1],
  ])('%s deals %d', (mainhand, dealt) => {
    expect(wearing({ mainhand }).world.attack('ada', 'bo').dealt).toBe(dealt);
  });

  test.each([
    ['', [4, 4, 4]],
    [',slot:hand', [0, 4, 4]],
    [',slot:armor', [4, 0, 0]],
    [',slot:feet', [0, 0, 0]],
  ])('count in their slots: "%s"', (slot, values) => {
    const item = withModifiers('iron_helmet', modifier('armor', 4, slot));
    expect(['head', 'mainhand', 'offhand'].map((each) => wearing({ [each]: item }).ada.value('armor'))).toEqual(values);
  });

  test('of one id do not add up', () => {
    const armorWith = (id) =>
      wearing({
        head: withModifiers('iron_helmet', modifier('armor', 3, '', 'a')),
        feet: withModifiers('iron_boots', modifier('armor', 3, '', id)),
      }).ada.value('armor');
    expect([armorWith('a'), armorWith('b')]).toEqual([3, 6]);
  });
});

test.each([
  ['iron_sword[max_damage=9,damage=2]', 6],
  ['iron_axe[max_damage=9]', 7],
  ['stick[max_damage=9,weapon={item_damage_per_attack:3}]', 6],
  ['stick[max_damage=9,enchantments={smite:1}]', 9],
  ['iron_sword[!weapon]', 250],
  ['iron_sword[unbreakable={}]', null],
])('an attack leaves %s with %s', (mainhand, left) => {
  const { world, ada } = wearing({ mainhand });
  world.attack('ada', 'bo');
  expect(ada.equipment.mainhand.durability).toBe(left);
});

test.each([
  ['iron_sword[minimum_attack_charge=1]', 'cancelled'],
  ['iron_spear[max_damage=9]', 'cancelled'],
  ['iron_spear[!minimum_attack_charge]', 'hurt'],
])('a second attack at once with %s is %s', (mainhand, outcome) => {
  const { world } = wearing({ mainhand });
  world.attack('ada', 'bo');
  expect(world.attack('ada', 'zombie').outcome).toBe(outcome);
});

test('an equippable item is worn, and wears unless it says otherwise', () => {
  const { ada, hit } = wearing({
    head: 'stone[equippable={slot:head},max_damage=9]',
    feet: 'iron_boots[equippable={slot:feet,damage_on_hurt:0b}]',
  });
  hit('mob_attack', 8);
  expect([ada.equipment.head.durability, ada.equipment.feet.durability, ada.value('armor')]).toEqual([7, 195, 2]);
});

describe('blocking', () => {
  function guarded(offhand) {
    const fight = wearing({ offhand });
    fight.world.setState(fight.ada, { blocking: true });
    return { ...fight, hit: (cause, more) => fight.hit(cause, 10, { attacker: fight.bo, ...more }).dealt };
  }

  // biome-ignore format: one row a line
  test.each([
    ['{}', 'player_attack', 0, 90],
    ['{}', 'magic', 0, 90],
    ['{bypassed_by:"#bypasses_shield"}', 'magic', 10, 100],
    ['{block_delay_seconds:1}', 'player_attack', 10, 100],
    ['{damage_reductions:[{base:1,factor:0.5}],item_damage:{threshold:3,base:1,factor:0.5}}', 'player_attack', 4, 96],
    ['{damage_reductions:[{type:"#is_projectile",base:0,factor:1}]}', 'player_attack', 10, 100],
  ])('%s against 10 of %s', (component, cause, dealt, left) => {
    const { hit, ada } = guarded(`stick[max_damage=100,blocks_attacks=${component}]`);
    expect([hit(cause), ada.equipment.offhand.durability]).toEqual([dealt, left]);
  });

  test('ends when the component is removed', () => {
    const { world, hit } = guarded('shield[!blocks_attacks]');
    world.advance(1);
    expect(hit('player_attack')).toBe(10);
  });

  test("is disabled for the weapon's seconds, times its own scale", () => {
    const [weapon, offhand] = [
      'stick[weapon={disable_blocking_for_seconds:3}]',
      'stick[blocks_attacks={disable_cooldown_scale:0.5}]',
    ];
    const { world, hit } = arena(
      { equipment: { offhand }, state: { blocking: true } },
      withItems(java(), [weapon, offhand]),
    );
    const disabled = heard(world, 'shieldDisabled');
    hit('player_attack', 2, { attacker: world.get('bo'), weapon });
    expect(disabled).toMatchObject([{ seconds: 1.5 }]);
  });
});

test('death protection has its own effects, and a totem can lose it', () => {
  const { hit, ada } = wearing({
    offhand:
      'feather[death_protection={death_effects:[{type:apply_effects,effects:[{id:strength,amplifier:2,duration:40}]}]}]',
  });
  hit('generic', 99);
  expect([ada.health, ada.equipment.offhand, effectsOf(ada)]).toEqual([1, null, ['strength 3']]);
  expect(wearing({ offhand: 'totem_of_undying[!death_protection]' }).hit('generic', 99).outcome).toBe('killed');
});

// biome-ignore format: one row a line
test.each([
  ['golden_apple[]', 14, ['poison 1', 'regeneration 2', 'absorption 1']],
  ['golden_apple[consumable={on_consume_effects:[{type:"minecraft:remove_effects",effects:poison}]}]', 14, []],
  ['stick[food={nutrition:3,saturation:1,effects:[{effect:{id:strength,duration:-1}},{effect:{id:wither,duration:9},probability:0}]}]', 13, ['poison 1', 'strength 1']],
  ['potion[potion_contents={custom_effects:[{id:resistance,amplifier:1b,duration:20}]}]', 10, ['poison 1', 'resistance 2']],
  ['potion[potion_contents=strong_turtle_master]', 10, ['poison 1', 'slowness 6', 'resistance 4']],
])('eating %s', (mainhand, food, effects) => {
  const { world, ada } = wearing({ mainhand });
  world.setStat(ada, 'food', 10);
  world.addEffect(ada, 'poison', { seconds: 9 });
  world.act(ada, 'eatHeld');
  expect([ada.value('food'), effectsOf(ada), ada.equipment.mainhand]).toEqual([food, effects, null]);
  expect(() => world.act(ada, 'eatHeld')).toThrow('the mainhand is empty');
});

test.each([
  ['strong_harming', 12],
  ['{custom_effects:[{id:instant_damage}]}', 6],
  ['{custom_effects:[{id:instant_damage,duration:200}]}', 6],
])('the instant effect of the potion %s acts once', (contents, lost) => {
  const { world, ada } = wearing({ mainhand: `potion[potion_contents=${contents}]` });
  world.setStat(ada, 'food', 10);
  world.act(ada, 'eatHeld');
  world.advance(2);
  expect(ada.health).toBe(20 - lost);
});

test('a custom name shows in a death message, and a damage type picks the cause', () => {
  const rules = withItems(java(), { wand: `stick[custom_name='{"text":"Old ","extra":["Tom"]}',damage_type=sting]` });
  const { world, told } = arena({ stats: { health: 1 } }, rules);
  world.equip('bo', 'mainhand', 'wand');
  expect(world.attack('bo', 'ada').hits[0].cause).toBe('sting');
  expect(told()).toContain('Old Tom');
});

test('a component that is not played is said when the item is used', () => {
  const { world } = arena({}, withItems(java(), { pike: 'stick[item_name=Pike,kinetic_weapon={}]' }));
  const warnings = heard(world, 'warning');
  world.equip('ada', 'mainhand', 'pike');
  expect(warnings).toMatchObject([{ text: 'Pike is played without its kinetic_weapon component.' }]);
});

test.each([
  ['iron_sword[enchantments={smiet:2}]', 'character 26: unknown enchantment "smiet". Did you mean "smite"?'],
  ['iron_sword[enchantment={smite:2}]', 'Did you mean "enchantments"?'],
  ['iron_swrod[]', 'Did you mean "iron_sword"?'],
  ['iron_sword[max_damage=lots]', 'character 23: expected a number'],
  ['iron_sword[weapon={item_damage_per_atack:2}]', 'Did you mean "item_damage_per_attack"?'],
  [withModifiers('stick', modifier('atack_damage', 1)), 'Did you mean "attack_damage"?'],
  ['iron_sword[max_damage=9', 'character 11: this is never closed'],
])('refuses %s', (text, words) => {
  expect(() => withItems(java(), [text])).toThrow(words);
});

test('other rules refuse such items', () => {
  expect(() => withItems(lce(), ['stick[]'])).toThrow('by its id alone');
});
