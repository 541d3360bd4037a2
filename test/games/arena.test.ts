import { expect, it } from 'vitest';
import { has, lost, play } from './play.ts';

it('every third hit', () => {
  const procs = [
    { on: 'hit', do: [{ effect: 'rings' }] },
    {
      on: 'hit',
      if: 'target.stacks(rings, self) == 3',
      do: [{ removeEffect: 'rings', own: true }, { damage: { fire: 25 } }],
    },
  ];
  const { world, ada, bo, join } = play(
    { effects: { rings: { overlap: 'count', per: 'source' } }, traits: { bolts: { procs } } },
    { traits: ['bolts'] },
  );
  const cy = join('them');
  for (const target of [bo, bo, cy, bo]) world.damage(target, { amount: 10, attacker: ada });
  expect([lost(bo), lost(cy)]).toEqual([55, 10]);
});

it('spell shield', () => {
  const { world, bo, cast } = play({
    effects: { stun: {}, veil: { steps: [{ from: ['ability'], miss: true, spend: 1 }] } },
    abilities: { bind: { do: [{ damage: { fire: 40 } }, { effect: 'stun' }] } },
  });
  world.addEffect(bo, 'veil');
  expect([1, 2].map(() => cast('bind') && [lost(bo), has(bo, 'stun')])).toEqual([
    [0, false],
    [40, true],
  ]);
});

it('shared pain', () => {
  const share = {
    if: '!hit.is(shared)',
    let: { passed: 'hit.amount * 0.3' },
    amount: 'hit.amount - passed',
    do: [{ damage: { shared: 'passed' }, to: 'applier' }],
  };
  const { world, ada, bo } = play({ causes: { shared: {} }, effects: { bond: { steps: [share] } } });
  world.addEffect(ada, 'bond', { source: bo });
  world.addEffect(bo, 'bond', { source: ada });
  world.damage(ada, { amount: 50 });
  expect([lost(ada), lost(bo)]).toEqual([35, 15]);
});

it('execute', () => {
  const procs = [{ on: 'hit', if: 'target.health.fraction < 0.2', do: [{ setStats: { health: 0 } }] }];
  const { world, ada, bo } = play({ traits: { reaper: { procs } } }, { traits: ['reaper'] }, { stats: { health: 25 } });
  expect([5, 1].map((amount) => world.damage(bo, { amount, attacker: ada }) && bo.health)).toEqual([20, 0]);
  expect(bo.death.killer).toBe(ada);
});
