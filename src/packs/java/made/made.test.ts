import { createWorld } from 'scathe';
import { java } from 'scathe/java';
import { checkPacks, checkSources, loadSources } from 'scathe/packs';
import { describe, expect, test } from 'vitest';
import { itemTag, lang, oneByOne, pack, together, type } from '../fixtures/packs.ts';

const META = { 'pack.mcmeta': {} };
const damage = (amount) => ({ type: 'attack_damage', id: 'my:damage', amount, operation: 'add_value' });
const strong = (amount, more) => ({ 'minecraft:attribute_modifiers': [damage(amount)], ...more });
const recipe = (components, name = 'a', id = 'minecraft:iron_sword') => ({
  [`data/my/recipe/${name}.json`]: { result: { id, components } },
});
const commands = (...lines) => ({ 'data/my/function/a.mcfunction': lines.join('\n') });
const entry = (name, ...functions) => ({ type: 'item', name, functions });
const loot = (entries, more, name = 'a') => ({
  [`data/my/loot_table/${name}.json`]: { pools: [{ entries, ...more }] },
});
const setDamage = (amount, more, slot = 'mainhand') => ({
  function: 'minecraft:set_attributes',
  modifiers: [{ attribute: 'attack_damage', id: 'my:loot', amount, operation: 'add_value', slot }],
  ...more,
});

/** What each of the pack's items deals in a player's hand, and the reasons for all that is left out. */
async function read(files) {
  const loaded = await loadSources([pack({ ...META, ...files })]);
  const rules = java().withPack(loaded);
  const world = createWorld({ rules });
  const dealt = (mainhand) =>
    world.attack(world.spawn({ kind: 'player', equipment: { mainhand } }), world.spawn({ species: 'cow' })).hits[0].raw;
  const own = (table) => [...rules[table].keys()].filter((id) => !java()[table].has(id));
  const leftOut = loaded.coverage.leftOut.flatMap(({ kind, reason }) =>
    kind.endsWith(' file') ? [] : `${kind} ${reason}`,
  );
  return {
    world,
    rules,
    leftOut,
    items: Object.fromEntries(own('items').map((id) => [id, dealt(id)])),
    mobs: own('species'),
  };
}

// biome-ignore format: one row a line
test.each([
  [recipe(strong(19, { item_name: 'Cleaver' })), { 'my:cleaver': 20 }],
  [recipe({ item_name: 'Wand' }), {}],
  [{ 'data/minecraft/recipe/iron_sword.json': { result: { id: 'iron_sword', components: strong(3) } } }, { 'recipe/iron_sword': 4 }],
  [loot([{ type: 'alternatives', children: [entry('bone', setDamage(2)), entry('stick', { function: 'set_components', components: strong(3) })] }]), { 'my:a/bone': 3, 'my:a/stick': 4 }],
  [loot([entry('iron_sword')], { functions: [setDamage({ type: 'constant', value: 2 }, { replace: false })] }), { 'my:a': 8 }],
  [loot([entry('iron_sword', ...[1, 2].map((sharpness) => ({ function: 'set_enchantments', enchantments: { sharpness }, add: true })))]), { 'my:a': 8 }],
  [loot([{ type: 'item', name: 'bone', modifier: { ...setDamage(2), function: undefined, type: 'set_attributes' } }]), { 'my:a': 3 }],
  [loot([entry('book', { function: 'set_enchantments', enchantments: { smite: 1 } }), entry('iron_sword', { function: 'enchant_randomly' })]), {}],
  [{ ...loot([{ type: 'loot_table', value: 'my:b', functions: [setDamage(5)] }]), ...loot([entry('bone')], {}, 'b') }, { 'my:a': 6 }],
  [commands('give @p[tag=a, name="b c"] minecraft:iron_sword[max_damage=9] 1'), { 'my:a/iron_sword': 6 }],
  [commands('$execute as $(who) run give @s stick[item_name="a run b", \\\r\n  enchantments={sharpness:1}]'), { 'my:a_run_b': 2 }],
  [commands('item replace entity @s weapon with bone[weapon={}]', 'return run summon item ~ ~ ~ {Item:{id:stick,components:{weapon:{}}}}'), { 'my:a/bone': 1, 'my:a/stick': 1 }],
  [commands('summon villager ~ ~ ~ {Offers:{Recipes:[{buy:{id:bone,components:{weapon:{}}},sell:{id:stick,components:{weapon:{}}}}]}}'), { 'my:a/stick': 1 }],
  [commands('# give @p iron_sword[\\', 'give @p iron_sword[max_damage=9]', 'say give me bone[weapon={}]'), {}],
  [commands('execute if items entity @s weapon *[max_damage=9] run say hi', 'loot spawn ~ ~ ~ mine ~ ~ ~ iron_pickaxe[enchantments={silk_touch:1}]'), {}],
  [commands('summon armor_stand ~ ~ ~ {equipment:{}}', 'summon zombie ~ ~ ~ {Tags:["a"]}'), {}],
  [commands('give @p iron_sword[enchantments={sharpness:0,smite:1}]', 'give @p bone[enchantments={smite:0}]'), { 'my:a/iron_sword': 6 }],
  [loot([entry('iron_sword', { function: 'set_enchantments', enchantments: { sharpness: 0 } })]), { 'my:a': 6 }],
  [commands('give @p iron_axe[unbreakable={}]', 'give @p bone[unbreakable={}]'), { 'my:a/iron_axe': 9 }],
  [commands('give @p chest[container=[{slot:0,item:{id:bone,components:{weapon:{}}}}]]'), { 'my:a/bone': 1 }],
  [commands('fill 0 0 0 1 1 1 chest{Items:[{id:bone,components:{weapon:{}}}]} replace air'), { 'my:a/bone': 1 }],
  [loot([entry('chest', { function: 'set_contents', type: 'chest', entries: [entry('bone', setDamage(2))] })]), { 'my:a/bone': 3 }],
  [{ 'data/my/villager_trade/a.json': { wants: { id: 'bone', components: strong(1) }, gives: { id: 'stick' }, given_item_modifiers: [setDamage(4)] } }, { 'my:a': 5 }],
])('finds the gear in %j', async (files, items) => {
  expect(await read(files)).toEqual(expect.objectContaining({ items, mobs: [], leftOut: [] }));
});

