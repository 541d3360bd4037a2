import { describe, expect, it } from 'vitest';
import { arena } from './fixtures/arena.ts';

const noHealing = { naturalRegeneration: false };

// Ticks between pulses by level, as published in lce-docs, "Effects (Potions)".
describe.each([
  ['poison', [25, 12, 6, 3, 1, 1]],
  ['regeneration', [25, 12, 6, 3]],
  ['wither', [40, 20, 10]],
])('%s', (effect, byLevel) => {
  it.each(byLevel.map((ticks, at) => [at + 1, ticks]))('at level %i pulses for 1 every %i ticks', (level, ticks) => {
    const { world, ada } = arena({ options: noHealing, ada: { stats: { health: 10 } } });
    const pulses = [];
    for (const event of ['hit', 'cancel', 'heal']) world.on(event, ({ raw }) => pulses.push([world.tick, raw]));
    world.addEffect(ada, effect, { level, seconds: (3 * ticks) / 20 });
    world.advance(10);
    expect(pulses).toEqual([0, 1, 2].map((pulse) => [1 + pulse * ticks, 1]));
  });
});

it('poisons down to 1 and no further, whatever the difficulty', () => {
  const { world, ada, zombie } = arena({ options: { ...noHealing, difficulty: 'peaceful' } });
  world.addEffect(ada, 'poison', { seconds: 60, source: zombie });
  world.advance(60);
  expect(ada.health).toBe(1);
});

it('withers to death, which is an assist and no kill', () => {
  const { world, ada, bo } = arena({ options: noHealing });
  world.addEffect(ada, 'wither', { seconds: 60, source: bo });
  world.advance(60);
  expect([world.format(ada.death.message), ada.death.killer, ada.death.assists]).toEqual([
    'Ada withered away',
    null,
    [bo],
  ]);
});

// Published in lce-docs, "Effects (Potions)".
it.each([
  [1, 6],
  [2, 12],
  [3, 24],
  [4, 48],
])('an instant effect of level %i is worth %i, the other way round for the undead', (level, amount) => {
  const { world } = arena();
  const change = (species, effect) => {
    const mob = world.spawn({ species, stats: { health: { value: 100, max: 200 } } });
    world.addEffect(mob, effect, { level });
    return mob.health - 100;
  };
  const changes = ['Cow', 'Zombie'].flatMap((species) => [
    change(species, 'instant_damage'),
    change(species, 'instant_health'),
  ]);
  expect(changes).toEqual([-amount, amount, amount, -amount]);
});

it('credits the thrower of a harming potion, at any level', () => {
  const { world, ada, bo, zombie } = arena();
  world.addEffect(ada, 'instant_damage', { level: 255, source: bo });
  world.addEffect(zombie, 'instant_health', { level: 33 });
  expect([ada.death.cause, ada.death.killer, zombie.death.cause]).toEqual(['indirectMagic', bo, 'magic']);
});

it('neither poisons nor regenerates the undead', () => {
  const { world, zombie } = arena();
  expect(['poison', 'regeneration'].map((effect) => world.addEffect(zombie, effect))).toEqual(['immune', 'immune']);
});

it('replaces a weaker effect, and loses one that comes after a stronger', () => {
  const { world, ada } = arena();
  const add = (level, seconds) => world.addEffect(ada, 'resistance', { level, seconds });
  expect([add(1, 60), add(2, 1), add(1, 60)]).toEqual(['added', 'refreshed', 'ignored']);
  world.advance(1);
  expect(ada.effects).toEqual([]);
});

it('exhausts by 0.025 a tick for each level of Hunger', () => {
  const { world, ada } = arena();
  world.addEffect(ada, 'hunger', { level: 2, seconds: 2 });
  world.advance(3);
  expect(ada.value('exhaustion')).toBeCloseTo(2);
});
