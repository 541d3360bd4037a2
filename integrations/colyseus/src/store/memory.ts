import { localStore } from './local.ts';
import type { PlayerStore } from './store.ts';

const SWEEP_MS = 60_000;

/** For matches and tests. Its players end with the process. */
export function memoryStore(): PlayerStore {
  const saves = new Map<string, { save: string | null; keptUntil: number }>();
  let sweepAt = 0;
  return localStore({
    async get(id) {
      const kept = saves.get(id);
      return kept !== undefined && kept.keptUntil > Date.now() ? kept.save : null;
    },
    async put(id, save, keptUntil) {
      const now = Date.now();
      saves.set(id, { save, keptUntil });
      if (now < sweepAt) return;
      sweepAt = now + SWEEP_MS;
      for (const [key, kept] of saves) if (kept.keptUntil <= now) saves.delete(key);
    },
  });
}
