import { resolve } from 'node:path';
import { logger } from '@colyseus/core';
import { ClassicLevel } from 'classic-level';
import { type Loose, ScatheError } from 'scathe';
import { localStore, type Shelf } from './local.ts';
import type { PlayerStore } from './store.ts';

export interface DiskStore extends PlayerStore {
  /** Opens the folder now, where the first join otherwise would. Rejects if it is in use or cannot be written. */
  open(): Promise<void>;
}

const SWEEP_MS = 3_600_000;
const stores = new Map<string, DiskStore>();

/** For the rooms of one process, in a LevelDB database. Each folder has one store, however often it is asked for. */
export function diskStore(folder: string = process.env.SCATHE_PLAYERS || 'scathe-players'): DiskStore {
  const path = resolve(folder);
  let store = stores.get(path);
  if (store === undefined) {
    const shelf = new DiskShelf(path);
    store = { ...localStore(shelf), open: () => shelf.open() };
    stores.set(path, store);
    logger.info(`Players are kept in ${path}`);
  }
  return store;
}

// A value is the time until which it is kept, a space and the save.
const expired = (value: string): boolean => Number.parseFloat(value) <= Date.now();

/** Does one thing at a time. All the puts that come meanwhile go into one batch, and so share one sync. */
class DiskShelf implements Shelf {
  readonly #db: ClassicLevel;
  #last: Promise<unknown> = Promise.resolve();
  #next: { readonly values: Map<string, string | null>; readonly written: Promise<void> } | undefined;
  #sweepAt = 0;

  constructor(path: string) {
    this.#db = new ClassicLevel(path);
  }

  open(): Promise<void> {
    return this.#inTurn(async () => {});
  }

  get(id: string): Promise<string | null> {
    return this.#inTurn(async () => {
      const value = await this.#db.get(id);
      return value === undefined || expired(value) ? null : value.slice(value.indexOf(' ') + 1);
    });
  }

  put(id: string, save: string | null, keptUntil: number): Promise<void> {
    this.#next ??= this.#batch();
    this.#next.values.set(id, save === null ? null : `${keptUntil} ${save}`);
    return this.#next.written;
  }

  #batch(): { values: Map<string, string | null>; written: Promise<void> } {
    const values = new Map<string, string | null>();
    // Later puts go into the next batch, whether or not the folder then opens.
    this.#last = this.#last.then(() => {
      this.#next = undefined;
    });
    const written = this.#inTurn(async () => {
      const batch = this.#db.batch();
      for (const [id, value] of values) value === null ? batch.del(id) : batch.put(id, value);
      await batch.write({ sync: true });
      // A failing disk is reported by the writes.
      if (Date.now() >= this.#sweepAt) this.#sweep().catch(() => {});
    });
    return { values, written };
  }

  /** Removes the guests whose time is up. */
  async #sweep(): Promise<void> {
    this.#sweepAt = Date.now() + SWEEP_MS;
    for await (const [id, value] of this.#db.iterator()) {
      if (!expired(value)) continue;
      await this.#inTurn(async () => {
        if (expired((await this.#db.get(id)) ?? '')) await this.#db.del(id);
      });
    }
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const turn = this.#last.then(async () => {
      try {
        await this.#db.open();
        return await work();
      } catch (error) {
        // After a write that was cut short, LevelDB would take more and then lose them. Opening it again mends its log.
        await this.#db.close().catch(() => {});
        const { code, message } = (error as Loose).cause ?? error;
        const why =
          code === 'LEVEL_LOCKED'
            ? 'another process has that folder. Give each its own with SCATHE_PLAYERS, or share players with connectRedis.'
            : message;
        throw new ScatheError(`players cannot be kept in ${this.#db.location}: ${why}`);
      }
    });
    this.#last = turn.catch(() => {});
    return turn;
  }
}
