import type { PlayerStore, Terms } from './store.ts';

/** Where the saves of a store for one process are. A `get` sees every `put` that was called before it and resolves. */
export interface Shelf {
  get(id: string): Promise<string | null>;
  /** `keptUntil` is on `Date.now()`. Null removes the save. */
  put(id: string, save: string | null, keptUntil: number): Promise<void>;
}

interface Owner {
  readonly token: string;
  readonly keptUntil: number;
  leasedUntil: number;
  wanted: boolean;
  /** Its release may be repeated, but its late writes are refused. */
  readonly released: boolean;
}

const SWEEP_MS = 60_000;

/** The owners are kept in memory, since none outlives the process. So after a kill nobody waits for a lease. */
export function localStore(shelf: Shelf): PlayerStore {
  const owners = new Map<string, Owner>();
  let sweepAt = 0;

  function own(id: string, token: string, { leaseMs, keepMs }: Terms, released = false): Owner {
    const now = Date.now();
    if (now >= sweepAt) {
      sweepAt = now + SWEEP_MS;
      for (const [key, { keptUntil }] of owners) if (keptUntil <= now) owners.delete(key);
    }
    const keptUntil = now + (released ? 0 : leaseMs) + (keepMs ?? Infinity);
    const owner = { token, keptUntil, leasedUntil: performance.now() + leaseMs, wanted: false, released };
    owners.set(id, owner);
    return owner;
  }

  /** Writes the save back for its new time, which also shows a shelf that cannot be written before anyone relies on it. */
  async function renew(id: string, owner: Owner): Promise<string | null> {
    const save = await shelf.get(id);
    if (owners.get(id) === owner) await shelf.put(id, save, owner.keptUntil);
    return save;
  }

  return {
    async claim(id, token, terms) {
      const last = owners.get(id);
      if (last !== undefined && last.token !== token && last.leasedUntil > performance.now()) {
        last.wanted = true;
        return null;
      }
      const owner = own(id, token, terms);
      try {
        return { save: await renew(id, owner) };
      } catch (error) {
        owner.leasedUntil = 0;
        throw error;
      }
    },
    async write(id, token, save, terms) {
      const last = owners.get(id);
      if (last !== undefined && (last.token !== token || last.released)) return 'lost';
      await shelf.put(id, save, own(id, token, terms).keptUntil);
      return last?.wanted ? 'wanted' : 'held';
    },
    async release(id, token, save, terms) {
      if ((owners.get(id)?.token ?? token) !== token) return false;
      const owner = own(id, token, terms, true);
      if (save === null) owner.leasedUntil = 0;
      await (save === null ? renew(id, owner) : shelf.put(id, save, owner.keptUntil));
      owner.leasedUntil = 0;
      return true;
    },
  };
}
