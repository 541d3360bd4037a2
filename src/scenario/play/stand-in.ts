import type { Entity, Loose, World } from '../../engine/index.ts';
import { identityOf } from '../record/plain.ts';

const TAG = 'scathe:stand-in';

/** A save does not hold those who have left. This gives a reloaded world a despawned handle for one of them. */
export function standIn(world: World, departed: Entity): Entity {
  const { health } = world.rules.settings;
  const stats = { [health]: { min: departed.min(health), max: departed.max(health) } };
  const entity = world.spawn({ ...identityOf(departed), tags: [TAG], stats, equipment: departed.equipment });
  world.despawn(entity);
  return entity;
}

/** The coming and going of a stand-in are no part of the story. */
export function isBackstage(type: string, event: Loose): boolean {
  return (type === 'spawn' || type === 'despawn') && event.target.hasTag(TAG);
}
