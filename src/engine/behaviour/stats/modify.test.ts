import { createWorld } from 'scathe';
import { expect, it } from 'vitest';
import { duel, expectRefused, throughJson } from '../../../../test/engine-helpers.ts';

const content = {
  stats: { mana: { max: 100 }, health: { max: 1000 } },
  effects: { hex: { seconds: 10, tags: ['curse'], pulse: { every: 1, damage: { magic: 10 } } } },
  abilities: {
    bolt: { tags: ['spell'], cost: { mana: 10 }, cast: 2, cooldown: 10, params: { radius: 4 } },
    jab: { cost: { mana: 10 }, do: [{ damage: { physical: 10 } }, { effect: 'hex' }] },
  },
};

function gifted(modifiers, level = 1) {
  const made = duel({ ...content, traits: { gift: { maxLevel: 3, modifiers, abilities: ['bolt', 'jab'] } } });
  made.world.setTrait(made.ada, 'gift', level);
  return made;
}

it("moves one tag's cost, cast time, cooldown and params, once for each level", () => {
  const moved = [
    { of: 'cost', add: -1 },
    { of: 'cast', add: -0.25 },
    { of: 'cooldown', percent: -10 },
    { of: 'radius', multiply: 1.5 },
  ];
  const { world, ada } = gifted(
    moved.map((each) => ({ ...each, ability: 'spell' })),
    2,
  );
  expect(world.ability(ada, 'bolt')).toMatchObject({
    cost: { mana: 8 },
    cast: 1.5,
    cooldown: 8,
    params: { radius: 9 },
  });
  expect(world.ability(ada, 'jab').cost).toEqual({ mana: 10 });
  world.cast(ada, 'bolt');
  world.advance(1.5);
  expect([ada.value('mana'), world.ability(ada, 'bolt').readyIn]).toEqual([92, 8]);
});

it('never takes a cost below nothing', () => {
  const { world, ada, bo } = gifted([{ of: 'cost', add: -50 }]);
  world.setStat(ada, 'mana', 5);
  world.cast(ada, 'jab', { target: bo });
  expect(ada.value('mana')).toBe(5);
});

it('moves the duration and the pulses of the effects that its holder applies', () => {
  const { world, ada, bo } = gifted([
    { of: 'seconds', effect: 'curse', percent: 20 },
    { of: 'damage', effect: 'hex', add: 1 },
  ]);
  world.cast(ada, 'jab', { target: bo });
  world.advance(60);
  expect(1000 - bo.health).toBe(10 + 12 * 11);
});

it('moves healing given and taken', () => {
  const { world, ada, bo } = gifted([
    { of: 'healing', percent: 50 },
    { of: 'healingTaken', multiply: 2, if: 'health.fraction < 0.5' },
  ]);
  for (const each of [ada, bo]) world.setStat(each, 'health', 480);
  const healed = (target, source) => world.heal(target, { amount: 10, source }).healed;
  expect([healed(bo, ada), healed(ada, ada), healed(ada, bo)]).toEqual([15, 30, 10]);
});

it('is named in the explanation of a hit that it moved', () => {
  const { world, ada, bo } = gifted([
    { of: 'damage', percent: 50 },
    { of: 'damage', causes: ['fire'], add: 100 },
  ]);
  world.equip(bo, 'mainhand', { item: 'sword', modifiers: [{ of: 'damageTaken', add: -3 }] });
  expect(world.damage(bo, { amount: 10, attacker: ada, explain: true }).steps.slice(0, 2)).toMatchObject([
    { name: 'gift', before: 10, after: 15 },
    { name: 'sword', before: 15, after: 12 },
  ]);
});

it('follows its condition on a stat', () => {
  const { world, ada } = gifted([{ stat: 'mana', add: 50, if: 'health.fraction < 0.5 || has(curse)' }]);
  const steps = [
    () => world.setStat(ada, 'health', 100),
    () => world.setStat(ada, 'health', 900),
    () => world.addEffect(ada, 'hex'),
    () => world.advance(10),
  ];
  expect(steps.map((step) => step() && ada.max('mana'))).toEqual([150, 100, 150, 100]);
});

it.each([
  [{ of: 'cooldwn', add: 1 }, 'Did you mean "cooldown"?'],
  [{ of: 'cast', ability: 'spel', add: 1 }, 'Did you mean "spell"?'],
  [{ of: 'cost', causes: ['fire'], add: 1 }, 'causes'],
  [{ stat: 'mana', ability: 'bolt', add: 1 }, '"ability" does nothing beside "stat"'],
  [{ stat: 'mana', add: 'secondsSinceHurt()' }, 'changes with time'],
])('refuses %j', (modifier, words) => expect(() => gifted([modifier])).toThrow(words));

it('keeps a trait through death, a save and an export, and drops it at level 0', () => {
  const { rules, world, ada } = gifted([{ stat: 'mana', add: 10 }], 3);
  world.kill(ada);
  world.respawn(ada);
  const twins = [
    createWorld({ rules, restore: throughJson(world.save()) }).get('ada'),
    createWorld({ rules }).importEntity(throughJson(world.exportEntity(ada))).entity,
  ];
  for (const each of [ada, ...twins]) expect([each.traits, each.max('mana')]).toEqual([{ gift: 3 }, 130]);
  expectRefused(world, () => world.setTrait(ada, 'gift', 4), '3');
  world.setTrait(ada, 'gift', 0);
  expect([ada.traits, ada.max('mana'), ada.abilities]).toEqual([{}, 100, []]);
});
