// A field that bears on a fight is played, or is named as not played.
import { java } from 'scathe/java';
import { checkSources, loadSources, withItems } from 'scathe/packs';
import { describe, expect, test } from 'vitest';
import { arena, heard } from '../../../rules/java/fixtures/arena.ts';
import { pack, together } from '../fixtures/packs.ts';

const META = { 'pack.mcmeta': {} };
const loot = (name, ...functions) => ({
  ...META,
  'data/my/loot_table/a.json': { pools: [{ rolls: 1, entries: [{ type: 'item', name, functions }] }] },
});
const command = (line) => ({ ...META, 'data/my/function/a.mcfunction': line });
const reasons = async (files) => (await loadSources([pack(files)])).coverage.leftOut.map(({ reason }) => reason);
const made = (table) => [...table.values()].filter(({ id }) => id.includes(':'));

async function eaten(files) {
  const rules = await together(files);
  const { world, ada } = arena({ equipment: { mainhand: made(rules.items)[0].id } }, rules);
  world.act(ada, 'eatHeld');
  return ada.effects.map(({ id, level, secondsLeft }) => [id, level, secondsLeft]);
}

describe('a meal', () => {
  const custom = {
    function: 'set_components',
    components: { potion_contents: { custom_effects: [{ id: 'speed', duration: 40 }] } },
  };
  const strength = ['strength', 2, 90];
  const brewed = { id: 'potion', components: { potion_contents: 'strong_strength' } };
  const trade = { gives: 'potion', given_item_modifier: { type: 'set_potion', id: 'strong_strength' } };

  // biome-ignore format: one row a line
  test.each([
    ['set_potion', loot('potion', { function: 'set_potion', id: 'minecraft:strong_strength' }), [strength]],
    ['set_potion after custom effects', loot('potion', custom, { function: 'set_potion', id: 'strong_strength' }), [strength, ['speed', 1, 2]]],
    ['a potion in an apple', command('give @s apple[potion_contents={potion:strong_strength}]'), [strength]],
    ['a brewing recipe', { ...META, 'data/my/recipe/a.json': { type: 'brewing', output: brewed } }, [strength]],
    ['a trade of 26.3', { ...META, 'data/my/villager_trade/a.json': trade }, [strength]],
    ['set_stew_effect', loot('suspicious_stew', { function: 'set_stew_effect', effects: [{ type: 'wither', duration: 7 }] }), [['wither', 1, 7]]],
    ['a stew', command('give @s suspicious_stew[suspicious_stew_effects=[{id:wither}]]'), [['wither', 1, 8]]],
  ])('has the effects of %s', async (_what, files, effects) => {
    expect(await eaten(files)).toEqual(effects);
  });
});

test.each([
  [loot('potion', { type: 'set_random_potion' }), 'with a figure that is rolled or worked out in play'],
  [
    command('give @s apple[potion_contents={custom_effects:[{id:speed,hidden_effect:{id:speed}}]}]'),
    'with a hidden_effect',
  ],
  [
    loot('bundle', { function: 'modify_contents', modifier: { function: 'set_enchantments' } }),
    'changed, not made, by the pack',
  ],
  [command('summon creeper ~ ~ ~ {powered:1b}'), 'changed only in its blast'],
])('%j is listed as left out', async (files, reason) => {
  expect(await reasons(files)).toContain(reason);
});

test.each([
  [command('give @s iron_sword[attack_range={max_reach:9}]'), 'its attack_range component'],
  [command('give @s iron_sword[max_damage=9,use_cooldown={seconds:9}]'), 'its use_cooldown component'],
  [command('give @s iron_spear[piercing_weapon={dismounts:true}]'), 'the dismounting'],
  [command('give @s stone[equippable={slot:head,allowed_entities:zombie}]'), 'who may wear it'],
  [loot('iron_sword', { function: 'set_enchantments' }, { function: 'set_sharpness' }), 'the function set_sharpness'],
  [command('summon creeper ~ ~ ~ {Health:9f,ExplosionRadius:6b}'), 'its blast'],
  [command('summon rabbit ~ ~ ~ {Health:1f,RabbitType:99}'), 'killer bunny'],
  [command('summon zombie ~ ~ ~ {Health:9f,NoAI:1b,Fire:-1s}'), 'without its NoAI, which keeps it from attacking.'],
])('%j says what it is played without', async (files, words) => {
  const { items, species } = await together(files);
  expect([...made(items), ...made(species)]).toMatchObject([{ def: { caveat: expect.stringContaining(words) } }]);
});

test('a weapon that only needs a full charge is gear', async () => {
  const { items } = await together(command('give @s iron_sword[minimum_attack_charge=1]'));
  expect(made(items)).toMatchObject([{ def: { moves: { attack: { data: { minCharge: 1 } } } } }]);
});

test.each([
  ['true', ['hit', 'bonus']],
  ['false', []],
])('a jab with deals_knockback %s pushes by %j', (flag, expected) => {
  const mainhand = `iron_spear[piercing_weapon={deals_knockback:${flag}},enchantments={knockback:1}]`;
  const { world, ada, bo } = arena({ equipment: { mainhand } }, withItems(java(), [mainhand]));
  const pushes = heard(world, 'knockback');
  expect(world.attack(ada, bo).dealt).toBeGreaterThan(0);
  expect(pushes.map(({ reason }) => reason)).toEqual(expected);
});

test.each([
  ["{'text': 'Shiv'}", 'Shiv'],
  ['[{text:Old},{text:" Shiv"}]', 'Old Shiv'],
  ['[Rare]', '[Rare]'],
  ['[Tier: 2] Shiv', '[Tier: 2] Shiv'],
])('the name %s is %s', async (item_name, name) => {
  const result = { id: 'iron_sword', components: { item_name, max_damage: 30 } };
  expect(made((await together({ ...META, 'data/my/recipe/a.json': { result } })).items)).toMatchObject([{ name }]);
});

test('a component that is like none of the game is a warning', async () => {
  expect((await checkSources([pack(command('give @s stick[remarks=checked]'))])).findings).toMatchObject([
    { severity: 'warning', code: 'unknown-field', message: 'unknown component "remarks".' },
  ]);
});
