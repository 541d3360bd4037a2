import type { Entity, World } from 'scathe';
import type { Intent } from './intents.ts';
import { refuse } from './refuse.ts';

/** Its cooldown also starts at each death. A controller that answers later is asked once at a time. */
export function respawnIntent(world: World): Intent {
  const waiting = new WeakSet<Entity>();
  return {
    when: 'dead',
    every: 0.25,
    async run(player) {
      if (waiting.has(player)) return refuse('too-fast');
      const result = world.respawn(player);
      if (result.outcome !== 'pending') return result;
      waiting.add(player);
      return result.done.finally(() => waiting.delete(player));
    },
  };
}
