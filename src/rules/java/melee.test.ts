import { attackCharge, attributeModifier, java } from 'scathe/java';
import { expect, test } from 'vitest';
import { arena, heard, STURDY } from './fixtures/arena.ts';

function armed(item, state = {}, rules = undefined) {
  const stage = arena(STURDY, rules);
  stage.world.equip(stage.bo, 'mainhand', item);
  stage.world.setState(stage.bo, state);
  return { ...stage, strike: () => stage.world.attack(stage.bo, stage.ada) };
}

test.each([
  [null, {}, 1],
  ['diamond_sword', {}, 7],
  ['diamond_sword', { falling: true }, 10.5],
  ['diamond_sword', { falling: true, sprinting: true }, 7],
  [{ item: 'diamond_sword', enchantments: { sharpness: 255 } }, {}, 135],
  [{ item: 'diamond_sword', enchantments: { smite: 5 } }, {}, 7],
  ['mace', { fallDistance: 10 }, 6 + 12 + 10 + 2],
])('%j with %j deals %d', (item, state, dealt) => {
  expect(armed(item, state).strike().dealt).toBe(dealt);
});

test('a hasty swing is no critical hit, and its enchantment counts by the charge alone', () => {
  const { world, bo, strike } = armed({ item: 'iron_sword', enchantments: { sharpness: 3 } }, { falling: true });
  world.act(bo, 'swing');
  world.advance(0.35);
  expect(attackCharge(bo)).toBeCloseTo(0.6);
  expect(strike().dealt).toBeCloseTo(6 * 0.488 + 2 * 0.6);
});

test('a mob needs no charge, and its blow is a mob attack', () => {
  const { world, ada, zombie } = arena();
  world.equip(zombie, 'mainhand', 'iron_sword');
  const hits = [world.attack(zombie, ada), world.attack(zombie, ada)].map(({ hits: [{ cause, raw }] }) => [cause, raw]);
  expect(hits).toEqual(Array(2).fill(['mob_attack', 8]));
});

test('attributes and effects apply to a weapon that only states its damage', () => {
  const rules = java().extend({ items: { scythe: { moves: { reap: { damage: { player_attack: 9 } } } } } });
  const { world, bo, strike } = armed('scythe', {}, rules);
  world.addEffect(bo, 'weakness');
  world.putModifier(bo, 'attack_damage', 'rage', attributeModifier('add_multiplied_total', 1));
  expect(strike().dealt).toBe((9 - 4) * 2);
});

test('a species’ own move deals what it says, plus Strength', () => {
  const moves = { bite: { damage: { mob_attack: 5 } } };
  const { world, ada, zombie } = arena(STURDY, java().extend({ species: { zombie: { moves } } }));
  const plain = world.attack(zombie, ada).dealt;
  world.addEffect(zombie, 'strength');
  world.advance(1);
  expect([plain, world.attack(zombie, ada).dealt]).toEqual([5, 8]);
});

test('a move that shoots gets no Strength, charge, critical hit, Sharpness or Fire Aspect', () => {
  const rules = java().extend({ items: { bow: { moves: { shoot: { damage: { arrow: 6 } } } } } });
  const bow = { item: 'bow', enchantments: { sharpness: 5, fire_aspect: 1 } };
  const { world, ada, bo, strike } = armed(bow, { falling: true }, rules);
  world.addEffect(bo, 'strength');
  world.act(bo, 'swing');
  expect([strike().dealt, ada.state.onFire]).toEqual([6, false]);
});

test('a smash spends the fall', () => {
  const { world, strike } = armed('mace', { fallDistance: 3 });
  const smash = strike().dealt;
  world.advance(2);
  expect([smash, strike().dealt]).toEqual([6 + 12, 6]);
});

test('a sprint and Knockback push further, Fire Aspect burns, and the swing has its costs', () => {
  const axe = { item: 'iron_axe', enchantments: { knockback: 2, fire_aspect: 1 } };
  const { world, ada, bo, strike } = armed(axe, { sprinting: true });
  const pushes = heard(world, 'knockback');
  strike();
  expect(pushes.map(({ strength }) => strength)).toEqual([0.4, 1.5]);
  expect([ada.state.onFire, bo.state.sprinting]).toEqual([true, false]);
  expect([bo.equipment.mainhand.durability, bo.value('exhaustion')]).toEqual([248, 0.1]);
});

test('attributes stay in their ranges, and a misspelt operation is named', () => {
  const { world, ada } = arena();
  for (const stat of ['armor', 'health']) world.putModifier(ada, stat, 'huge', attributeModifier('add_value', 5000));
  expect([ada.value('armor'), ada.max('health')]).toEqual([30, 1024]);
  expect(() => attributeModifier('add_valu', 1)).toThrow('Did you mean "add_value"?');
});

test.each([
  ['its moves', { moves: { attack: { damage: { player_attack: 12 } } } }, 12],
  ['its modifier', { modifiers: [{ stat: 'attack_damage', add: 19 }] }, 20],
])('a built-in weapon follows a change to %s, with Strength on top', (_, change, damage) => {
  const { world, bo, strike } = armed('diamond_sword', {}, java().extend({ items: { diamond_sword: change } }));
  world.addEffect(bo, 'strength');
  expect(strike().dealt).toBe(damage + 3);
});
