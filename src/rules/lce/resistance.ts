import { defineStep, type Hit } from '../../engine/index.ts';
import { reduceWithSpill } from './spill.ts';
import type { Legacy } from './state.ts';

/** Each level stops a fifth of any hit, the void and starvation included. */
export const resistance = defineStep({
  name: 'resistance',
  filter(hit: Hit<Legacy>) {
    const level = hit.target.effectLevel('resistance');
    if (level > 0) reduceWithSpill(hit, 5 * level);
  },
});