// biome-ignore format: one row a line
test.each([
  [loot([entry('bone', setDamage({ min: 1, max: 2 }))]), /item .*rolled/],
  [loot([entry('bone', setDamage(1, {}, ['head', 'feet']))]), /item .*rolled/],
  [loot([entry('bone', setDamage(1, { conditions: [{ condition: 'random_chance', chance: 0.5 }] }))]), /under a condition/],
  [loot([entry('bone', { function: 'set_nbt', tag: '{Enchantments:[]}' })]), /before 1.21/],
  [loot([{ type: 'loot_table', value: 'my:a', functions: [setDamage(5)] }]), /changed, not made/],
  [{ 'data/my/item_modifier/a.json': [setDamage(1)] }, /changed, not made/],
  [recipe(strong(1), 'a', 'mod:sabre'), /own figures are unknown/],
  [recipe(strong('lots')), /with a fault/],
  [commands('$give @s stick[enchantments={smite:$(n)}]'), /item .*macro/],
  [commands('$summon zombie ~ ~ ~ {Health:$(n)}'), /mob .*macro/],
  [commands('give @s stick{Enchantments:[{id:"smite",lvl:1}]}'), /item .*before 1.21/],
  [commands('summon zombie ~ ~ ~ {Attributes:[{Name:"generic.max_health",Base:40}]}'), /mob .*before 1.21/],
  [commands('give @s stick[max_damage=9'), /with a fault/],
  [commands('give @s iron_swrod[max_damage=9]'), /item with a fault/],
  [commands('give @s ruby_sword[max_damage=9]'), /item .*own figures are unknown/],
  [commands('summon grue ~ ~ ~ {Health:9}'), /mob .*own figures are unknown/],
  [commands('$setblock ~ ~ ~ spawner{SpawnData:{entity:{id:zombie,Health:$(n)}}}'), /mob .*macro/],
  [commands('execute as @n run attribute @s minecraft:max_health base set 90', 'attribute @s scale base set 2', 'attribute @s armor base get'), /command changing figures/],
  [commands('data merge entity @n {NoAI:1b,Health:90f}', 'data get entity @s Health'), /command changing figures/],
  [{ 'data/my/structure/a.nbt': '' }, /structure not searched/],
])('lists, and does not guess at, %j', async (files, reason) => {
  expect(await read(files)).toEqual(expect.objectContaining({ items: {}, mobs: [], leftOut: [expect.stringMatching(reason)] }));
});

