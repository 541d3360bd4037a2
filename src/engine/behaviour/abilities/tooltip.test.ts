import { expect, it } from 'vitest';
import { duel } from '../../../../test/engine-helpers.ts';

function knowing(spell, more = {}) {
  const stats = { power: { max: 4 }, energy: { max: 3 }, health: { max: 1e6 } };
  const made = duel({ stats, abilities: { spell }, ...more });
  const { world, ada, bo } = made;
  world.learn(ada, 'spell');
  return {
    ...made,
    tooltip: () => world.explainAbility(ada, 'spell', bo).do,
    dealt: () => world.cast(ada, 'spell', { target: bo }).hits.reduce((sum, hit) => sum + hit.dealt, 0),
  };
}

it('gives the least, the mean and the most after the modifiers of both sides, as the cast deals them', () => {
  const { world, ada, bo, tooltip, dealt } = knowing(
    { let: { die: '1d6' }, do: [{ damage: { fire: '2 * die + power' } }] },
    {
      traits: {
        hot: { modifiers: [{ of: 'damage', percent: 50 }] },
        dry: { modifiers: [{ of: 'damageTaken', add: 1 }] },
      },
    },
  );
  world.setTrait(ada, 'hot');
  world.setTrait(bo, 'dry');
  expect(tooltip()).toEqual([
    { damage: { fire: expect.closeTo(17.5, 9) }, least: { damage: { fire: 10 } }, most: { damage: { fire: 25 } } },
  ]);
  const all = Array.from({ length: 200 }, dealt);
  expect([Math.min(...all), Math.max(...all)]).toEqual([10, 25]);
});

it.each([
  ['energy', 0],
  ['paid.energy', 15],
])('reads %s after the cost is paid, as the cast does', (name, expected) => {
  const { tooltip, dealt } = knowing({ cost: { energy: 'energy' }, do: [{ damage: { fire: `5 * ${name}` } }] });
  expect([tooltip()[0].damage.fire, dealt()]).toEqual([expected, expected]);
});

it('sees what the entries before have done, and says which do not apply', () => {
  const { world, tooltip, dealt } = knowing(
    {
      do: [
        { effect: 'brittle' },
        { damage: { fire: 10 } },
        { damage: { fire: 99 }, if: 'target.power < 1' },
        { heal: 'dealt / 2', to: 'self' },
      ],
    },
    { effects: { brittle: { seconds: 3, modifiers: [{ of: 'damageTaken', multiply: 2 }] } } },
  );
  const before = world.save();
  expect(tooltip()).toMatchObject([{ seconds: 3 }, { damage: { fire: 20 } }, { applies: false }, { heal: 10 }]);
  expect(world.save()).toEqual(before);
  expect(dealt()).toBe(20);
});

const hit = (amount, more = {}) => ({ damage: { fire: amount }, ...more });
const figures = (entry) =>
  [entry.least ?? entry, entry, entry.most ?? entry].map((each) => each.damage?.fire ?? each.heal);

it.each([
  [
    'a named roll over what is then spent',
    { let: { n: 'energy * 10 + 1d6' }, do: [{ setStats: { energy: 0 }, to: 'self' }, hit('n')] },
    [31, 33.5, 36],
  ],
  ['a name that is given twice', { do: [{ let: { n: '1d4' } }, { let: { n: 5 } }, hit('n')] }, [5, 5, 5]],
  ['the hit before', { do: [hit(10), hit('hit.dealt')] }, [10, 10, 10]],
  ['the health that is missing by then', { do: [hit(30), hit('target.health.max - target.health')] }, [30, 30, 30]],
  ['a share of a roll', { do: [hit('1d10'), { heal: 'dealt', to: 'self' }] }, [1, 5.5, 10]],
  ['what all foes lost', { do: [hit(10, { to: 'foes' }), { heal: 'dealt', to: 'self' }] }, [10, 10, 10]],
  ['rolled stacks', { do: [{ effect: 'mark', stacks: '1d6', to: 'self' }, hit('stacks(mark)')] }, [1, 3.5, 6]],
  [
    'one roll among many',
    { let: { a: '1d20', b: '2d6', c: '3d6', d: '1d8' }, do: [hit('a == 20 ? 100 : 0')] },
    [0, 5, 100],
  ],
  ['thousands of rolls', { do: [hit('1d6', { times: 2000 }), { heal: 'dealt', to: 'self' }] }, [2000, 7000, 12_000]],
  ['a divisor whose mean is 0', { do: [hit('10 / (1d2 * 2 - 3) + 20')] }, [10, 20, 30]],
])('is right about %s', (_what, spell, expected) => {
  const { tooltip } = knowing(spell, { effects: { mark: { overlap: 'count' } } });
  expect(figures(tooltip().at(-1))).toEqual(expected);
});

it.each(['hit.dealt > 0', 'dealt >= 8', '!target.alive'])('does not rule out what follows a hit, if %s', (test) => {
  expect(knowing({ do: [hit('1d10'), hit(5, { if: test })] }).tooltip()[1].applies).toBeUndefined();
});

it('reads the right party, and no target where none is named', () => {
  const modifiers = [
    { of: 'damageTaken', multiply: 2 },
    { of: 'damage', add: 5, if: 'target.is(player)' },
  ];
  const spell = { cast: 'target.power', do: [hit(10), hit('8 / (4 - target.power)'), hit(10, { to: 'self' })] };
  const { world, ada, bo } = knowing(spell, { traits: { frail: { modifiers } } });
  world.setTrait(ada, 'frail');
  world.setStat(bo, 'power', 2);
  const shown = (...target) => world.explainAbility(ada, 'spell', ...target);
  expect([shown(bo).cast, ...shown(bo).do.map(({ damage }) => damage.fire)]).toEqual([2, 15, 9, 30]);
  expect(shown().do.map(({ damage }) => damage.fire)).toEqual([10, undefined, 30]);
});
