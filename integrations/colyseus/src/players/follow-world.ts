import { limits } from 'scathe';
import { wrap } from '../hooks.ts';
import type { Setup } from '../options.ts';
import { LeaveCode } from '../protocol.ts';
import type { Roster } from './roster.ts';

/** What the world's hits, deaths and despawns mean for its players. */
export function followWorld({ world, respawnSeconds, imagining }: Setup, roster: Roster): void {
  world.on('hit', ({ target, dealt, marks, healthAfter }) => {
    const player = roster.byId.get(target.id);
    if (player !== undefined)
      player.lastHits = [...player.lastHits.slice(1 - limits.recap), [dealt, marks, healthAfter]];
  });

  world.on('death', ({ target }) => {
    const player = roster.byId.get(target.id);
    if (player === undefined) return;
    player.dueAt.set('respawn', world.time + respawnSeconds);
    player.lease.dueAt = 0;
  });

  // A despawned entity has lost its effects and its death, so the `despawn` event comes too late for a save.
  wrap(world, 'despawn', (own, entity) => {
    const player = roster.find(entity);
    if (player === undefined || imagining()) return own();
    if (world.calledByHost) roster.remove(player, LeaveCode.lost);
    else player.despawning = true;
    return true;
  });
}
