import { expect, it } from 'vitest';
import { has, lost, play } from './play.ts';

const count = { overlap: 'count' };
const deck = ({ effects, abilities, ...more } = {}, ...fighters) =>
  play(
    {
      stats: {
        health: { max: 100, round: 'down' },
        energy: { max: 3 },
        guard: { initial: 0, max: 999, round: 'down' },
      },
      effects: {
        might: { ...count, modifiers: [{ of: 'damage', from: ['ability'], add: 'own.stacks' }] },
        feeble: { modifiers: [{ of: 'damage', multiply: 0.75 }] },
        exposed: { modifiers: [{ of: 'damageTaken', multiply: 1.5 }] },
        ...effects,
      },
      steps: [{ name: 'guard', absorb: { guard: 'hit.amount' } }],
      abilities: { cut: { do: [{ damage: { physical: 6 } }] }, ...abilities },
      ...more,
    },
    ...fighters,
  );

it('add, then multiply', () => {
  const { world, ada, bo, cast } = deck();
  world.addEffect(ada, 'feeble');
  world.addEffect(ada, 'might', { stacks: 2 });
  world.addEffect(bo, 'exposed');
  cast('cut');
  expect(lost(bo)).toBe(9);
});

it.each(['a stat', 'an effect'])('exposure before guard, as %s', (kind) => {
  const { world, bo } = deck({ effects: { guarded: { absorb: 6 } } });
  if (kind === 'a stat') world.setStat(bo, 'guard', 6);
  else world.addEffect(bo, 'guarded');
  world.addEffect(bo, 'exposed');
  world.damage(bo, { amount: 10 });
  expect([lost(bo), bo.value('guard'), has(bo, 'guarded')]).toEqual([9, 0, false]);
});

it('guard as damage', () => {
  const { world, ada, bo, cast } = deck(
    { abilities: { slam: { do: [{ damage: { physical: 'guard' } }] } } },
    { stats: { guard: 12 } },
  );
  world.damage(ada, { amount: 5 });
  cast('slam');
  expect([lost(ada), lost(bo)]).toEqual([0, 7]);
});

it('spend everything', () => {
  const whirl = { cost: { energy: 'energy' }, do: [{ damage: { physical: 5 }, times: 'paid.energy', to: 'foes' }] };
  const { world, ada, bo, join } = deck({ abilities: { whirl } });
  const cy = join('them');
  world.addEffect(ada, 'might', { stacks: 2 });
  expect(world.explainAbility(ada, 'whirl')).toMatchObject({
    cost: { energy: 3 },
    do: [{ damage: { physical: 7 }, times: 3 }],
  });
  world.cast(ada, 'whirl');
  expect([lost(bo), lost(cy), ada.value('energy')]).toEqual([21, 21, 0]);
});

it('fading venom', () => {
  const procs = [{ on: 'turnStart', by: 'applier', do: [{ damage: { physical: 'own.stacks' } }] }];
  const { world, ada, bo, turn } = deck(
    { effects: { venom: { ...count, decays: 'turnStart', procs } } },
    {},
    { stats: { health: 12 } },
  );
  world.addEffect(bo, 'venom', { stacks: 5, source: ada });
  expect([1, 2, 3].map(() => turn(bo) ?? bo.health)).toEqual([7, 3, 0]);
  expect(bo.death.killer).toBe(ada);
});

it('ward', () => {
  const ward = { ...count, effectSteps: [{ effects: ['curse'], miss: true, spend: 1 }] };
  const { world, bo } = deck({ effects: { ward, hex: { tags: ['curse'] } } });
  world.addEffect(bo, 'ward');
  expect([1, 2].map(() => [world.addEffect(bo, 'hex'), has(bo, 'ward')])).toEqual([
    ['immune', false],
    ['added', false],
  ]);
});

it('linked powers', () => {
  const { ada, bo, turn } = deck(
    {
      effects: { guarded: { absorb: 3, overlap: 'stack' } },
      traits: {
        plating: { procs: [{ on: 'turnEnd', do: [{ effect: 'guarded', to: 'self' }] }] },
        spikes: { procs: [{ on: 'effectStart', effects: ['guarded'], do: [{ damage: { physical: 5 }, to: 'foes' }] }] },
      },
    },
    { traits: ['plating', 'spikes'] },
  );
  turn(ada);
  expect([ada.effects[0].absorbLeft, lost(bo)]).toEqual([3, 5]);
});

it('self-harm pays', () => {
  const { world, ada, bo, cast } = deck(
    {
      abilities: { bleed: { do: [{ damage: { physical: 3 }, to: 'self' }] } },
      traits: {
        zeal: { procs: [{ on: 'healthLost', if: 'hit.attacker == self', do: [{ effect: 'might', to: 'self' }] }] },
      },
    },
    { traits: ['zeal'] },
  );
  cast('bleed');
  world.damage(ada, { amount: 4, attacker: bo });
  expect([ada.health, ada.stacks('might')]).toEqual([93, 1]);
});

it('floor after guard', () => {
  const steps = [{ side: 'dealt', after: 'guard', if: 'hit.amount >= 1 && hit.amount < 5', amount: 5 }];
  const { world, ada, bo } = deck({ traits: { boot: { steps } } }, { traits: ['boot'] }, { stats: { guard: 6 } });
  world.damage(bo, { amount: 8, attacker: ada });
  expect([lost(bo), bo.value('guard')]).toEqual([5, 0]);
});
