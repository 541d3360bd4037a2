import { setTimeout as sleep } from 'node:timers/promises';
import { within } from '../deadline.ts';
import type { Setup } from '../options.ts';
import type { Player } from '../players/player.ts';
import { Ground } from './ground.ts';
import type { Transfers } from './transfers.ts';

const LONGEST_PAUSE_SECONDS = 60;

/**
 * Gives an arriving player back what they dropped in rooms that have ended, other than the ground `here`. For rooms
 * that have not, it looks again now and then while the player stays.
 */
export async function reclaim(
  setup: Setup,
  transfers: Transfers,
  player: Player,
  here: string | undefined,
): Promise<void> {
  const { checkpointSeconds, storeSeconds, report } = setup;

  async function look(id: string, giveUpAt = 0): Promise<void> {
    const from = new Ground(setup, id);
    if (!(await from.claim(() => performance.now() < giveUpAt))) return;
    const moves = from.takeAllOf(player.identity.id).map((parcel) => ({ from, to: player, parcel }));
    if (moves.length === 0 || (await transfers.add({ parties: [from, player], moves }))) player.grounds.delete(id);
    await from.release();
  }

  async function keepLooking(id: string): Promise<void> {
    for (let pause = 1; ; pause = Math.min(2 * pause, LONGEST_PAUSE_SECONDS)) {
      await sleep(pause * 1000, null, { ref: false });
      if (!player.held || !player.grounds.has(id)) return;
      await look(id).catch(report);
    }
  }

  // The ground of a room that was killed outlasts its players' leases by up to a checkpoint, and then has its grace.
  const patience = player.cutShort ? checkpointSeconds + storeSeconds + 0.5 : 0;
  const looks = [...player.grounds]
    .filter((id) => id !== here)
    .map(async (id) => {
      await look(id, performance.now() + patience * 1000).catch(report);
      void keepLooking(id);
    });
  if (looks.length > 0) await within(patience + storeSeconds, 'the store', Promise.all(looks)).catch(report);
}
