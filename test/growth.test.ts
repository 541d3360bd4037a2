import { describe, expect, it } from 'vitest';
import { stepsTakenBy } from './count-steps.ts';
import { duel } from './engine-helpers.ts';

// biome-ignore format: one row a line
const content = {
  effects: {
    might: { seconds: 9, overlap: 'stack', modifiers: [{ stat: 'health', add: 1 }] },
    zeal: { overlap: 'stack', while: [{ id: 'unhurt', seconds: 1 }], modifiers: [{ stat: 'health', add: 1 }] },
    frail: { overlap: 'strongest', per: 'source', modifiers: [{ stat: 'health', add: -0.01 }] },
    rot: { seconds: 9, overlap: 'strongest', per: 'source', pulse: { every: 1, damage: { poison: 0.01 } } },
  },
};

// biome-ignore format: one row a line
describe.each([
  ['give', (world, index) => world.give('bo', { item: 'sword', data: index })],
  ['putModifier', (world, index) => world.putModifier('bo', 'health', `key${index}`, { add: 1 })],
  ['the strongest pulse of each source', (world, index) => world.addEffect('bo', 'rot', { source: { id: `mage${index}` } })],
  ['the strongest modifier of each source', (world, index) => world.addEffect('bo', 'frail', { source: { id: `mage${index}` } })],
])('%s', (_name, call) => {
  it('takes about five times the work for five times the calls', () => {
    const [few, many] = [200, 1000].map((calls) => {
      const { world } = duel(content);
      return stepsTakenBy(() => {
        for (let index = 0; index < calls; index++) call(world, index);
        world.advance(10);
      });
    });
    expect(many / few).toBeGreaterThan(3);
    expect(many / few).toBeLessThan(6);
  });
});

const times = (count, work) => Array.from({ length: count }, work);

// biome-ignore format: one row a line
it.each([
  ['effects that run out together', (world, size) => [times(size, () => world.addEffect('bo', 'might')), world.advance(10)]],
  ['effects whose condition fails together', (world, size) => [times(size, () => world.addEffect('bo', 'zeal')), world.damage('bo', { amount: 1 }), world.advance(1)]],
  ['pets that come and go', (world, size) => times(size, () => world.spawn({ owner: 'bo' })).map((pet) => world.despawn(pet))],
  ['an aura over a crowd, restored', (world, size) => [world.setAura('bo', 'might', times(size, () => world.spawn())), world.setRules(world.rules), world.kill('bo')]],
  ['a crowd that leaves an aura', (world, size) => [world.setAura('bo', 'might', times(size, () => world.spawn())), [...world.entities()].reverse().map((each) => world.despawn(each))]],
  ['players who are imported among pets', (world, size) => [times(size, () => world.spawn({ owner: 'bo' })), times(size, (_, id) => world.importEntity(world.exportEntity('ada'), { id: `p${id}` }))]],
])('takes about ten times the work for ten times the %s', (_name, play) => {
  const [few, many] = [50, 500].map((size) => {
    const { world } = duel(content);
    return stepsTakenBy(() => play(world, size));
  });
  expect(many / few).toBeGreaterThan(5);
  expect(many / few).toBeLessThan(12);
});

it('rolls back at the cost of what changed, whatever the size of the world', () => {
  const [small, large] = [10, 2000].map((size) => {
    const { world } = duel();
    const victims = Array.from({ length: size }, () => world.spawn()).slice(0, 10);
    world.advance(1);
    return stepsTakenBy(() => {
      const mark = world.snapshot();
      world.damageEach(victims, { amount: 1 });
      world.rollback(mark);
      world.advance(1);
    });
  });
  expect(large).toBeLessThan(small * 1.1);
});
