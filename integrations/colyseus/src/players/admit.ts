import { type Client, ClientState, ErrorCode, ServerError } from '@colyseus/core';
import { plainText, ScatheError } from 'scathe';
import type { Setup } from '../options.ts';
import type { Identity } from './identity.ts';
import { Lease } from './lease.ts';
import { Player, restorePlayer } from './player.ts';

const NAME_LENGTH = 32;

/** Claims a player from the store and puts them in the world. If that fails, their save is left as it was. */
export async function admit(
  setup: Setup,
  identity: Identity,
  client: Client,
  options: Record<string, unknown>,
): Promise<Player> {
  const { world } = setup;
  const { id, guest } = identity;
  const keepMs = guest === null ? null : setup.guestSeconds * 1000;
  const lease = new Lease(setup.store, id, { leaseMs: setup.leaseSeconds * 1000, keepMs });
  const giveUpAt = performance.now() + setup.joinSeconds * 1000;
  const waiting = (): boolean => client.state !== ClientState.LEAVING;
  const claimed = await lease.claim(() => waiting() && performance.now() < giveUpAt);
  if (claimed === null) {
    throw new ServerError(ErrorCode.APPLICATION_ERROR, 'this player is still in another room. Try again shortly.');
  }

  const namesake = world.get(id);
  try {
    if (!waiting()) throw new ScatheError('the client left while joining');
    if (claimed.save !== null) return restorePlayer(setup, identity, lease, claimed.save);
    const name = (typeof options.name === 'string' && plainText(options.name, NAME_LENGTH).trim()) || 'Player';
    return new Player(identity, world.spawn({ kind: 'player', name, ...setup.spawn?.(client, options), id }), lease);
  } catch (error) {
    lease.release(null).catch(setup.report);
    if (namesake === undefined && world.get(id) !== undefined) world.despawn(id);
    throw error;
  }
}
