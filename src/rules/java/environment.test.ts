import { java } from 'scathe/java';
import { expect, test } from 'vitest';
import { arena, heard, STURDY } from './fixtures/arena.ts';

test.each([
  [{ inLava: true }, 1, 'lava', 8],
  [{ onMagma: true }, 1, 'hot_floor', 2],
  [{ onCampfire: true }, 1, 'campfire', 2],
  [{ onCampfire: true, soulFlames: true }, 1, 'campfire', 4],
  [{ inFire: true, soulFlames: true }, 1, 'in_fire', 4],
  [{ inBerryBush: true }, 1, 'sweet_berry_bush', 2],
  [{ position: { y: -70 } }, 1, 'out_of_world', 8],
  [{ underwater: true }, 17, 'drown', 4],
  [{ inPowderSnow: true }, 10, 'freeze', 2],
])('%j for %d s: %s costs %d', (state, seconds, cause, lost) => {
  const { world, ada } = arena({ state });
  const hits = heard(world, 'hit');
  world.advance(seconds);
  expect([...new Set(hits.map((hit) => hit.cause)), 20 - ada.health]).toEqual([cause, lost]);
});

test('leather keeps the cold out, and frost thaws at twice the pace', () => {
  const { world, ada } = arena({ state: { inPowderSnow: true } });
  world.advance(5);
  world.equip(ada, 'feet', 'leather_boots');
  world.advance(1);
  expect(ada.value('frost')).toBe(60);
});

test.each([
  ['land', { height: 3.9 }, 0],
  ['land', { height: 23 }, 20],
  ['landOnStalagmite', { height: 4 }, 6],
  ['hitByStalactite', { height: 100 }, 40],
  ['struckByLightning', {}, 5],
])('%s %j costs %d', (action, args, lost) => {
  const { world, ada } = arena(STURDY);
  world.act(ada, action, args);
  expect(1000 - ada.health).toBe(lost);
});

test('a full stomach heals every half second out of saturation, and a fairly full one every four', () => {
  const healed = (stats, seconds) => {
    const { world, ada } = arena({ stats: { health: 10, ...stats } }, java());
    world.advance(seconds);
    return [ada.health - 10, ada.value('exhaustion')];
  };
  expect(healed({ saturation: 3 }, 0.5)).toEqual([0.5, 3]);
  expect(healed({ food: 18 }, 4)).toEqual([1, 6]);
  expect(healed({ food: 17 }, 8)).toEqual([0, 0]);
});

test('a weaker, longer effect resumes when a stronger one ends', () => {
  const { world, ada } = arena();
  world.addEffect(ada, 'strength', { level: 1, seconds: 10 });
  world.addEffect(ada, 'strength', { level: 2, seconds: 2 });
  const damage = [0, 2, 8].map((seconds) => {
    world.advance(seconds);
    return ada.value('attack_damage');
  });
  expect(damage).toEqual([7, 4, 1]);
});

test('a player who steps out of a fire in time loses 1 health, and has the whole second again', () => {
  const { world, ada, zombie } = arena();
  for (let visit = 0; visit < 5; visit++) {
    for (const one of [ada, zombie]) world.setState(one, { inFire: true });
    world.advance(0.25);
    for (const one of [ada, zombie]) world.setState(one, { inFire: false });
    expect([ada.state.onFire, zombie.state.onFire]).toEqual([false, true]);
    world.advance(1);
    expect(ada.health).toBe(19 - visit);
  }
});
