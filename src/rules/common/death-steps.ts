import { defineDeathStep } from '../../engine/index.ts';

export const clearEffects = defineDeathStep({
  name: 'effects',
  run(death, world) {
    world.clearEffects(death.target);
  },
});