test('items that are the same merge, and those that only share a name do not', async () => {
  const give = (amount) =>
    `give @p iron_sword[item_name='"Cleaver"',lore=[],attribute_modifiers=${JSON.stringify([damage(amount)])}]`;
  const { items } = await read({ ...commands(give(19), give(9)), ...recipe(strong(19, { item_name: 'Cleaver' })) });
  expect(items).toEqual({ 'my:cleaver': 20, 'my:cleaver/a': 10 });
});

test('a translated name keeps one id in every language', async () => {
  const key = 'gear.my.ice_axe';
  const files = {
    ...recipe(strong(1, { item_name: { translate: key } })),
    ...lang({ [key]: 'Frostbite' }),
    ...lang({ [key]: 'Eisaxt' }, 'de_de'),
  };
  const { rules } = await read(files);
  expect([rules.items.get('my:ice_axe').name, rules.format({ key, args: {} }, 'de-DE')]).toEqual([
    'Frostbite',
    'Eisaxt',
  ]);
});

test('the pieces of a suit get the name of the suit, where their keys end in the piece', async () => {
  const give = (suit, piece) => `give @p iron_${piece}[max_damage=9,item_name={translate:"item.my.${suit}.${piece}"}]`;
  const { items } = await read(commands(give('ice_armor', 'boots'), give('ash', 'boots'), give('ash', 'helmet')));
  expect(Object.keys(items)).toEqual(['my:ice_boots', 'my:ash_boots', 'my:ash_helmet']);
});

test('loot comes with its wear, or says that it does not', async () => {
  const worn = (damage, name) =>
    loot([entry('iron_sword', setDamage(1), { function: 'set_damage', damage })], {}, name);
  const { world, rules } = await read({ ...worn(0.1, 'a'), ...worn({ min: 0.1, max: 0.5 }, 'b') });
  expect(world.spawn({ equipment: { mainhand: 'my:a' } }).equipment.mainhand.durability).toBe(25);
  expect(rules.items.get('my:b').def.caveat).toContain('the wear that it comes with');
});

const HUSK = { id: 'husk', CustomName: 'Guard', attributes: [{ id: 'max_health', base: 70 }] };

// biome-ignore format: one row a line
test.each([
  [commands(`setblock ~ ~ ~ spawner{SpawnPotentials:[{weight:1,data:{entity:${JSON.stringify(HUSK)}}}]}`), undefined],
  [commands(`data merge block ~ ~ ~ {SpawnData:{entity:${JSON.stringify(HUSK)}}}`), undefined],
  [commands(`give @p husk_spawn_egg[entity_data=${JSON.stringify(HUSK)}]`), 'spawn egg'],
  [loot([entry('husk_spawn_egg', { function: 'set_components', components: { 'minecraft:entity_data': HUSK } })]), 'spawn egg'],
  [{ 'data/my/trial_spawner/a.json': { spawn_potentials: [{ data: { entity: HUSK, equipment: { loot_table: 'my:a' } } }] } }, 'loot table'],
])('finds the mob in %j', async (files, lacks) => {
  const { world, rules } = await read(files);
  expect(world.spawn({ species: 'my:guard' }).health).toBe(70);
  expect(rules.species.get('my:guard').def.caveat).toEqual(lacks && expect.stringContaining(lacks));
});

test.each([together, oneByOne])('gear has the tags of the item that it is made of', async (load) => {
  const rules = await load(
    { ...META, ...recipe(strong(1), 'a', 'bone'), ...itemTag('my:old', ['bone']) },
    { ...META, ...itemTag('my:white', ['bone']) },
  );
  expect([...rules.items.get('my:a').tags].sort()).toEqual(['my:old', 'my:white', 'weapon']);
});

test('what a played item lacks is its caveat', async () => {
  const steps = [
    { function: 'set_components', components: strong(1, { enchantments: { 'other:zing': 1 } }) },
    { function: 'enchant_randomly' },
  ];
  const { rules } = await read(loot([entry('bone', ...steps)]));
  expect(rules.items.get('my:a').def.caveat).toMatch(/without its random enchantments, the enchantment other:zing/);
});

