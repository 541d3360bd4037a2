import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { PlayerStore, Terms } from '../store/store.ts';

const RETRY_MS = 100;
const RELEASE_PATIENCE_MS = 60_000;

/** One room's hold on one player. It is timed from before each request, so it ends here before it ends in the store. */
export class Lease {
  /** Another room is waiting for this player. */
  wanted = false;
  readonly #store: PlayerStore;
  readonly #id: string;
  readonly #terms: Terms;
  readonly #token = randomUUID();
  #until = 0;
  #writes = 0;
  #lastWrite: Promise<unknown> = Promise.resolve();

  constructor(store: PlayerStore, id: string, terms: Terms) {
    this.#store = store;
    this.#id = id;
    this.#terms = terms;
  }

  get lapsed(): boolean {
    return performance.now() >= this.#until;
  }

  get writing(): boolean {
    return this.#writes > 0;
  }

  /** Null if another room still had the player when `keepTrying` said no. */
  async claim(keepTrying: () => boolean): Promise<{ save: string | null } | null> {
    do {
      const asked = performance.now();
      const claimed = await this.#store.claim(this.#id, this.#token, this.#terms);
      if (claimed !== null) this.#until = asked + this.#terms.leaseMs;
      if (!this.lapsed) return claimed;
      await sleep(RETRY_MS);
    } while (keepTrying());
    return null;
  }

  /** Writes go one at a time, so that an older save never lands on a newer one. */
  write(save: string): Promise<void> {
    this.#writes++;
    const written = this.#lastWrite.then(async () => {
      const asked = performance.now();
      const answer = await this.#store.write(this.#id, this.#token, save, this.#terms);
      this.#until = answer === 'lost' ? 0 : asked + this.#terms.leaseMs;
      if (answer === 'wanted') this.wanted = true;
    });
    const done = (): number => this.#writes--;
    this.#lastWrite = written.then(done, done);
    return written;
  }

  /** Worth trying even after a lapse: the store takes the save unless another room has claimed the player. */
  async release(save: string | null): Promise<void> {
    const giveUpAt = performance.now() + RELEASE_PATIENCE_MS;
    // A write that is still on its way is refused once this has landed.
    for (;;) {
      try {
        return await this.#store.release(this.#id, this.#token, save, this.#terms);
      } catch (error) {
        if (performance.now() >= giveUpAt) throw error;
        await sleep(RETRY_MS);
      }
    }
  }
}
