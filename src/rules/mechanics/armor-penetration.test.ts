import { armorPenetration } from 'scathe/mechanics';
import { expect, it } from 'vitest';
import { duel } from '../../../test/engine-helpers.ts';

it.each([
  [0, 14],
  [0.5, 18],
  [1, 22],
])('at %s, takes a hit of 22 through plate (2, then 30%%) to %s', (fraction, dealt) => {
  const { world, ada, bo } = duel({ steps: armorPenetration({ fraction }) });
  world.equip(bo, 'chest', 'plate_armor');
  expect(world.damage(bo, { amount: 22, attacker: ada }).dealt).toBeCloseTo(dealt, 9);
});

it('gets through any step, but never undoes a weakness', () => {
  const hide = { name: 'hide', filter: (hit) => (hit.amount *= hit.is('fire') ? 2 : 0.25) };
  const { world, ada, bo } = duel({ steps: [hide, ...armorPenetration({ fraction: 0.5, step: 'hide' })] });
  const dealt = ['physical', 'fire'].map((cause) => world.damage(bo, { cause, amount: 8, attacker: ada }).dealt);
  expect(dealt).toEqual([5, 16]);
});
