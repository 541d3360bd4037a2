import { ClientState, type IRoomCache, matchMaker, type Room } from '@colyseus/core';
import { plainText, ScatheError } from 'scathe';
import { LeaveCode } from '../protocol.ts';
import type { Player } from './player.ts';
import type { Roster } from './roster.ts';

/** One room by its id, or any open room of a name, created if there is none. `options` adds to the join options. */
export type Destination = ({ roomId: string } | { name: string }) & { options?: Record<string, unknown> };

/**
 * Rooms never hand a player to each other. This one lets go, and the next claims the player from the store as in any
 * join. So wherever a move stops, the player is here, in the store or there, and never in two places.
 */
export async function move(room: Room, roster: Roster, player: Player, to: Destination): Promise<void> {
  const { client, identity } = player;
  if (player.moving) throw new ScatheError(`${identity.id} is already moving`);
  if (client?.state !== ClientState.JOINED) throw new ScatheError(`${identity.id} is not connected, so cannot move`);
  player.moving = true;
  try {
    const listing = await findRoom(to);
    if (listing.roomId === room.roomId) throw new ScatheError(`${identity.id} is already in that room`);
    const options = { ...player.joinOptions, ...to.options, guest: identity.guest };
    const seat = await matchMaker.reserveSeatFor(listing, options, client.auth);
    // If the store is down, this throws while the player can still stay.
    if (player.client === client) await roster.checkpoint(player);
    if (player.client !== client || client.state !== ClientState.JOINED || player.lease.lapsed) {
      throw new ScatheError(`${identity.id} left before the move`);
    }
    client.send('scathe:move', seat);
    await roster.remove(player, LeaveCode.moved);
  } finally {
    player.moving = false;
  }
}

async function findRoom(to: Destination): Promise<IRoomCache> {
  if ('name' in to) {
    const { name, options = {} } = to;
    return (await matchMaker.findOneRoomAvailable(name, options)) ?? (await matchMaker.createRoom(name, options));
  }
  const listing = await matchMaker.getRoomById(to.roomId);
  if (!listing || listing.locked) throw new ScatheError(`no open room has the id "${plainText(to.roomId)}"`);
  return listing;
}
