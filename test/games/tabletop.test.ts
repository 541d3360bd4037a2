import { expect, it } from 'vitest';
import { faces, force, has, lost, play, score } from './play.ts';

const table = ({ stats, ...more }, ...fighters) =>
  play({ stats: { health: { max: 100, round: 'down' }, ...stats }, ...more }, ...fighters);

it.each([
  [['advantage'], [4, 10], false],
  [['advantage', 'disadvantage'], [4], true],
])('advantage: with %j, rolls of %j miss: %s', (effects, rolls, missed) => {
  const { world, ada, bo } = table({
    effects: { advantage: {}, disadvantage: {} },
    steps: [
      {
        name: 'to-hit',
        let: {
          edge: 'source.has(advantage) - source.has(disadvantage)',
          die: 'edge > 0 ? max(1d20, 1d20) : edge < 0 ? min(1d20, 1d20) : 1d20',
        },
        if: 'die + 5 < 15',
        miss: true,
      },
    ],
  });
  for (const effect of effects) world.addEffect(ada, effect);
  force(...faces(20, ...rolls));
  expect(world.damage(bo, { amount: 1, attacker: ada }).missed).toBe(missed);
});

it('natural 20', () => {
  const { bo, cast } = table({
    stats: { defence: score(30) },
    abilities: {
      cleave: {
        let: { die: '1d20' },
        do: [{ if: 'die == 20 || die + 5 >= target.defence', damage: { physical: 'dice(die == 20 ? 4 : 2, 6) + 3' } }],
      },
    },
  });
  force(...faces(20, 19, 20), ...faces(6, 2, 5, 6, 1));
  expect([1, 2].map(() => cast('cleave') && lost(bo))).toEqual([0, 17]);
});

it('area save', () => {
  const blast = { let: { rolled: '8d6' }, do: [{ damage: { fire: '1d20 >= 14 ? rolled / 2 : rolled' } }] };
  const { world, ada, bo, join } = table({ abilities: { blast } });
  const cy = join('them');
  force(...faces(6, 3, 3, 3, 3, 3, 4, 4, 4), ...faces(20, 14, 13));
  world.cast(ada, 'blast', { targets: [bo, cy] });
  expect([lost(bo), lost(cy)]).toEqual([13, 27]);
});

it('resistance counts once', () => {
  const { world, bo } = table({
    effects: { ring: { tags: ['fireproof'] }, potion: { tags: ['fireproof'] } },
    steps: [{ name: 'fireproof', causes: ['fire'], if: 'target.has(fireproof)', amount: 'hit.amount / 2' }],
  });
  for (const effect of ['ring', 'potion']) world.addEffect(bo, effect);
  expect(world.damage(bo, { cause: 'fire', amount: 25 }).dealt).toBe(12);
});

it('temporary health', () => {
  const { world, bo } = table({
    stats: { vigor: { initial: 0, max: 999 } },
    steps: [{ name: 'vigor', absorb: { vigor: 'hit.amount' } }],
  });
  const gain = (amount) => world.perform(bo, [{ setStats: { vigor: `max(target.vigor, ${amount})` } }]);
  gain(10);
  world.damage(bo, { amount: 8 });
  gain(5);
  gain(3);
  expect([bo.value('vigor'), lost(bo)]).toEqual([5, 0]);
});

it('concentration', () => {
  const { world, ada, bo, join } = table({
    effects: {
      held: { per: 'source' },
      focus: {
        procs: [
          {
            on: 'healthLost',
            if: '1d20 + 2 < max(10, floor(hit.dealt / 2))',
            do: [{ removeEffect: 'focus', to: 'self' }],
          },
          { on: 'effectEnd', effects: ['focus'], do: [{ removeEffect: 'held', own: true, to: 'foes' }] },
        ],
      },
    },
    abilities: { hold: { do: [{ effect: 'held' }, { effect: 'focus', to: 'self' }] } },
  });
  const targets = [bo, join('them'), join('them')];
  world.cast(ada, 'hold', { targets });
  force(...faces(20, 11, 10));
  const held = () => world.damage(ada, { amount: 26 }) && targets.filter((each) => has(each, 'held')).length;
  expect([held(), held()]).toEqual([3, 0]);
});

it('save ends it', () => {
  const procs = [
    { on: 'turnEnd', if: '1d20 + will >= applier.difficulty', do: [{ removeEffect: 'held', to: 'self' }] },
  ];
  const { world, ada, bo, turn } = table(
    { stats: { will: score(2), difficulty: { initial: 0, max: 30 } }, effects: { held: { procs } } },
    { stats: { difficulty: 14 } },
  );
  world.addEffect(bo, 'held', { source: ada });
  force(...faces(20, 11, 12));
  expect([1, 2].map(() => turn(bo) ?? has(bo, 'held'))).toEqual([true, false]);
});

it("the caster's clock", () => {
  const { ada, bo, cast, turn } = table({
    effects: { dazed: { turns: 1, decays: 'applier.turnEnd' } },
    abilities: { daze: { do: [{ effect: 'dazed' }] } },
  });
  const turns = [() => turn(ada, () => cast('daze')), () => turn(bo), () => turn(ada)];
  expect(turns.map((take) => take() ?? has(bo, 'dazed'))).toEqual([true, true, false]);
});
