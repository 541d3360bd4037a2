import { basic, blankRules, createWorld } from 'scathe';
import { expect, it } from 'vitest';

it('leaves the rules that it extends as they were', () => {
  const tough = basic().extend({ stats: { health: { max: 200 } } });
  expect([tough, basic()].map((rules) => createWorld({ rules }).spawn().health)).toEqual([200, 100]);
  expect(tough.stats.get('health').shared).toBe(true);
});

it('places, replaces and removes steps', () => {
  const rules = basic().extend({
    steps: [
      { name: 'a', after: 'invulnerable' },
      { name: 'b', after: 'invulnerable' },
      { name: 'c', before: 'armor' },
      { name: 'plating', replaces: 'armor' },
      { name: 'last' },
    ],
    remove: { steps: ['spawn-protection'] },
  });
  expect(rules.order()).toEqual(['invulnerable', 'a', 'b', 'c', 'plating', 'last']);
});

it.each([
  [{ steps: [{ name: 'armor' }] }, 'there is already a step "armor"', ['steps', 0]],
  [{ steps: [{ name: 'x', before: 'armour' }] }, 'Did you mean "armor"?', ['steps', 0, 'before']],
  [{ causes: { a: { parent: 'b' }, b: { parent: 'a' } } }, 'parent cycle: a → b → a', ['causes', 'b', 'parent']],
  [
    { items: { x: { resistances: { fyre: { flat: 1 } } } } },
    'Did you mean "fire"?',
    ['items', 'x', 'resistances', 'fyre'],
  ],
  [{ stats: { x: { min: 5, max: 1 } } }, 'stats.x.max must be 5 or more, not 1', ['stats', 'x', 'max']],
  [{ effects: { x: { pulse: { every: 0 } } } }, 'must be 0.001 or more', ['effects', 'x', 'pulse', 'every']],
  [{ efects: {} }, 'Did you mean "effects"?', ['efects']],
])('says what is wrong and where: %j', (content, message, path) => {
  expect(() => basic().extend(content)).toThrow(
    expect.objectContaining({ message: expect.stringContaining(message), path }),
  );
});

it('lets a pack replace whole definitions and defaults, but not a chosen option', () => {
  const content = {
    items: { helmet: { slot: 'head' } },
    options: { spawnProtection: { initial: 9 }, dropItems: { initial: true } },
  };
  const rules = basic({ spawnProtection: 1 }).withPack({ name: 'test', content: () => content });
  expect([rules.items.get('helmet').durability, rules.options]).toEqual([
    null,
    { spawnProtection: 1, dropItems: true },
  ]);
});

it('checks ids and options at run time', () => {
  expect([basic().id('item', 'Plate_Armor'), basic().find('cause', 'constructor')]).toEqual(['plate_armor', undefined]);
  expect(() => basic().id('cause', 'fier')).toThrow('unknown cause "fier". Did you mean "fire"?');
  expect(() => basic({ dropItem: true })).toThrow('unknown option "dropItem". Did you mean "dropItems"?');
  expect(() => createWorld({ rules: basic })).toThrow('call its function');
});

it('says what blank rules still need', () => {
  expect(() => blankRules().extend({ stats: { health: { max: 1 } } })).toThrow('name another in settings.defaultCause');
});
