import { limits } from '../../base/limits.ts';
import type { EntityState } from '../../state/entity-state.ts';
import type { WorldState } from '../../state/world-state.ts';

/** Why a hit or a heal cannot even start. */
export function refusal(world: WorldState, entity: EntityState, rally: number = 0): string | null {
  if (!entity.alive) return entity.present ? 'dead' : 'despawned';
  return admitted(world, rally) ? null : 'chain-limit';
}

/** False, with a warning, once a chain is too long for one more link. */
export function admitted(world: WorldState, rally: number = 0): boolean {
  if (rally <= limits.rally && world.calls.admitHit()) return true;
  world.warn('hits or heals kept setting off more, so their chain was cut. Look for reactions that answer each other.');
  return false;
}
