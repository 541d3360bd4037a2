import type { Entity } from 'scathe';
import type { EntityState } from '../sync/state.ts';

const CORRECTION = 'scathe:server';

/**
 * Gives an entity the bounds and values that the server shows. Call it once the entity has its effects: the server's
 * bounds count those already, and also what is not known here.
 */
export function copyStats(entity: Entity, seen: EntityState | undefined): void {
  const { world } = entity;
  const stats = [...(seen?.stats ?? []), ...(seen?.privateStats ?? [])].filter(([id]) => world.rules.stats.has(id));
  // One stat's bound may follow another's value, so this goes round until nothing moves.
  for (let round = 0, moved = true; moved && round < stats.length; round++) {
    moved = false;
    for (const [id, { min, max, value }] of stats) {
      const before = entity.value(id);
      moveBound(entity, id, 'max', max, round);
      moveBound(entity, id, 'min', min, round);
      if (entity.value(id) !== value && world.rules.stats.get(id)?.def.keep !== 'full')
        world.setStat(entity, id, value);
      moved ||= entity.value(id) !== before;
    }
  }
}

/** What is added is then scaled by the percentages, so a first try shows how much to add. */
function moveBound(entity: Entity, stat: string, bound: 'min' | 'max', to: number, round: number): void {
  const from = entity[bound](stat);
  const gap = to - from;
  if (gap === 0 || !Number.isFinite(gap)) return;
  const add = (amount: number): unknown =>
    entity.world.putModifier(entity, stat, `${CORRECTION}:${bound}:${round}`, { bound, add: amount });
  add(gap);
  const scale = (entity[bound](stat) - from) / gap;
  if (scale > 0 && scale !== 1) add(gap / scale);
}
