import { defineSystem, type Entity, type World } from '../../../engine/index.ts';
import type { Known } from '../vocabulary.ts';

function hurtEvery(seconds: number, entity: Entity<Known>, cause: string, amount: number): void {
  const { world } = entity;
  if (amount > 0 && world.tick % world.ticks(seconds) === 0) world.damage(entity, { cause, amount });
}

export const drowning = defineSystem({
  name: 'drowning',
  when: (entity: Entity<Known>) => entity.state.underwater,
  run(entity, { options }: World<Known>) {
    if (entity.value('Oxygen') > entity.min('Oxygen')) return;
    hurtEvery(options.drowningSeconds, entity, 'Drowning', options.drowningDamage);
  },
});

export const suffocation = defineSystem({
  name: 'suffocation',
  when: (entity: Entity<Known>) => entity.state.insideBlock,
  run(entity, { options }: World<Known>) {
    hurtEvery(options.suffocationSeconds, entity, 'Suffocation', options.suffocationDamage);
  },
});

export const outOfWorld = defineSystem({
  name: 'out-of-world',
  when: ({ state, world }: Entity<Known>) => state.position !== null && state.position.y < world.options.worldBottom,
  run(entity, { options }: World<Known>) {
    hurtEvery(options.outOfWorldSeconds, entity, 'OutOfWorld', options.outOfWorldDamage);
  },
});
