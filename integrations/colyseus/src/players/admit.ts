import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, ClientState, ErrorCode, ServerError } from '@colyseus/core';
import { type Entity, plainText, ScatheError } from 'scathe';
import type { Setup } from '../options.ts';
import { Lease } from '../store/lease.ts';
import type { Identity } from './identity.ts';
import { Player } from './player.ts';
import { restorePlayer } from './save.ts';

const NAME_LENGTH = 32;

/** The room's part in the arrival of a player whose body is not here. */
export interface Reception {
  /** While this is false they wait, already claimed. */
  ready(): boolean;
  settleIn(player: Player): Promise<void>;
}

export interface Arrival {
  readonly reception: Reception;
  readonly identity: Identity;
  readonly client: Client;
  readonly options: Record<string, unknown>;
  /** On `performance.now()`. */
  readonly giveUpAt: number;
}

/** Claims a player from the store and puts them in the world. If that fails, their save is left as it was. */
export async function admit(setup: Setup, arrival: Arrival): Promise<Player> {
  const { identity, client, options, giveUpAt, reception } = arrival;
  const { world } = setup;
  const { id } = identity;
  const lease = new Lease(setup, id, identity.guest === null ? null : setup.guestSeconds * 1000);
  const waiting = (): boolean => client.state !== ClientState.LEAVING;
  const patient = (): boolean => waiting() && performance.now() < giveUpAt;
  const claimed = await lease.claim(patient).catch((error: unknown) => {
    setup.report(error);
    throw new ServerError(ErrorCode.APPLICATION_ERROR, 'the store of players did not answer. Try again shortly.');
  });
  if (!claimed) {
    throw new ServerError(ErrorCode.APPLICATION_ERROR, 'this player is still in another room. Try again shortly.');
  }

  while (!reception.ready() && patient()) await sleep(50);

  const create = (entity: Entity): Player => new Player(identity, entity, lease);
  const namesake = world.get(id);
  try {
    if (!waiting()) throw new ScatheError('the client left while joining');
    if (!reception.ready()) throw new ScatheError('this room has lost touch with the store. Try again shortly.');
    if (lease.save !== null) return restorePlayer(setup, lease.save, create);
    const name = (typeof options.name === 'string' && plainText(options.name, NAME_LENGTH).trim()) || 'Player';
    return create(world.spawn({ kind: 'player', name, ...setup.spawn?.(client, options), id }));
  } catch (error) {
    lease.abandon();
    if (namesake === undefined && world.get(id) !== undefined) world.despawn(id);
    throw error;
  }
}
