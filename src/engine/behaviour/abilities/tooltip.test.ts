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
        { damage: { fire: 99 }, if: 'target.health < 5' },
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
