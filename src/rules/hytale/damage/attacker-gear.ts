import { defineStep, gearInUse, type Hit, type Loadout, type World } from '../../../engine/index.ts';
import { scalingOf } from '../attack/overrides.ts';
import { entryFor } from '../by-cause.ts';
import type { ItemData } from '../data.ts';
import type { Known } from '../vocabulary.ts';

export const brokenWeapon = defineStep({
  name: 'broken-weapon',
  filter(hit: Hit<Known>, world: World<Known>) {
    if (hit.weapon?.broken) hit.amount *= world.options.brokenWeaponShare;
  },
});

function enhancingGear({ equipment }: Loadout<Known>): ItemData[] {
  return gearInUse(equipment)
    .map((stack) => stack.type.data)
    .filter((data) => (data.classEnhancements ?? data.causeEnhancements) !== undefined);
}

/** The attacker's bonuses by cause and by class. Pulses get none, and a flat class bonus counts once an attack. */
export const enhancements = defineStep({
  name: 'enhancements',
  filter(hit: Hit<Known>) {
    const gear = hit.attackerEntity?.cached(enhancingGear);
    if (gear === undefined || gear.length === 0 || hit.effect !== null || hit.raw === 0) return;
    const damageClass = hit.attack === null ? undefined : scalingOf(hit.attack)?.class;
    let flat = 0;
    let fraction = 0;
    for (const { causeEnhancements, classEnhancements } of gear) {
      const byCause = entryFor(causeEnhancements, hit.cause);
      const byClass = damageClass && classEnhancements?.[damageClass];
      flat += (byCause?.flat ?? 0) + (hit.followUp ? 0 : (byClass?.flat ?? 0));
      fraction += (byCause?.fraction ?? 0) + (byClass?.fraction ?? 0);
    }
    hit.amount = Math.max(0, hit.amount + flat) * (1 + fraction);
  },
});
