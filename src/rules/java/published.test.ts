import { expect, test } from 'vitest';
import { PLAY } from './fixtures/published.ts';

const protection = Array(4).fill('protection 4');
const twice = (operation) => [2, 4].map((amount) => ({ operation, amount }));

// From the Minecraft Wiki's pages "Damage", "Armor", "Breach" and "Attribute", to the digits that they print.
// biome-ignore format: one row a line
const CASES = [
  ['java-armor', { armor: 1, toughness: 0, damage: 4 }, '3.97'],
  ['java-armor', { armor: 20, toughness: 0, damage: 18 }, '10.08'],
  ['java-toughness', { toughness: 0 }, '2.0000'],
  ['java-toughness', { toughness: 9 }, '0.9412'],
  ['java-attack-cooldown', { item: 'sword', ticksSinceAttack: 4 }, '30.37'],
  ['java-attack-cooldown', { item: 'pickaxe', ticksSinceAttack: 0 }, '20.07'],
  ['java-attack-cooldown', { item: 'other', ticksSinceAttack: 4 }, '84.80'],
  ['java-difficulty', { normalDamage: 2, difficulty: 'easy' }, '2.0'],
  ['java-difficulty', { normalDamage: 85, difficulty: 'easy' }, '43.5'],
  ['java-difficulty', { normalDamage: 3, difficulty: 'hard' }, '4.5'],
  ['java-epf', { enchantment: 'fire_protection', level: 3 }, '6.0'],
  ['java-epf', { enchantment: 'feather_falling', level: 4 }, '12.0'],
  ['java-epf', { pieces: Array(4).fill('protection 5') }, '20.0'],
  ['java-attributes', { base: 3, modifiers: twice('add_value') }, '9.0'],
  ['java-attributes', { base: 3, modifiers: twice('add_multiplied_base') }, '21.0'],
  ['java-attributes', { base: 3, modifiers: twice('add_multiplied_total') }, '45.0'],
  ['java-examples', { kind: 'melee', weapon: 10, strengthLevel: 2, critical: true, enchantment: 'smite 5', target: 'undead' }, '36.5'],
  ['java-examples', { kind: 'melee', weapon: 10, strengthLevel: 2, critical: true, enchantment: 'sharpness 5' }, '27.0'],
  ['java-examples', { kind: 'mitigation', damage: 27, armor: 20, toughness: 12, pieces: protection }, '4.044'],
  ['java-examples', { kind: 'cooldown', firstHit: 7, secondHit: 12 }, '5.0'],
  ['java-examples', { kind: 'fall', blocks: 5 }, '2.0'],
  ['java-examples', { kind: 'fall', blocks: 5, jumpBoostLevel: 2 }, '3.0'],
  ['java-examples', { kind: 'anvil', blocks: 4 }, '6.0'],
  ['java-examples', { kind: 'stalactite', blocks: 4 }, '18.0'],
  ['java-examples', { kind: 'instantDamage', level: 2 }, '12.0'],
  ['java-examples', { kind: 'interval', effect: 'poison', level: 1 }, '25.0'],
  ['java-examples', { kind: 'breach', armorReductionPercent: 50, level: 1 }, '35.0'],
];

test.each(CASES)('%s %j is %s', (kind, inputs, printed) => {
  expect(PLAY[kind](inputs).toFixed(printed.split('.')[1].length)).toBe(printed);
});