describe('a summoned mob', () => {
  const summoned = async (command) => {
    const { world, mobs } = await read(commands(command));
    return world.spawn({ species: mobs[0] });
  };

  test('has its own figures, gear and effects, and the tags of its kind', async () => {
    const mob = await summoned(
      'execute at @p run summon zombie ~ ~1 ~ {CustomName:"Sexton",Health:50f,active_effects:[{id:strength,duration:-1}],' +
        'attributes:[{id:"minecraft:max_health",base:60},{id:armor,modifiers:[{id:a,amount:1,operation:add_value}]}],' +
        'equipment:{mainhand:{id:iron_sword,components:{enchantments:{sharpness:1}}},head:{id:iron_helmet},chest:{id:white_banner}}}',
    );
    expect([mob.species, mob.health, mob.max('health'), mob.value('armor'), mob.hasTag('undead')]).toEqual([
      'my:sexton',
      50,
      60,
      5,
      true,
    ]);
    // 3 of its own, 5 for the sword, 3 for Strength and 1 for Sharpness.
    expect(mob.world.attack(mob, mob.world.spawn({ species: 'cow' })).hits[0].raw).toBe(12);
  });

  test.each([
    ['summon zombie ~ ~ ~ {Health:40f}', 20, 2],
    ['summon marker ~ ~ ~ {Passengers:[{id:"husk",attributes:[{id:"generic.max_health",base:9}]}]}', 9, 2],
    ['summon skeleton ~ ~ ~ {ArmorItems:[{id:iron_boots},{},{id:iron_chestplate},{}]}', 20, 8],
    ['summon magma_cube ~ ~ ~ {Size:1,active_effects:[]}', 4, 6],
    ['summon zombie ~ ~ ~ {Health:36f,active_effects:[{id:health_boost,amplifier:4,duration:-1}]}', 36, 2],
    ['summon horse ~ ~ ~ {Health:40f}', 40, 0],
  ])('%s has %d health and %d armor', async (command, health, armor) => {
    const mob = await summoned(command);
    expect([mob.health, mob.value('armor')]).toEqual([health, armor]);
  });

  test('is a baby if it says so, and has a caveat only where one still holds', async () => {
    const mobs = ['zombie ~ ~ ~ {IsBaby:1b,', 'horse ~ ~ ~ {', 'wolf ~ ~ ~ {Owner:[I;1,2,3,4],'];
    const [baby, horse, wolf] = await Promise.all(mobs.map((start) => summoned(`summon ${start}Health:5f}`)));
    const caveatOf = ({ world, species }) => world.rules.species.get(species).def.caveat;
    expect([baby.state.baby, caveatOf(horse), caveatOf(wolf)]).toEqual([
      true,
      undefined,
      expect.stringContaining('taming'),
    ]);
  });

  test('does not get back what it lost when it moves to another world', async () => {
    const mob = await summoned('summon zombie ~ ~ ~ {equipment:{head:{id:iron_helmet}}}');
    mob.world.equip(mob, 'head', null);
    expect(
      createWorld({ rules: mob.world.rules }).importEntity(mob.world.exportEntity(mob)).entity.equipment.head,
    ).toBeNull();
  });
});

