import type { Actor } from '../contract/actors.ts';

/** Who gets the credit for what it does: its owner's owner and so on, or else itself. */
export function topOwner(actor: Actor): Actor {
  let top = actor;
  while (top.owner !== null) top = top.owner;
  return top;
}

/** The same one, or on one team, or of one owner. */
export function areAllies(one: Actor, other: Actor): boolean {
  return (one.team !== null && one.team === other.team) || topOwner(one).id === topOwner(other).id;
}
