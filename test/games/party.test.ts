import { expect, it } from 'vitest';
import { faces, force, has, lost, play, score } from './play.ts';

const party = ({ stats, ...more }, ...fighters) =>
  play({ stats: { health: { max: 500, round: 'nearest' }, ...stats }, ...more }, ...fighters);

it('formula and elements', () => {
  const rate = (multiply) => ({ modifiers: [{ of: 'damageTaken', causes: ['fire'], multiply }] });
  const { bo, cast } = party(
    {
      stats: { attack: score(30), defence: score(20) },
      traits: { oily: rate(2), damp: rate(0.75) },
      abilities: { flame: { do: [{ damage: { fire: '3 * attack - target.defence' } }] } },
    },
    {},
    { traits: ['oily', 'damp'] },
  );
  cast('flame');
  expect(lost(bo)).toBe(105);
});

it('variance', () => {
  const { world, bo } = party({
    steps: [
      {
        name: 'variance',
        let: { most: 'floor(hit.amount * 0.2)' },
        amount: 'hit.amount + dice(2, most + 1) - 2 - most',
      },
    ],
  });
  force(...faces(21, 3 + 1, 10 + 1));
  expect(world.damage(bo, { amount: 100 }).dealt).toBe(93);
});

it('critical against guard', () => {
  const { world, bo } = party({
    steps: [{ name: 'critical', chance: 0.04, amount: 'hit.amount * 3', mark: 'crit' }],
    effects: { guard: { steps: [{ amount: 'hit.amount / 2' }] } },
  });
  world.addEffect(bo, 'guard');
  force(0.03);
  expect(world.damage(bo, { amount: 45 })).toMatchObject({ dealt: 68, marks: { crit: true } });
});

it('signed stages', () => {
  const modifiers = [{ stat: 'attack', percent: '25 * own.stacks' }];
  const { world, ada } = party({
    stats: { attack: score(40) },
    effects: { stage: { overlap: 'count', minStacks: -2, maxStacks: 2, modifiers } },
  });
  const thrice = (stacks) => [1, 2, 3].map(() => world.addEffect(ada, 'stage', { stacks }) && ada.value('attack'));
  expect([thrice(1), thrice(-1)]).toEqual([
    [50, 60, 60],
    [50, 40, 30],
  ]);
});

it('turn range', () => {
  const { ada, cast, turn } = party({
    effects: { keen: { turns: '1 + 1d3' } },
    abilities: { hone: { do: [{ effect: 'keen' }] } },
  });
  force(...faces(3, 1));
  const turns = [() => cast('hone', ada), undefined, undefined];
  expect(turns.map((act) => turn(ada, act) ?? has(ada, 'keen'))).toEqual([true, true, false]);
});

it('counter', () => {
  const steps = [{ from: ['attack'], miss: true, do: [{ damage: { physical: 12 } }] }];
  const { world, ada, bo } = party(
    { settings: { unarmed: { swing: { damage: { physical: 30 } } } }, traits: { counter: { steps } } },
    {},
    { traits: ['counter'] },
  );
  world.attack(ada, bo);
  expect([lost(bo), lost(ada)]).toEqual([0, 12]);
});

// Who is aimed at is the host's choice, so this is the one that takes a function.
it('cover', () => {
  const { bo, join, cast } = party(
    {
      effects: { poison: {} },
      traits: { cover: {} },
      abilities: { sting: { do: [{ damage: { physical: 30 } }, { effect: 'poison' }] } },
    },
    {},
    { stats: { health: 100 } },
  );
  const knight = join('them', { traits: ['cover'] });
  const covered = (target) =>
    (target.health < target.max('health') / 4 &&
      [...target.world.entities()].find((each) => each.alive && each.team === target.team && each.traits.cover)) ||
    target;
  cast('sting', covered(bo));
  expect([bo.health, has(bo, 'poison'), lost(knight), has(knight, 'poison')]).toEqual([100, false, 30, true]);
});
