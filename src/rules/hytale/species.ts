import { defineReaction, type Entity, limits, ScatheError, type Slot } from '../../engine/index.ts';
import type { SpeciesData } from './data.ts';
import type { Known } from './vocabulary.ts';

/** The maximum of a species whose health is unknown. An entity that still has it was given none of its own. */
export const UNKNOWN_HEALTH: number = limits.count;

export function speciesData({ species, world }: Entity<Known>): SpeciesData | undefined {
  return species === null ? undefined : world.rules.species.get(species)?.data;
}

/** A new mob starts as its species says. What `spawn` put in a slot stays. */
export const outfit = defineReaction<'outfit', 'spawn', Known>({
  name: 'outfit',
  on: 'spawn',
  run({ target, imported }, world) {
    const data = imported || !target.present ? undefined : speciesData(target);
    if (data === undefined) return;
    if (data.unknownHealth !== undefined && target.max('Health') >= UNKNOWN_HEALTH) {
      world.despawn(target);
      const remedy = 'To play it anyway, give it one: stats: { Health: { max: … } }.';
      throw new ScatheError(`the health of this species is unknown: ${data.unknownHealth} ${remedy}`, ['species']);
    }
    const wasFull = target.health === target.max('Health');
    for (const [slot, item] of Object.entries(data.equipment ?? {}) as [Slot, string][]) {
      if (target.equipment[slot] === null) world.equip(target, slot, item);
    }
    for (const effect of data.effects ?? []) world.addEffect(target, effect, { seconds: Infinity });
    if (wasFull && target.health < target.max('Health')) world.setStat(target, 'Health', 'max');
    if (data.invulnerable) world.setState(target, { invulnerable: true });
  },
});
