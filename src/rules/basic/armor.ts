import { ARMOR_SLOTS, defineStep, type Entity, gearInUse } from '../../engine/index.ts';
import { type ResistanceTotals, resist, sumResistances } from '../common/resistance.ts';

function resistancesOf({ equipment, effects }: Entity): ResistanceTotals {
  return sumResistances([
    ...gearInUse(equipment).map((stack) => [stack.type.def.resistances, stack.broken ? 0 : 1] as const),
    ...effects.map((effect) => [effect.type.def.resistances, effect.level] as const),
  ]);
}

/**
 * The resistances of gear and effects. A `penetration` mark from 0 to 1 gives back that share of what they would stop.
 * When they stop anything, each worn piece loses a point of durability.
 */
export const armor = defineStep({
  name: 'armor',
  filter(hit) {
    if (hit.has('bypasses_armor')) return false;
    const left = resist(hit.amount, hit.type.lineage, hit.target.cached(resistancesOf));
    const stopped = hit.amount - left;
    const { penetration } = hit.marks;
    hit.amount =
      typeof penetration === 'number' && stopped > 0 ? left + stopped * Math.min(1, Math.max(0, penetration)) : left;
    return stopped > 0;
  },
  commit({ target, effect }, world, stoppedSome) {
    if (!stoppedSome || effect !== null) return;
    for (const slot of ARMOR_SLOTS) if (target.equipment[slot] !== null) world.wear(target, slot, 1);
  },
});