describe('a check', () => {
  const findingsOf = async (files) => (await checkSources([pack({ ...META, ...files })])).findings;

  // biome-ignore format: one row a line
  test.each([
    ['give @p stick[enchantments={smiet:1}]', 'smiet', 'error unknown-id', '"smite"'],
    ['give @p stick[enchantments={"other:zing":1}]', '"other', 'warning unknown-id', 'the one that has it'],
    ['give @p stick[attribute_modifiers=[{type:armour,id:a,amount:1,operation:add_value}]]', 'armour', 'error unknown-id', '"armor"'],
    ['give @p stick[attribute_modifiers=[{type:armor,id:a,amount:1,operation:add}]]', 'add}', 'error bad-value', 'add_value'],
    ['give @p stick[attribute_modifiers=[{type:armor,amount:1,operation:add_value}]]', '{type', 'error missing-field', 'Add it'],
    ['give @p stick[attribute_modifiers=[{type:armor,id:a,amount:1,operation:add_value,slots:head}]]', 'slots', 'warning unknown-field', '"slot"'],
    ['give @p stick[blocks_attacks={bypassed_by:"#is_fir"}]', '"#is_fir', 'error unknown-id', '"#is_fire"'],
    ['give @p stick[max_damge=9]', 'max_damge', 'error unknown-field', '"max_damage"'],
    ['summon zombie ~ ~ ~ {active_effects:[{id:strenght}]}', 'strenght', 'error unknown-id', '"strength"'],
    ['summon zombie ~ ~ ~ {health:10}', 'health', 'warning unknown-field', '"Health"'],
    ['summon zombie ~ ~ ~ {Health:40}', '40', 'warning no-effect', 'max_health'],
    ['summon zombie ~ ~ ~ {equipment:{helmet:{}}}', 'helmet', 'error unknown-field', 'head'],
    ['summon zombie ~ ~ ~ {equipment:{head:{id:minecraft:stone}}}', ':stone', 'error syntax', 'quotes'],
    ['give @p iron_swrod[max_damage=9]', 'iron_swrod', 'error unknown-id', '"iron_sword"'],
    ['summon zombi ~ ~ ~ {Health:9}', '{', 'error unknown-id', '"zombie"'],
    ['summon zombie ~ ~ ~ {AbsorptionAmount:8}', '8', 'warning no-effect', 'max_absorption'],
  ])('places the fault of %s', async (command, at, kind, remedy) => {
    const [severity, code] = kind.split(' ');
    expect(await findingsOf(commands('say hi', `  ${command}`))).toMatchObject([
      { severity, code, line: 2, column: command.indexOf(at) + 3, remedy: expect.stringContaining(remedy) },
    ]);
  });

  test.each([
    'give @p potion[potion_contents={custom_effects:[{id:speed,amplifier:840}]}]',
    'summon zombie ~ ~ ~ {active_effects:[{id:speed,amplifier:840}]}',
  ])('raises no alarm at %s, and lists it as left out', async (command) => {
    const checked = await checkSources([pack({ ...META, ...commands(command) })]);
    expect(checked.findings).toEqual([]);
    expect(JSON.stringify(checked.coverage)).toContain('with an amplifier beyond 255');
  });

  test('places a fault on a continued line, and in JSON', async () => {
    const files = { ...commands('give @p stick[max_damage=9, \\', '    damage=x]'), ...recipe({ max_damage: 0 }) };
    expect(await findingsOf(files)).toMatchObject([
      { line: 2, column: 12 },
      { line: 5, field: 'result.components.max_damage' },
    ]);
  });

  test('sees the slash of a command that was copied from the chat', async () => {
    expect(await findingsOf(commands('/give @p stick[max_damage=9]'))).toMatchObject([
      { severity: 'error', line: 1, remedy: 'Take the slash off.' },
    ]);
  });

  test("sees that a suit's pieces share a modifier's id", async () => {
    const piece = (name) => recipe({ attribute_modifiers: [{ ...damage(2), type: 'armor' }] }, name, `iron_${name}`);
    expect(await findingsOf({ ...piece('boots'), ...piece('helmet') })).toMatchObject([{ code: 'duplicate-id' }]);
  });

  test("raises no alarm at a mod's ids, or at the example", async () => {
    const components = { 'mod:charge': 3, attribute_modifiers: [{ ...damage(1), type: 'mod:reach' }] };
    expect(await findingsOf(recipe(components))).toEqual([]);
    expect((await checkPacks(['examples/java/armory'])).findings).toEqual([]);
  });

  test('still counts and checks a file that makes nothing', async () => {
    const { findings, coverage } = await checkSources([
      pack({ ...META, 'data/my/recipe/a.json': '{', 'data/my/recipe/b.json': {} }),
    ]);
    expect(findings).toMatchObject([{ code: 'syntax', file: 'pack/data/my/recipe/a.json' }]);
    expect(coverage.leftOut).toMatchObject([{ kind: 'recipe file', count: 2 }]);
  });
});

test('a file of any depth loads', async () => {
  const deep = '['.repeat(100_000);
  const { leftOut } = await read({
    'data/my/loot_table/a.json': `{"components":${deep}`,
    ...commands(`give @p stick[weapon=${deep}`),
  });
  expect(leftOut).toEqual([expect.stringContaining('with a fault')]);
});

test('loot tables that multiply each other are refused', async () => {
  const refer = (at) => Array(9).fill({ type: 'loot_table', value: `my:t${at + 1}`, functions: [setDamage(1)] });
  const tables = Array.from({ length: 12 }, (_, at) => loot(refer(at), {}, `t${at}`));
  await expect(read(Object.assign({}, ...tables))).rejects.toThrow('which is the limit');
});

test("the game's own jar replaces nothing", async () => {
  const sharpness = { 'data/minecraft/enchantment/sharpness.json': { effects: {} } };
  const loaded = await loadSources([
    pack({ 'version.json': {}, ...type('generic_kill'), ...sharpness, ...recipe(strong(1)) }),
  ]);
  const { items, enchantments } = java().withPack(loaded);
  expect([loaded.coverage.leftOut, items.size]).toEqual([[], java().items.size]);
  expect(enchantments.get('sharpness').data).toEqual(java().enchantments.get('sharpness').data);
});
