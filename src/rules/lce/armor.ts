import { defineStep, type Hit, roundDown } from '../../engine/index.ts';
import { armorWear } from '../minecraft/items.ts';
import { reduceWithSpill } from './spill.ts';
import type { Legacy } from './state.ts';
import { wearAllArmor } from './wear.ts';

/** Each point stops a 25th. Every piece wears by a quarter of what reached it, and at least by 1. */
export const armor = defineStep({
  name: 'armor',
  filter(hit: Hit<Legacy>) {
    if (hit.has('bypasses_armor')) return;
    const wear = armorWear(hit.amount);
    reduceWithSpill(hit, roundDown(hit.target.value('armor')));
    return wear;
  },
  commit({ target }, world, wear) {
    if (wear !== undefined) wearAllArmor(world, target, wear);
  },
});
