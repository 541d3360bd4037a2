import { defineStep, type Loadout, resist, resistancesOf } from '../../engine/index.ts';
import { armorWorn } from '../common/armor-worn.ts';

function slotsThatWear(loadout: Loadout): string[] {
  return armorWorn(loadout).filter((slot) => loadout.equipment[slot]?.type.durability);
}

/**
 * The resistances of gear and effects. A `penetration` mark from 0 to 1 gives back that share of what they would stop.
 * When they stop anything but an effect's pulse, each worn piece loses a point of durability.
 */
export const armor = defineStep({
  name: 'armor',
  filter(hit) {
    if (hit.has('bypasses_armor')) return;
    const left = resist(hit.amount, hit.type, hit.target.cached(resistancesOf));
    const stopped = hit.amount - left;
    const { penetration } = hit.marks;
    hit.amount =
      typeof penetration === 'number' && stopped > 0 ? left + stopped * Math.min(1, Math.max(0, penetration)) : left;
    const slots = hit.target.cached(slotsThatWear);
    if (slots.length > 0 && stopped > 0 && hit.effect === null) return slots;
  },
  commit({ target }, world, slots) {
    if (slots !== undefined) for (const slot of slots) world.wear(target, slot, 1);
  },
});
