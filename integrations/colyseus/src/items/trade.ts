import { type EntityRef, plainText, ScatheError, type Vocabulary } from 'scathe';
import { within } from '../deadline.ts';
import { checkKeys, type Setup } from '../options.ts';
import type { Player } from '../players/player.ts';
import { type Parcel, wrapUp } from './parcel.ts';
import type { Move, Transfers } from './transfers.ts';

/** Items that go from one player's inventory to another's. */
export interface Offer<V extends Vocabulary = Vocabulary> {
  from: EntityRef<V>;
  to: EntityRef<V>;
  item: V['item'];
  /** Defaults to 1. */
  count?: number;
}

/** Takes everything at once, and gives it when the trade is stored. Until then it can all be put back. */
export function trader({ storeSeconds }: Setup, transfers: Transfers, owned: (entity: EntityRef) => Player) {
  return async (offers: readonly Offer[]): Promise<void> => {
    const parties = offers.flatMap(({ from, to }) => [owned(from), owned(to)]);
    const moves: Move[] = [];
    try {
      for (const offer of offers) {
        const [from, to] = [owned(offer.from), owned(offer.to)];
        for (const parcel of take(from, offer)) moves.push({ from, to, parcel });
      }
    } catch (error) {
      for (const { from, parcel } of moves) from.receive(parcel);
      throw error;
    }

    let late: unknown;
    const calledOff = (): boolean => late !== undefined || parties.some(({ held }) => !held);
    const settled = transfers.add({ parties, moves, calledOff });
    within(storeSeconds, 'the store', settled).catch((error: unknown) => {
      late = error;
      transfers.weed();
    });
    if (!(await settled)) throw late ?? new ScatheError('a player left before the trade');
  };
}

/** Returns the very stacks that were taken, with their names, wear and data. */
function take({ entity }: Player, offer: Offer): Parcel[] {
  checkKeys(offer, 'offer field', ['from', 'to', 'item', 'count']);
  const { item, count = 1 } = offer;
  if (!Number.isInteger(count) || count < 1) {
    throw new ScatheError(`count must be a whole number, 1 or more, not ${String(count)}`, ['count']);
  }
  const parcels: Parcel[] = [];
  let short = count;
  for (const stack of entity.inventory) {
    if (stack.item !== item || short === 0) continue;
    const part = Math.min(short, stack.count);
    parcels.push(wrapUp(entity.id, stack, part));
    short -= part;
  }
  if (short > 0) throw new ScatheError(`${entity.id} has ${count - short} of "${plainText(item)}", not ${count}`);
  entity.world.take(entity, item, count);
  return parcels;
}
