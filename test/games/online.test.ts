import { expect, it } from 'vitest';
import { heard } from '../engine-helpers.ts';
import { force, lost, play, score } from './play.ts';

it('one roll, two tests', () => {
  const { world, bo } = play({
    steps: [
      { name: 'miss', let: { rolled: 'roll(0, 1)' }, if: 'rolled < 0.05', miss: true },
      { name: 'dodge', if: 'hit.marks.rolled < 0.15', mark: 'dodged', miss: true },
    ],
  });
  force(0.04, 0.12, 0.16);
  const outcome = ({ missed, marks }) => (marks.dodged ? 'dodge' : missed ? 'miss' : 'hit');
  expect([1, 2, 3].map(() => outcome(world.damage(bo, { amount: 1 })))).toEqual(['miss', 'dodge', 'hit']);
});

it('armor curve', () => {
  const amount = 'hit.amount * (1 - target.armor / (target.armor + 400 + 50 * source.level))';
  const { world, ada, bo } = play({
    stats: { armor: score(600), level: score(10) },
    steps: [{ name: 'armor', amount }],
  });
  expect(world.damage(bo, { amount: 100, attacker: ada }).dealt).toBeCloseTo(60, 9);
});

it('talents add up', () => {
  const { bo, cast } = play(
    {
      abilities: { bolt: { tags: ['spell'], do: [{ damage: { fire: 40 } }] } },
      traits: {
        better_bolt: { modifiers: [{ of: 'damage', ability: 'bolt', percent: 10 }] },
        scholar: { modifiers: [{ of: 'damage', ability: 'spell', percent: 5 }] },
      },
    },
    { traits: { better_bolt: 2, scholar: 1 } },
  );
  cast('bolt');
  expect(lost(bo)).toBe(50);
});

it('quicker cast', () => {
  const { world, bo, cast } = play(
    {
      abilities: { bolt: { cast: 2.5, do: [{ damage: { fire: 1 } }] } },
      traits: { quick: { modifiers: [{ of: 'cast', percent: -4 }] } },
    },
    { traits: { quick: 5 } },
  );
  cast('bolt');
  expect([1.95, 0.05].map((seconds) => world.advance(seconds) && lost(bo))).toEqual([0, 1]);
});

it('pushback', () => {
  const { world, ada, bo, cast } = play(
    {
      abilities: { bolt: { cast: 2, do: [{ damage: { fire: 1 } }] } },
      species: { Mage: { procs: [{ on: 'hurt', do: [{ delayCast: 0.5, to: 'self' }] }] } },
    },
    { species: 'Mage' },
  );
  cast('bolt');
  for (const seconds of [0.5, 0.5]) {
    world.advance(seconds);
    world.damage(ada, { amount: 1, attacker: bo });
  }
  expect([1.95, 0.05].map((seconds) => world.advance(seconds) && lost(bo))).toEqual([0, 1]);
});

it('points on one target', () => {
  const { bo, join, cast } = play({
    effects: { points: { overlap: 'count', per: 'source', maxStacks: 5 } },
    abilities: {
      jab: {
        let: { had: 'target.stacks(points, self)' },
        do: [
          { removeEffect: 'points', own: true, to: 'foes' },
          { effect: 'points', stacks: 'had + 1' },
        ],
      },
    },
  });
  const cy = join('them');
  for (const _ of [1, 2, 3]) cast('jab');
  expect(bo.stacks('points')).toBe(3);
  cast('jab', cy);
  expect([bo.stacks('points'), cy.stacks('points')]).toEqual([0, 1]);
});

it('shrinking snares', () => {
  const effectSteps = [
    { effects: ['snare'], if: 'stacks(wary) >= 3', miss: true },
    { effects: ['snare'], seconds: 'event.seconds / 2 ** stacks(wary)', do: [{ effect: 'wary', to: 'self' }] },
  ];
  const { world, bo } = play(
    { effects: { snare: { seconds: 8 }, wary: { seconds: 18, overlap: 'count' } }, species: { Hero: { effectSteps } } },
    {},
    { species: 'Hero' },
  );
  const snare = () => {
    const outcome = world.addEffect(bo, 'snare');
    const seconds = bo.effects.find(({ id }) => id === 'snare')?.secondsLeft;
    world.advance(10);
    return seconds ?? outcome;
  };
  expect([snare(), snare(), snare(), snare(), snare()]).toEqual([8, 4, 2, 'immune', 8]);
});

it('boss waves', () => {
  const wave = (share, number) => ({
    on: 'healthLost',
    if: `health.fraction <= ${share} && stacks(waves) < ${number}`,
    do: [
      { effect: 'waves', to: 'self' },
      { summon: 'Minion', times: 2 },
    ],
  });
  const { world, ada, bo } = play(
    {
      effects: { waves: { overlap: 'count' } },
      species: { Boss: { procs: [wave(0.6, 1), wave(0.3, 2)] }, Minion: {} },
    },
    {},
    { species: 'Boss' },
  );
  expect([75, 1].map((amount) => world.damage(bo, { amount, attacker: ada }) && bo.pets.length)).toEqual([4, 4]);
});

it('charges', () => {
  const { world, ada, cast } = play({
    stats: { mana: { max: 50 } },
    abilities: { bolt: { cost: { mana: 10 } } },
    effects: { clarity: { overlap: 'count', decays: 'cast', modifiers: [{ of: 'cost', multiply: 0 }] } },
  });
  world.addEffect(ada, 'clarity', { stacks: 2 });
  expect([1, 2, 3].map(() => cast('bolt') && [ada.stacks('clarity'), ada.value('mana')])).toEqual([
    [1, 50],
    [0, 50],
    [0, 40],
  ]);
});

it('hasted burn', () => {
  const { world, ada, bo } = play(
    {
      stats: { haste: { initial: 0, max: 1 } },
      effects: { burn: { seconds: 18, pulse: { every: '3 / (1 + haste)', damage: { fire: 1 } } } },
    },
    { stats: { haste: 0.5 } },
  );
  const hits = heard(world, 'hit');
  world.addEffect(bo, 'burn', { source: ada });
  world.advance(30);
  expect(hits).toHaveLength(9);
});

it('range plus bonus', () => {
  const { world, ada, cast, join } = play({
    settings: { unarmed: { swing: { damage: { physical: '7 + 1d5' } } } },
    abilities: { slam: { do: [{ strike: true, bonus: 100 }] } },
  });
  const dealt = Array.from({ length: 100 }, () => cast('slam', join('them')).hits[0].amount);
  expect([...new Set(dealt)].sort()).toEqual([108, 109, 110, 111, 112]);
  expect(world.explainAbility(ada, 'slam').do[0]).toMatchObject({
    least: { damage: { physical: 108 } },
    damage: { physical: 110 },
    most: { damage: { physical: 112 } },
  });
});
