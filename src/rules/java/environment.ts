import { defineAction, defineSystem, type Entity } from '../../engine/index.ts';
import { survivalActions } from '../minecraft/actions.ts';
import { hazard, touch } from '../minecraft/contact.ts';
import { survivalSystems } from '../minecraft/environment.ts';
import { ignite } from '../minecraft/fire.ts';
import { isPlayer } from '../minecraft/state.ts';
import { edition } from './edition.ts';
import { powderSnow } from './freezing.ts';
import type { Base } from './state.ts';

const shared = survivalActions(edition);

function endFall(entity: Entity<Base>): void {
  if (entity.present) entity.world.setState(entity, { fallDistance: 0, lastClimbed: null });
}

const TICKS_TO_CATCH_FIRE = 20;

/** A fire block hurts at once, and sets a mob alight at once. A player has a second in which to step out. */
const fireBlock = defineSystem({
  name: 'fire',
  when: ({ state }: Entity<Base>) => state.inFire || state.ticksInFlames > 0,
  run(entity: Entity<Base>, world) {
    const { inFire, onFire, ticksInFlames } = entity.state;
    const ticks = inFire ? Math.min(TICKS_TO_CATCH_FIRE, ticksInFlames + 1) : 0;
    if (isPlayer(entity) && ticks !== ticksInFlames) world.setState(entity, { ticksInFlames: ticks });
    if (!inFire) return;
    touch(world, entity, 'in_fire', 1);
    if (onFire || ticks === TICKS_TO_CATCH_FIRE || !isPlayer(entity)) ignite(edition, entity, 8);
  },
});

export const systems = [
  // First, so that the window then turns away the plain flames' 1.
  hazard('soul-fire', 'in_fire', 2, ({ state }: Entity) => state.soulFlames && state.inFire),
  hazard('soul-campfire', 'campfire', 2, ({ state }: Entity) => state.soulFlames && state.onCampfire),
  ...survivalSystems(edition).map((system) => (system.name === fireBlock.name ? fireBlock : system)),
  hazard('magma', 'hot_floor', 1, ({ state }: Entity) => state.onMagma),
  hazard('campfire', 'campfire', 1, ({ state }: Entity) => state.onCampfire),
  hazard('berry-bush', 'sweet_berry_bush', 1, ({ state }: Entity) => state.inBerryBush),
  powderSnow,
];

export const actions = {
  ...shared,
  land: defineAction({
    ...shared.land,
    run(entity: Entity<Base>, args, world) {
      shared.land.run(entity, args, world);
      endFall(entity);
    },
  }),
  landOnStalagmite: defineAction({
    description: 'Fell onto the tip of a stalagmite',
    params: shared.land.params,
    run(entity: Entity<Base>, { height }, world) {
      const amount = entity.hasTag('fall_immune') ? 0 : 2 * edition.fallDamage(entity, height + 2);
      if (amount > 0) world.damage(entity, { cause: 'stalagmite', amount, marks: { fallDistance: height } });
      endFall(entity);
    },
  }),
  hitByStalactite: defineAction({
    description: 'A falling stalactite landed on it',
    params: { height: { type: 'number', min: 0, description: 'Blocks that the stalactite fell' } },
    run(entity, { height }, world) {
      const amount = Math.min(40, 6 * Math.ceil(height - 1));
      if (amount > 0) world.damage(entity, { cause: 'falling_stalactite', amount });
    },
  }),
  struckByLightning: defineAction({
    description: 'Lightning struck it',
    params: {},
    run(entity: Entity<Base>, _args, world) {
      ignite(edition, entity, 8);
      world.damage(entity, { cause: 'lightning_bolt', amount: 5 });
    },
  }),
};
