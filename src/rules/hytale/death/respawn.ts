import type { Entity, Vector, World } from '../../../engine/index.ts';
import type { Known } from '../vocabulary.ts';

/** Null leaves the place to the host, which alone knows the way out of an instance. */
export function pickRespawn({ state }: Entity<Known>, { options }: World<Known>): Vector | null | 'ask' {
  switch (options.respawnController) {
    case 'HomeOrSpawnPoint':
      return state.home ?? options.worldSpawn;
    case 'WorldSpawnPoint':
      return options.worldSpawn;
    case 'ExitInstance':
      return null;
    case 'Ask':
      return 'ask';
  }
}
