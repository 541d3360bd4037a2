import { setTimeout as sleep, setImmediate as turn } from 'node:timers/promises';
import { within } from '../deadline.ts';
import type { Setup } from '../options.ts';
import { Journal } from '../store/journal.ts';
import type { Holder, Parcel } from './parcel.ts';

/** Items that have been taken from one holder, for another. */
export interface Move {
  readonly from: Holder;
  readonly to: Holder;
  readonly parcel: Parcel;
}

export interface Transfer {
  /** Everyone who has to be stored for it. */
  readonly parties: readonly Holder[];
  readonly moves: readonly Move[];
  /** The takers have the items already, so they cannot be saved without it. */
  readonly handedOver?: boolean;
  /** Whether to give up. Without this, it is tried for as long as the process lives. */
  calledOff?(): boolean;
}

interface Pending extends Transfer {
  /** Only the store knows whether it has happened. */
  deciding: boolean;
  resolve(done: boolean): void;
}

const RETRY_MS = 200;

/**
 * Stores each of a room's transfers with all its parties in one step. While a holder is `busy`, this is the only thing
 * that saves it, and all that is waiting goes into each commit. So no save ever shows half of a transfer.
 */
export class Transfers {
  readonly journal: Journal;
  readonly #setup: Setup;
  readonly #pending = new Map<Pending, Promise<boolean>>();
  #running = false;

  constructor(setup: Setup) {
    this.#setup = setup;
    this.journal = new Journal(setup);
  }

  /** Never rejects. True: it is stored, and the takers have the items. False: the givers have them back. */
  add(transfer: Transfer): Promise<boolean> {
    const pending: Pending = { ...transfer, deciding: false, resolve() {} };
    const settled = new Promise<boolean>((resolve) => {
      pending.resolve = resolve;
    });
    this.#pending.set(pending, settled);
    if (!this.#running) void this.#run();
    return settled;
  }

  busy(holder: Holder): boolean {
    for (const { parties } of this.#pending.keys()) if (parties.includes(holder)) return true;
    return false;
  }

  /** Whether anything that this player had last is on its way. */
  carries(owner: string): boolean {
    return [...this.#pending.keys()].some(({ moves }) => moves.some(({ parcel }) => parcel.owner === owner));
  }

  /** Resolves when the holder is no longer busy. */
  async idle(holder: Holder): Promise<void> {
    // A call of the world that is under way may still add one, as the death after a hit does.
    await Promise.resolve();
    this.weed();
    while (this.busy(holder)) await Promise.race(this.#pending.values());
  }

  /** Ends the transfers that are called off, or that have a party who can no longer be written. */
  weed(): void {
    for (const transfer of this.#pending.keys()) {
      if (transfer.deciding || !(transfer.calledOff?.() || transfer.parties.some(({ lease }) => lease.over))) continue;
      this.#settle(transfer, false);
      // That may have ruled out one that was passed over already.
      this.weed();
    }
  }

  async #run(): Promise<void> {
    const { storeSeconds, report } = this.#setup;
    this.#running = true;
    let failing = false;
    while (this.#pending.size > 0) {
      // Gathers those of one tick, and saves nobody in the middle of a call.
      await turn();
      const commit = this.#commit();
      try {
        await within(storeSeconds, 'the store', commit);
        failing = false;
      } catch (error) {
        if (!failing) report(error);
        failing = true;
        await commit.catch(() => sleep(RETRY_MS, null, { ref: false }));
      }
    }
    this.#running = false;
  }

  async #commit(): Promise<void> {
    this.weed();
    const batch = [...this.#pending.keys()];
    if (batch.length === 0) return;
    const moves = batch.flatMap(({ moves, handedOver }) => (handedOver ? [] : moves));
    const incoming = (holder: Holder): Parcel[] => moves.filter(({ to }) => to === holder).map(({ parcel }) => parcel);
    const parties = new Set(batch.flatMap(({ parties }) => parties));
    const saves = new Map(Array.from(parties, (holder) => [holder.lease, holder.save(incoming(holder))]));
    const done = await this.journal.commit(saves, () => {
      this.weed();
      if (!batch.every((transfer) => this.#pending.has(transfer))) return false;
      for (const transfer of batch) transfer.deciding = true;
      return true;
    });
    for (const transfer of batch) {
      if (done) this.#settle(transfer, true);
      else transfer.deciding = false;
    }
  }

  #settle(transfer: Pending, done: boolean): void {
    this.#pending.delete(transfer);
    for (const { from, to, parcel } of transfer.moves) {
      if (!done) from.receive(parcel);
      if (done && !transfer.handedOver) to.receive(parcel);
      if (!done && transfer.handedOver) to.lease.over = true;
    }
    transfer.resolve(done);
  }
}
