import { dodge, lifesteal } from 'scathe/mechanics';
import { expect, it } from 'vitest';
import { duel } from '../../../test/engine-helpers.ts';

it.each([
  [25, 'dodge: chance must be a number from 0 to 1, a stat, a formula or a function, not 25. Write 25% as 0.25.'],
  [-0.1, 'not -0.1'],
  [Number.NaN, 'not NaN'],
  [undefined, 'not undefined'],
])('refuses the constant %s at once', (chance, message) => {
  expect(() => dodge({ chance })).toThrow(message);
});

it.each([
  ['a constant', 0.5, 60],
  ['a stat', 'leech', 55],
  ['a formula', 'leech + hit.dealt / 80', 60],
  ['a function', (entity) => entity.value('leech') * 4, 70],
  ['a function that goes below the range', () => -1, 50],
])('takes %s', (_name, fraction, health) => {
  const { world, ada, bo } = duel({ stats: { leech: { max: 0.25 } }, steps: [lifesteal({ fraction })] });
  world.setStat(ada, 'health', 50);
  world.damage(bo, { amount: 20, attacker: ada });
  expect(ada.health).toBe(health);
});

it('names the option whose function gives no number', () => {
  const { world, ada, bo } = duel({ steps: [dodge({ chance: (entity) => entity.data?.agility })] });
  expect(() => world.damage(bo, { amount: 20, attacker: ada })).toThrow(/^dodge: chance: .*undefined/);
});
