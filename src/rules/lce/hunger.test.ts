import { expect, it } from 'vitest';
import { arena, timeline } from './fixtures/arena.ts';

const belly = (ada) => ['food', 'saturation', 'exhaustion'].map((stat) => ada.value(stat));

it('spends each 4 of exhaustion above 4 on saturation, then on food, once a tick', () => {
  const { world, ada } = arena({ ada: { stats: { saturation: 1, exhaustion: 12 } } });
  world.advance(0.05);
  expect(belly(ada)).toEqual([20, 0, 8]);
  world.advance(1);
  expect(belly(ada)).toEqual([19, 0, 4]);
});

it.each([
  ['walk', 0.01],
  ['swim', 0.015],
  ['sprint', 0.1],
  ['jump', 0.2],
  ['sprintJump', 0.8],
  ['mine', 0.025],
])('%s costs %f', (activity, cost) => {
  const { world, ada, zombie } = arena();
  for (const entity of [ada, zombie]) world.act(entity, 'exert', { activity, amount: 10 });
  expect([ada.value('exhaustion'), zombie.value('exhaustion')]).toEqual([expect.closeTo(10 * cost), 0]);
});

it('gains saturation from a meal, but no more than the food', () => {
  const { world, ada } = arena({ ada: { stats: { food: 2, saturation: 0 } } });
  world.act(ada, 'eat', { food: 4, saturationModifier: 0.25 });
  expect(belly(ada)).toEqual([6, 2, 0]);
  world.act(ada, 'eat', { food: 4, saturationModifier: 1.2 });
  expect(belly(ada)).toEqual([10, 10, 0]);
  world.setStat(ada, 'food', 3);
  expect(belly(ada)).toEqual([3, 3, 0]);
});

it.each([
  [18, {}, [80, 160]],
  [17, {}, []],
  [20, { naturalRegeneration: false }, []],
  [10, { difficulty: 'peaceful' }, [20, 40, 60, 80, 100, 120, 140, 160]],
])('at food %i with %j heals 1, for free, on the ticks %j', (food, options, ticks) => {
  const { world, ada } = arena({ options, ada: { stats: { health: 5, food } } });
  const healed = [];
  world.on('heal', () => healed.push(world.tick));
  world.advance(8);
  expect([healed, ada.health, ada.value('exhaustion')]).toEqual([ticks, 5 + ticks.length, 0]);
});

it('starts the healing timer over once it is interrupted', () => {
  const { world, ada } = arena({ ada: { stats: { health: 5 } } });
  for (const [food, seconds] of [
    [20, 3],
    [10, 0.05],
    [20, 3.95],
  ]) {
    world.setStat(ada, 'food', food);
    world.advance(seconds);
  }
  expect(ada.health).toBe(5);
  world.advance(0.05);
  expect(ada.health).toBe(6);
});

it.each([
  ['easy', 10],
  ['normal', 1],
  ['hard', 0],
])('on %s starves every 4 seconds down to %i', (difficulty, health) => {
  const { world, ada } = arena({ options: { difficulty }, ada: { stats: { food: 0, saturation: 0 } } });
  const hits = timeline(world);
  world.advance(100);
  expect([ada.health, hits.slice(0, 2)]).toEqual([health, [80, 160].map((tick) => [tick, 'starve', 1])]);
});

it('never drains food on Peaceful', () => {
  const { world, ada } = arena({
    options: { difficulty: 'peaceful' },
    ada: { stats: { saturation: 0, exhaustion: 40 } },
  });
  world.advance(1);
  expect(belly(ada)).toEqual([20, 0, 4]);
});
