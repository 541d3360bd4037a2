import { dodge } from 'scathe/mechanics';
import { expect, it } from 'vitest';
import { duel } from '../../../test/engine-helpers.ts';

it('avoids about as many strikes as the chance says', () => {
  const { world, ada } = duel({ steps: [dodge({ chance: 0.25 })] });
  const dummy = world.spawn({ stats: { health: { max: 2000 } } });
  for (let swing = 0; swing < 2000; swing++) world.damage(dummy, { amount: 1, attacker: ada });
  // 500 expected, with a standard deviation of 19.
  expect(Math.abs(dummy.health - 500)).toBeLessThan(60);
});

it('avoids the whole attack: its other causes, its effects, the wear and the credit', () => {
  const items = { brand: { moves: { cut: { damage: { physical: 9, fire: 9 }, effects: ['burn'] } } } };
  const { world, ada, bo } = duel({ items, steps: [dodge({ chance: 1 })] });
  world.equip(ada, 'mainhand', 'brand');
  world.equip(bo, 'head', 'helmet');
  expect(world.attack(ada, bo).hits).toMatchObject([{ outcome: 'negated', marks: { missed: 'dodge' } }]);
  expect([bo.health, bo.effects, bo.equipment.head.durability, world.contributors(bo)]).toEqual([100, [], 150, []]);
});

it('does not avoid hazards, pulses or the void', () => {
  const { world, ada, bo } = duel({ steps: [dodge({ chance: 1 })] });
  const sources = [{ cause: 'fall' }, { attacker: ada, effect: 'poison' }, { attacker: ada, cause: 'void' }];
  expect(sources.map((source) => world.damage(bo, { amount: 5, ...source }).dealt)).toEqual([5, 5, 5]);
});
