import { type Client, CloseCode, type Room } from '@colyseus/core';
import { ScatheError } from 'scathe';
import type { Setup } from '../options.ts';
import { LeaveCode } from '../protocol.ts';
import { admit } from './admit.ts';
import { identify } from './identity.ts';
import { inFight, type Player } from './player.ts';

/** The players that one room owns, from their claim to their release. */
export class Roster {
  readonly byId = new Map<string, Player>();
  readonly bySession = new Map<string, Player>();
  readonly #room: Room;
  readonly #setup: Setup;
  readonly #joins = new Map<string, Promise<unknown>>();
  readonly #releases = new Set<Promise<unknown>>();
  #holdingRoomOpen = false;

  constructor(room: Room, setup: Setup) {
    this.#room = room;
    this.#setup = setup;
  }

  /** Takes over the player's body if it is here. Joins as one player take turns, and the last one wins. */
  async join(client: Client, options: Record<string, unknown>): Promise<Player> {
    const identity = identify(this.#setup, client, options);
    const enter = async (): Promise<Player> => {
      this.dropLapsed();
      const player = this.byId.get(identity.id) ?? (await admit(this.#setup, identity, client, options));
      this.byId.set(identity.id, player);
      this.#disconnect(player, LeaveCode.replaced);
      player.client = client;
      player.joinOptions = options;
      this.bySession.set(client.sessionId, player);
      return player;
    };
    const turn = Promise.resolve(this.#joins.get(identity.id)).then(enter, enter);
    this.#joins.set(identity.id, turn);
    try {
      return await turn;
    } finally {
      if (this.#joins.get(identity.id) === turn) this.#joins.delete(identity.id);
    }
  }

  drop(client: Client, code: number = CloseCode.ABNORMAL_CLOSURE): void {
    const player = this.bySession.get(client.sessionId);
    // Colyseus closes a stale socket WITH_ERROR when its client is already on the way back.
    const accident =
      code < CloseCode.CONSENTED || code === CloseCode.WITH_ERROR || code === CloseCode.MAY_TRY_RECONNECT;
    if (player === undefined || !accident || this.#setup.reconnectSeconds === 0) return;
    player.reconnection = this.#room.allowReconnection(client, this.#setup.reconnectSeconds);
    // Colyseus calls onLeave when it fails.
    player.reconnection.catch(() => {});
  }

  reconnect(client: Client): Player | undefined {
    const player = this.bySession.get(client.sessionId);
    if (player === undefined) client.leave(LeaveCode.lost);
    else Object.assign(player, { client, reconnection: null });
    return player;
  }

  /** The body stays until `upkeep` finds it out of the fight. */
  leave(client: Client): void {
    const player = this.bySession.get(client.sessionId);
    if (player?.client !== client) return;
    this.#unbind(player);
    this.#holdRoomOpen(true);
  }

  /** Another room may own these by now, so they must not act, be hit or drop anything here. */
  dropLapsed(): void {
    for (const player of this.byId.values()) {
      if (!player.lease.lapsed) continue;
      this.#setup.report(new ScatheError(`the lease on ${player.identity.id} ran out, so this room let the player go`));
      this.remove(player, LeaveCode.lost);
    }
  }

  upkeep(): void {
    const { world, lingerSeconds, maxLingerSeconds, report } = this.#setup;
    const now = performance.now();
    let lingering = false;
    for (const player of this.byId.values()) {
      const { entity, lease } = player;
      if (lease.wanted) this.#disconnect(player, LeaveCode.replaced);
      lease.wanted = false;
      const stays =
        player.client !== null || (inFight(entity, lingerSeconds) && world.time - player.leftAt < maxLingerSeconds);
      if (!stays || !entity.present) this.remove(player, LeaveCode.lost);
      else if (now >= player.checkpointAt && !lease.writing) this.checkpoint(player).catch(report);
      lingering ||= stays && player.client === null;
    }
    this.#holdRoomOpen(lingering);
  }

  async checkpoint(player: Player): Promise<void> {
    // The spread keeps players who joined together from being written together.
    player.checkpointAt = performance.now() + this.#setup.checkpointSeconds * (1000 - 200 * Math.random());
    await player.lease.write(player.save());
  }

  /** Takes the player out of the world at once. Resolves when the store has them, or has been given up on. */
  remove(player: Player, code: number): Promise<unknown> {
    const { world, report } = this.#setup;
    const { entity, lease } = player;
    const released = lease.release(entity.present ? player.save() : null).catch(report);
    this.#releases.add(released);
    released.then(() => this.#releases.delete(released));
    this.byId.delete(entity.id);
    this.#disconnect(player, code);
    try {
      if (entity.present) world.despawn(entity);
    } catch (error) {
      report(error);
    }
    return released;
  }

  async close(): Promise<void> {
    for (const player of this.byId.values()) this.remove(player, CloseCode.SERVER_SHUTDOWN);
    await Promise.all(this.#releases);
  }

  #disconnect(player: Player, code: number): void {
    const { client, reconnection } = player;
    if (client === null) return;
    this.#unbind(player);
    // For a client that never finished joining, Colyseus gives a plain promise.
    reconnection?.reject?.(false);
    this.#room.kickClient(client.sessionId, code);
  }

  #unbind(player: Player): void {
    if (player.client !== null) this.bySession.delete(player.client.sessionId);
    Object.assign(player, { client: null, reconnection: null, leftAt: this.#setup.world.time });
  }

  /** An empty room would close, and save a body from the blow that was coming. */
  #holdRoomOpen(hold: boolean): void {
    if (hold === this.#holdingRoomOpen || (hold && !this.#room.autoDispose)) return;
    this.#holdingRoomOpen = hold;
    this.#room.autoDispose = !hold;
  }
}
