import type { ItemStack, StackOptions } from 'scathe';
import type { Lease } from '../store/lease.ts';

/** A stack that is in no inventory, as plain JSON, with the id of the player who had it last. */
export interface Parcel {
  readonly owner: string;
  readonly stack: StackOptions & { readonly count: number };
}

/** What has items and a record in the store: a player, or a room's ground. */
export interface Holder {
  readonly lease: Lease;
  /** Its record, as it will be once it has received these. */
  save(incoming: readonly Parcel[]): string;
  receive(parcel: Parcel): void;
}

/** Stacks that are known not to come from the ground, so giving one to a player picks nothing up. */
export const notFromGround = new WeakSet<object>();

export function wrapUp(owner: string, stack: ItemStack | StackOptions, count: number): Parcel {
  return { owner, stack: { ...stack, count } };
}
