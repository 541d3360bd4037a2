import { ScatheError } from 'scathe';
import { within } from '../deadline.ts';
import type { Transfers } from '../items/transfers.ts';
import type { Setup } from '../options.ts';
import type { Player } from './player.ts';

/** Writes one room's players to the store. */
export class Saver {
  readonly #setup: Setup;
  readonly #transfers: Transfers;
  /** Last saves that the store has yet to take, with their players' ids. */
  readonly #releases = new Map<Promise<void>, string>();

  constructor(setup: Setup, transfers: Transfers) {
    this.#setup = setup;
    this.#transfers = transfers;
  }

  get releasing(): boolean {
    return this.#releases.size > 0;
  }

  /** Makes a checkpoint if one is due, and nothing else is writing the player. */
  upkeep(player: Player, now: number): void {
    if (this.#transfers.busy(player) || !player.lease.takeTurn(now)) return;
    this.checkpoint(player).catch(this.#setup.report);
  }

  async checkpoint(player: Player): Promise<void> {
    const { storeSeconds } = this.#setup;
    const written = this.#transfers.busy(player)
      ? this.#transfers.add({ parties: [player], moves: [] })
      : !player.lease.over && player.lease.write(player.save());
    if (written && (await within(storeSeconds, 'the store', written))) return;
    throw new ScatheError(`this room no longer owns ${player.identity.id}`);
  }

  /** Call it before the despawn. Never throws, and resolves when the store has answered, however late. */
  release(player: Player): Promise<void> {
    const { report } = this.#setup;
    const { identity, lease } = player;
    try {
      player.depart();
    } catch (error) {
      // No save can be made, so the last checkpoint stands.
      lease.over = true;
      report(error);
    }
    const released: Promise<void> = this.#transfers.idle(player).then(async () => {
      const taken = await lease.release(lease.over ? null : player.save());
      this.#releases.delete(released);
      if (!taken) report(new ScatheError(`another room has claimed ${identity.id}, so their last save was refused`));
    });
    this.#releases.set(released, identity.id);
    return released;
  }

  /** Waits for the last saves and for the `ground`. They go on being tried afterwards, unless the process ends. */
  async finish(ground: Promise<void>): Promise<void> {
    const { leaseSeconds, report } = this.#setup;
    // A journal that stays behind is only a few bytes.
    const erase = (): Promise<void> => this.#transfers.journal.erase().catch(() => {});
    await within(leaseSeconds, 'the store', Promise.all([...this.#releases.keys(), ground]).then(erase)).catch(() => {
      const waiting = [...this.#releases.values()].join(', ') || 'its drops';
      report(new ScatheError(`the room closed before the store had taken ${waiting}`));
    });
  }
}
