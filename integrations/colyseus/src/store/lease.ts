import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { insist, within } from '../deadline.ts';
import type { Setup } from '../options.ts';
import { settledSave } from './journal.ts';
import type { Terms } from './store.ts';

const RETRY_MS = 100;

/** One room's hold on one record. It is timed from before each request, so it ends here before it ends in the store. */
export class Lease {
  /** Another room is waiting for this record. */
  wanted = false;
  /** The latest save that counts. */
  save: string | null = null;
  /** What is in the store may need the room's journal to be read. */
  prepared = false;
  /** Nothing more is written: another room has the record, or this one has given it up. */
  over = false;
  /** When the next write is due, on `performance.now()`. */
  dueAt = 0;
  readonly #setup: Setup;
  readonly #id: string;
  readonly #token = randomUUID();
  #terms: Terms;
  #until = 0;
  #writes = 0;
  #serial = 0;
  #lastCall: Promise<unknown> = Promise.resolve();

  constructor(setup: Setup, id: string, keepMs: number | null) {
    this.#setup = setup;
    this.#id = id;
    const graceMs = Math.min(setup.storeSeconds, setup.joinSeconds / 2) * 1000;
    this.#terms = { leaseMs: setup.leaseSeconds * 1000, keepMs, graceMs };
  }

  get lapsed(): boolean {
    return this.over || performance.now() >= this.#until;
  }

  /** Whether it is time to write. That also starts the next wait, so a save that throws is not tried on every tick. */
  takeTurn(now: number): boolean {
    if (now < this.dueAt || this.#writes > 0 || this.over) return false;
    this.#wait();
    return true;
  }

  /** Fills in `save`. False if another room still had the record when `keepTrying` said no. */
  async claim(keepTrying: () => boolean): Promise<boolean> {
    const { store, storeSeconds } = this.#setup;
    try {
      do {
        const asked = performance.now();
        const call = store.claim(this.#id, this.#token, this.#terms);
        this.#lastCall = call.catch(() => {});
        const claimed = await within(storeSeconds, 'the store', call);
        if (claimed !== null) {
          this.#until = asked + this.#terms.leaseMs;
          this.#terms = { ...this.#terms, since: claimed.since };
          this.save = await within(storeSeconds, 'the store', settledSave(store, claimed.save));
        }
        if (!this.lapsed) return true;
        await sleep(RETRY_MS);
      } while (keepTrying());
      return false;
    } catch (error) {
      this.abandon();
      throw error;
    }
  }

  /** Undoes a claim, even one that lands after its deadline. If this fails too, the lease runs out by itself. */
  abandon(): void {
    const release = (): unknown => this.#setup.store.release(this.#id, this.#token, null, this.#terms);
    this.#lastCall.then(release).catch(() => {});
  }

  /** Whether the store took the save. */
  write(save: string): Promise<boolean> {
    this.save = save;
    return this.#send(save);
  }

  /** Writes a record of the journal's, and leaves `save` as it is. */
  prepare(record: string): Promise<boolean> {
    this.prepared = true;
    return this.#send(record);
  }

  /**
   * Whether the store took the save, which it does even after a lapse unless another room has claimed the record.
   * This is the only copy, so it tries for as long as the process lives. A write still on its way is then refused.
   */
  async release(save: string | null, keepMs = this.#terms.keepMs): Promise<boolean> {
    this.over = true;
    // A try that was given up on may land after all, and the next is then refused.
    let taken = false;
    await insist(this.#setup, async () => {
      if (taken) return;
      const answer: unknown = await this.#setup.store.release(this.#id, this.#token, save, { ...this.#terms, keepMs });
      taken ||= typeof answer === 'boolean' ? answer : performance.now() < this.#until;
    });
    if (taken && save !== null) this.prepared = false;
    return taken;
  }

  /** The spread keeps players who joined together from being written together. */
  #wait(): void {
    this.dueAt = performance.now() + this.#setup.checkpointSeconds * (1000 - 200 * Math.random());
  }

  /** Writes go one at a time, so that an older one never lands on a newer one. */
  #send(record: string): Promise<boolean> {
    this.#wait();
    this.#writes++;
    const serial = ++this.#serial;
    const written = this.#lastCall.then(async () => {
      const asked = performance.now();
      const answer = await this.#setup.store.write(this.#id, this.#token, record, { ...this.#terms, serial });
      this.#until = answer === 'lost' ? 0 : asked + this.#terms.leaseMs;
      if (answer === 'lost') this.over = true;
      if (answer === 'wanted') this.wanted = true;
      return answer !== 'lost';
    });
    const done = (): number => this.#writes--;
    this.#lastCall = written.then(done, done);
    return written;
  }
}
