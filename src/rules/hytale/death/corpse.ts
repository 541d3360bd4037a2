import { type Dying, defineDeathStep, defineSystem, type Entity, type World } from '../../../engine/index.ts';
import { isPlayer } from '../is-player.ts';
import type { Known } from '../vocabulary.ts';

export const corpse = defineDeathStep({
  name: 'corpse',
  run({ target }: Dying<Known>, world: World<Known>) {
    if (isPlayer(target)) return;
    world.setState(target, { corpseUntil: world.tick + world.ticks(world.options.corpseSeconds) });
  },
});

export const corpseRemoval = defineSystem({
  name: 'corpse-removal',
  dead: true,
  when: (entity: Entity<Known>) => entity.state.corpseUntil !== null,
  run(entity, world) {
    if (world.tick >= (entity.state.corpseUntil ?? Infinity)) world.despawn(entity);
  },
});
