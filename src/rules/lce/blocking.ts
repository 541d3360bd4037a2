import { defineStep, type Hit } from '../../engine/index.ts';
import type { Legacy } from './state.ts';

/** A raised sword halves the hit, rounding up: 5 becomes 3, and 1 stays 1. */
export const blocking = defineStep({
  name: 'blocking',
  filter(hit: Hit<Legacy>) {
    if (hit.target.state.blocking && !hit.has('bypasses_armor')) hit.amount = Math.floor((1 + hit.amount) / 2);
  },
});
