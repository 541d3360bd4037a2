import { velocityAfter } from 'scathe/lce';
import { expect, it } from 'vitest';
import { heard } from '../../../test/engine-helpers.ts';
import { arena, robes } from './fixtures/arena.ts';

const near = (x, y, z) => ({ x: expect.closeTo(x), y: expect.closeTo(y), z: expect.closeTo(z) });

/** Bo stands at the origin, looking along z. */
function standoff(position = { x: 3, y: 0, z: 4 }, equipment = {}) {
  const set = arena({ ada: { state: { position }, equipment } });
  set.world.setState(set.bo, { position: { x: 0, y: 0, z: 0 }, facing: { x: 0, y: 0, z: 1 } });
  return { ...set, pushes: heard(set.world, 'knockback') };
}

it('halves the velocity, adds 0.4 away and upward, and caps the rise at 0.4', () => {
  const { world, ada, bo, pushes } = standoff();
  world.attack(bo, ada);
  expect(pushes.reduce(velocityAfter, { x: 1, y: 1, z: 0 })).toEqual(near(0.5 + 0.24, 0.4, 0.32));
  expect(pushes.reduce(velocityAfter, { x: 0, y: -1, z: 0 })).toEqual(near(0.24, -0.1, 0.32));
});

it('then adds 0.5 along the facing for a sprint and for each level of Knockback, and ends the sprint', () => {
  const { world, ada, bo, pushes } = standoff();
  world.equip(bo, 'mainhand', { item: 'iron_sword', enchantments: { knockback: 2 } });
  world.setState(bo, { sprinting: true });
  world.attack(bo, ada);
  expect(pushes.reduce(velocityAfter, { x: 0, y: 0, z: 0 })).toEqual(near(0.24, 0.5, 0.32 + 1.5));
  expect(bo.state.sprinting).toBe(false);
});

it('does not push without an attacker, for poison, or inside the window', () => {
  const { world, ada, bo, pushes } = standoff();
  world.damage(ada, { cause: 'cactus', amount: 1 });
  expect(world.damage(ada, { cause: 'playerAttack', amount: 3, attacker: bo }).dealt).toBe(2);
  world.addEffect(ada, 'poison', { seconds: 3, source: bo });
  world.advance(3);
  expect([ada.health, pushes]).toEqual([15, []]);
});

it('picks a direction from the same spot, with the same dice whether or not anyone listens', () => {
  const position = { x: 0, y: 0, z: 0 };
  const { world, pushes } = standoff(position);
  const unheard = arena({ ada: { state: { position } } }).world;
  unheard.setState('bo', { position });
  for (const each of [world, unheard]) each.attack('bo', 'ada');
  expect(Math.hypot(pushes[0].push.x, pushes[0].push.z)).toBeCloseTo(0.4);
  expect(world.random()).toBe(unheard.random());
});

it.each([
  [1, 0.85],
  [2, 0.7],
  [3, 0.55],
  [4, 0.4],
])('Blast Protection %i leaves %f of the push of any explosion', (level, share) => {
  for (const cause of ['explosion', 'controlledExplosion']) {
    const { world, ada, pushes } = standoff(
      { x: 3, y: 4, z: 0 },
      robes({ blast_protection: level }, { blast_protection: 1 }),
    );
    world.damage(ada, { cause, amount: 5, from: { x: 0, y: 0, z: 0 }, marks: { push: 0.5 } });
    expect(pushes.map(({ push }) => push)).toEqual([near(0.3 * share, 0.4 * share, 0)]);
  }
});
