import type { Ability, Entity, PriorityEntry } from '../../engine/index.ts';
import { USUAL_ATTACK, WAY } from '../../packs/game-reader.ts';

/** In the order that they are defined. */
function abilitiesOf(entity: Entity): Ability[] {
  const known = new Set(entity.abilities);
  return known.size === 0 ? [] : [...entity.world.rules.abilities.values()].filter(({ id }) => known.has(id));
}

export function usualAttacks(entity: Entity): string[] {
  return abilitiesOf(entity).flatMap(({ id, def }) => (def.tags?.includes(USUAL_ATTACK) ? id : []));
}

/** The abilities of each way, by its name. */
export function waysOf(entity: Entity): Map<string, string[]> {
  const ways = new Map<string, string[]>();
  for (const { id, def } of abilitiesOf(entity)) {
    const names = def.tags?.flatMap((tag) => (tag.startsWith(WAY) ? tag.slice(WAY.length) : [])) ?? [];
    for (const name of names) ways.set(name, [...(ways.get(name) ?? []), id]);
  }
  return ways;
}

/** How it fights where nothing says otherwise. Empty if it has no way of its own. */
export function ownPriority(entity: Entity): readonly (PriorityEntry | string)[] {
  const listed = entity.world.rules.species.get(entity.species ?? '')?.def.priority;
  return listed?.length ? listed : usualAttacks(entity);
}

/** What its pack says of why it has none. */
export function whyNoPace({ world: { rules }, equipment, species }: Entity): string | undefined {
  const item = rules.items.get(equipment.mainhand?.item ?? '');
  return (item?.def.moves ? item : rules.species.get(species ?? ''))?.def.data?.unknownPace;
}
