import { createWorld } from 'scathe';
import { describe, expect, it } from 'vitest';
import { heard, throughJson } from '../../../test/engine-helpers.ts';
import { arena, robes, STURDY, timeline } from './fixtures/arena.ts';

function exposed(state, ada = {}) {
  const set = arena({ ada: { state, stats: STURDY, ...ada }, options: { naturalRegeneration: false } });
  return { ...set, hits: timeline(set.world) };
}

it.each([
  [{ inFire: true }, 'inFire', 1],
  [{ inLava: true }, 'lava', 4],
  [{ inWall: true }, 'inWall', 1],
  [{ touchingCactus: true }, 'cactus', 1],
  [{ position: { x: 0, y: -65, z: 0 } }, 'outOfWorld', 4],
])('%j deals %s for %i every half second, with no cancelled hits between', (state, cause, amount) => {
  const { world, hits } = exposed(state);
  const cancelled = heard(world, 'cancel');
  world.advance(2);
  expect([hits, cancelled]).toEqual([[1, 11, 21, 31].map((tick) => [tick, cause, amount]), []]);
});

it('lets only the void reach a creative player, and only below -64', () => {
  const { world, ada, hits } = exposed({ gameMode: 'creative', inLava: true, position: { x: 0, y: -64, z: 0 } });
  world.advance(1);
  world.setState(ada, { position: { x: 0, y: -64.1, z: 0 } });
  world.advance(0.05);
  expect(hits).toEqual([[21, 'outOfWorld', 4]]);
});

describe('burning', () => {
  it.each([
    ['inFire', 8],
    ['inLava', 15],
  ])('after %s lasts %i seconds at 1 a second, the first lost to the window', (fact, seconds) => {
    const { world, ada, hits } = exposed({ [fact]: true });
    world.advance(0.05);
    world.setState(ada, { [fact]: false });
    world.advance(seconds - 0.05);
    expect(ada.state.onFire).toBe(true);
    world.advance(0.05);
    expect([ada.state.onFire, hits.filter(([, cause]) => cause === 'onFire').length]).toEqual([false, seconds - 1]);
  });

  it.each([
    [1, 170],
    [2, 140],
    [3, 110],
    [4, 80],
  ])('is cut by Fire Protection %i from 200 ticks to %i', (level, ticks) => {
    const { world, ada } = exposed({}, { equipment: robes({ fire_protection: level }, { fire_protection: 1 }) });
    world.act(ada, 'ignite', { seconds: 10 });
    while (ada.state.onFire) world.advance(0.05);
    expect(world.tick).toBe(ticks);
  });

  it('is not shortened by a smaller fire', () => {
    const { world, ada, hits } = exposed({});
    for (const seconds of [5, 1]) world.act(ada, 'ignite', { seconds });
    world.advance(9);
    expect(hits).toHaveLength(5);
  });

  it.each([{ inWater: true }, { inRain: true }, { onFire: false }])('ends with %j', (state) => {
    const { world, ada, hits } = exposed({});
    world.act(ada, 'ignite', { seconds: 5 });
    world.setState(ada, state);
    world.advance(2);
    expect([ada.state.onFire, hits]).toEqual([false, []]);
  });

  it('lasts until put out when the host sets it', () => {
    const { world, ada, hits } = exposed({ onFire: true });
    world.advance(30);
    world.act(ada, 'extinguish');
    world.advance(5);
    expect(hits).toHaveLength(30);
  });

  it('spares a blaze', () => {
    const { world } = arena();
    const blaze = world.spawn({ species: 'Blaze', state: { inLava: true } });
    world.advance(1);
    expect([blaze.health, blaze.state.onFire]).toEqual([20, false]);
  });
});

describe('drowning', () => {
  it('starts after 16 seconds, deals 2 a second, and ends with one breath', () => {
    const { world, ada, hits } = exposed({ underwater: true });
    world.advance(18.5);
    expect(hits).toEqual([320, 340, 360].map((tick) => [tick, 'drown', 2]));
    world.setState(ada, { underwater: false });
    world.advance(0.05);
    expect(ada.value('air')).toBe(300);
  });

  it('spares Water Breathing and the undead, and takes a quarter of the air with Respiration III', () => {
    const { world, ada, bo, zombie } = exposed({}, { equipment: robes({ respiration: 3 }) });
    world.addEffect(bo, 'water_breathing');
    for (const entity of [ada, bo, zombie]) world.setState(entity, { underwater: true });
    world.advance(40);
    expect([bo.value('air'), zombie.value('air')]).toEqual([300, 300]);
    expect((300 - ada.value('air')) / 800).toBeCloseTo(0.25, 1);
  });
});

it.each([
  ['land', { height: 3 }, []],
  ['land', { height: 3.1 }, [[0, 'fall', 1]]],
  ['land', { height: 23 }, [[0, 'fall', 20]]],
  ['enderPearl', {}, [[0, 'fall', 5]]],
  ['hitByAnvil', { height: 1 }, []],
  ['hitByAnvil', { height: 4 }, [[0, 'anvil', 6]]],
  ['hitByAnvil', { height: 99 }, [[0, 'anvil', 40]]],
])('%s %j deals %j', (action, args, expected) => {
  const { world, ada, hits } = exposed({});
  world.act(ada, action, args);
  expect(hits).toEqual(expected);
});

it('takes a block off a fall for each level of Jump Boost, and all of it in water', () => {
  const { world, ada, bo } = arena();
  world.addEffect(ada, 'jump_boost', { level: 2 });
  world.setState(bo, { inWater: true });
  for (const player of [ada, bo]) world.act(player, 'land', { height: 9 });
  expect([ada.health, bo.health]).toEqual([16, 20]);
});

it('lets nothing of a death in the void, burning and poisoned, reach the next life', () => {
  const { world, ada } = arena({ ada: { state: { position: { x: 0, y: -99, z: 0 }, falling: true } } });
  world.act(ada, 'ignite', { seconds: 60 });
  world.addEffect(ada, 'poison', { seconds: 60 });
  world.advance(3);
  expect(ada.death.cause).toBe('outOfWorld');
  world.respawn(ada);
  const hits = timeline(world);
  world.advance(10);
  expect([hits, ada.state.onFire]).toEqual([[], false]);
});

it('goes on burning, drowning and starving the same way after a save', () => {
  const { world, rules, ada, bo } = arena({ ada: { stats: { food: 0 } } });
  world.act(ada, 'ignite', { seconds: 9 });
  world.setState(bo, { underwater: true });
  world.advance(2.35);
  const copy = createWorld({ rules, restore: throughJson(world.save()) });
  const [original, restored] = [world, copy].map(timeline);
  for (const each of [world, copy]) each.advance(20);
  expect(new Set(original.map(([, cause]) => cause))).toEqual(new Set(['onFire', 'drown', 'starve']));
  expect(restored).toEqual(original);
});
