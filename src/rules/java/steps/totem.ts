import { defineStep } from '../../../engine/index.ts';
import { handWith } from './hands.ts';

/** A totem in either hand turns a death into half a heart and a fresh set of effects. */
export const totem = defineStep({
  name: 'totem',
  lethal(hit, world) {
    const { target } = hit;
    const hand = handWith(target, 'totem');
    if (hand === null || hit.has('bypasses_invulnerability')) return;
    hit.rescue(1);
    world.consume(target, hand);
    world.clearEffects(target);
    world.addEffect(target, 'regeneration', { level: 2, seconds: 45 });
    world.addEffect(target, 'absorption', { level: 2, seconds: 5 });
    world.addEffect(target, 'fire_resistance', { seconds: 40 });
  },
});
