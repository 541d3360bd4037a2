import { reactive, ref } from '@vue/reactivity';
import { createWorld } from 'scathe';
import { expect, it } from 'vitest';
import { duel, throughJson } from '../../../test/engine-helpers.ts';

function watched() {
  const made = duel({ abilities: { dash: { cooldown: 0.33 } }, effects: { ward: { seconds: 5, absorb: 9 } } });
  const { world, ada } = made;
  world.learn(ada, 'dash');
  const views = [];
  return { ...made, views, stop: world.watch(ada, (view) => views.push(view)) };
}

it('is frozen JSON, which stays the same object until something in it changes', () => {
  const { world, ada, bo } = watched();
  world.addEffect(ada, 'ward');
  const first = world.view(ada);
  expect(throughJson(first)).toStrictEqual(first);
  expect([first, first.effects[0], first.stats.health].map(Object.isFrozen)).toEqual([true, true, true]);
  world.advance(1);
  world.damage(bo, { amount: 5 });
  expect(world.view('ada')).toBe(first);
  world.damage(ada, { amount: 4 });
  expect(world.view(ada).effects).toMatchObject([{ id: 'ward', absorbLeft: 5, endsAt: 5 }]);
  expect(world.view(ada).stats).toBe(first.stats);
});

it('tells of a write, a cooldown that ends, a rollback and a despawn, each once', () => {
  const { world, ada, views, stop } = watched();
  const mark = world.snapshot();
  world.setStat(ada, 'health', 40);
  world.cast(ada, 'dash');
  for (let tick = 0; tick < 20; tick++) world.advance(0.05);
  world.rollback(mark);
  world.despawn(ada);
  stop();
  world.rollback(mark);
  expect(views.map(({ stats, abilities, present }) => [stats.health.value, abilities.dash?.charges, present])).toEqual([
    [40, 1, true],
    [40, 0, true],
    [40, 1, true],
    [100, 1, true],
    [100, undefined, false],
  ]);
});

it('tells once for a call, however much its listeners do, and never of what is taken back', () => {
  const { world, ada, views } = watched();
  world.on('hit', () => world.addEffect(ada, 'ward'));
  const before = world.view(ada);
  expect(world.imagine(() => world.kill(ada) && world.view(ada).alive)).toBe(false);
  world.preview(ada, { amount: 5 });
  expect([views.length, world.view(ada) === before]).toEqual([0, true]);
  world.damage(ada, { amount: 5 });
  expect(views).toMatchObject([{ stats: { health: { value: 95 } }, effects: [{ id: 'ward' }] }]);
});

it('tells a watcher that began in the middle of the call', () => {
  const { world, bo } = duel();
  const healths = [];
  const stop = world.on('hit', () => stop() ?? world.watch(bo, ({ alive }) => healths.push(alive)));
  world.addEffect(bo, 'burn', { level: 20 });
  world.advance(10);
  expect(healths).toEqual([false]);
});

it('tells the others when one throws, and stops watchers that never settle', () => {
  const { world, ada, bo } = duel();
  const told = [];
  world.watch(ada, () => expect.fail('no'));
  world.watch(ada, (view) => told.push(view.name));
  expect(() => world.update(ada, { name: 'Eve' })).toThrow('no');
  expect(told).toEqual(['Eve']);
  world.watch(bo, ({ data }) => world.update(bo, { data: data + 1 }));
  expect(() => world.update(bo, { data: 0 })).toThrow('watchers keep changing');
});

it("works from inside Vue's ref and reactive", () => {
  const world = ref(createWorld());
  const game = reactive({ hero: world.value.spawn({ equipment: { mainhand: 'sword' } }), last: null, mark: null });
  world.value.addEffect(game.hero, 'burn');
  game.mark = world.value.snapshot();
  game.effect = game.hero.effects[0];
  game.last = world.value.attack(game.hero, world.value.spawn());
  game.heal = world.value.heal(game.hero, { amount: 1 });
  game.death = world.value.kill(game.hero, { attacker: { species: 'Imp' } });
  expect([game.last.hits[0].cause, game.last.weapon.item, game.death.killer.species, game.effect.id]).toEqual([
    'physical',
    'sword',
    'Imp',
    'burn',
  ]);
  expect(throughJson(game.heal)).toMatchObject({ healed: 0 });
  world.value.rollback(game.mark);
  expect(game.hero.health).toBe(100);
});
