import { armorPenetration, criticalHits } from 'scathe/mechanics';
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

it.each(['stays', 'leaves'])('reads the stats of a caster who %s while the shot is in flight', (fate) => {
  const { world, ada, bo } = duel({
    stats: { crit: { max: 1 }, pierce: { max: 1 } },
    steps: [{ ...criticalHits({ chance: 'crit' }), before: 'armor' }, ...armorPenetration({ fraction: 'pierce' })],
    abilities: { shot: { flight: 1, do: [{ damage: { physical: 20 } }] } },
  });
  world.equip(bo, 'chest', 'plate_armor');
  world.learn(ada, 'shot');
  world.cast(ada, 'shot', { target: bo });
  if (fate === 'leaves') world.despawn(ada);
  world.advance(1);
  expect(100 - bo.health).toBeCloseTo(40, 9);
});
