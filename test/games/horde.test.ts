import { expect, it } from 'vitest';
import { play } from './play.ts';

it('exact rate', () => {
  const { world, cast } = play({ abilities: { dart: { cooldown: 0.21 } } });
  for (let shots = 0; ; world.advance(0.05)) if (cast('dart').outcome === 'done' && ++shots === 101) break;
  expect(world.tick).toBe(420);
});

it('passive for all weapons', () => {
  const { world, ada } = play(
    {
      abilities: { wand: { params: { count: 1 } }, knives: { params: { count: 3 } }, aura: {} },
      traits: { twin: { modifiers: [{ of: 'count', add: 1 }] } },
    },
    { traits: ['twin'] },
  );
  expect(['wand', 'knives', 'aura'].map((id) => world.ability(ada, id).params.count)).toEqual([2, 4, undefined]);
});

it('uneven levels', () => {
  const { world, ada, cast } = play({
    abilities: { whip: { do: [{ damage: { physical: 10 } }] } },
    traits: { whip: { modifiers: [{ of: 'damage', ability: 'whip', add: '5 * floor(own.level / 2)' }] } },
  });
  expect([3, 4].map((level) => world.setTrait(ada, 'whip', level) ?? cast('whip').hits[0].dealt)).toEqual([15, 20]);
});

it('falloff', () => {
  const { world, ada, join } = play({
    stats: { mana: { max: 10 } },
    abilities: { arc: { flight: 'host', cost: { mana: 4 }, do: [{ damage: { fire: 20 } }] } },
  });
  expect(world.cast(ada, 'arc').hits).toEqual([]);
  const dealt = [1, 0.7, 0.49].map((scale) => world.land(ada, 'arc', join('them'), { scale }).hits[0].dealt);
  expect([...dealt, ada.value('mana')]).toEqual([20, 14, expect.closeTo(9.8, 9), 6]);
});

it('one revival', () => {
  const { world, bo } = play({ effects: { ankh: { steps: [{ rescue: 'health.max / 2', spend: 1 }] } } });
  world.addEffect(bo, 'ankh');
  expect(world.preview(bo, { amount: 500 }).outcome).toBe('hurt');
  expect([1, 2].map(() => world.damage(bo, { amount: 500 }) && bo.health)).toEqual([50, 0]);
});

it('bursting kills', () => {
  const procs = [{ on: 'kill', do: [{ damage: { fire: 10 }, to: 'foes', pick: 1 }] }];
  const weak = { stats: { health: 10 } };
  const { world, ada, bo, join } = play({ traits: { burst: { procs } } }, { traits: ['burst'] }, weak);
  const foes = [bo, join('them', weak), join('them', weak)];
  world.damage(bo, { amount: 10, attacker: ada });
  expect(foes.map(({ death }) => death?.killer.id)).toEqual(['ada', 'ada', 'ada']);
});
