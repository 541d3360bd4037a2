import { type Client, matchMaker, type Room } from '@colyseus/core';
import { type Entity, type EntityRef, ScatheError } from 'scathe';
import type { Setup } from '../options.ts';
import { LeaveCode } from '../protocol.ts';
import { admit, type Reception } from './admit.ts';
import { identify } from './identity.ts';
import { inFight } from './in-fight.ts';
import type { Player } from './player.ts';
import type { Saver } from './saver.ts';

/** The players that one room owns, from their claim to their release. */
export class Roster {
  readonly byId = new Map<string, Player>();
  readonly bySession = new Map<string, Player>();
  /** Those who have been removed too. */
  readonly byEntity = new WeakMap<Entity, Player>();
  readonly #room: Room;
  readonly #setup: Setup;
  readonly #saver: Saver;
  readonly #joins = new Map<string, Promise<unknown>>();
  #holdingRoomOpen = false;

  constructor(room: Room, setup: Setup, saver: Saver) {
    this.#room = room;
    this.#setup = setup;
    this.#saver = saver;
  }

  find(entity: EntityRef): Player | undefined {
    if (typeof entity === 'string') return this.byId.get(entity);
    const player = this.byId.get(entity?.id);
    return player?.entity === entity ? player : undefined;
  }

  /** Takes over the player's body if it is here. Joins as one player take turns, and the last one wins. */
  async join(client: Client, options: Record<string, unknown>, reception: Reception): Promise<Player> {
    const identity = identify(this.#setup, client, options);
    const arrival = {
      identity,
      client,
      options,
      reception,
      giveUpAt: performance.now() + this.#setup.joinSeconds * 1000,
    };
    const enter = async (): Promise<Player> => {
      this.dropUnheld();
      const present = this.byId.get(identity.id);
      const player = present ?? (await admit(this.#setup, arrival));
      this.byId.set(identity.id, player);
      this.byEntity.set(player.entity, player);
      this.#disconnect(player, LeaveCode.replaced);
      player.client = client;
      player.joinOptions = options;
      this.bySession.set(client.sessionId, player);
      if (present === undefined) await reception.settleIn(player);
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

  /** Another room may own a lapsed player by now, so they must not act, be hit or drop anything here. */
  dropUnheld(): void {
    for (const player of this.byId.values()) {
      if (player.held) continue;
      const why = `the lease on ${player.identity.id} ran out, so this room let the player go`;
      if (player.lease.lapsed) this.#setup.report(new ScatheError(why));
      this.remove(player, LeaveCode.lost);
    }
  }

  upkeep(): void {
    const now = performance.now();
    let lingering = false;
    this.dropUnheld();
    for (const player of this.byId.values()) {
      const { lease } = player;
      if (lease.wanted) this.#disconnect(player, LeaveCode.replaced);
      lease.wanted = false;
      const stays = player.client !== null || this.#lingers(player);
      if (!stays) this.remove(player, LeaveCode.lost);
      else this.#saver.upkeep(player, now);
      lingering ||= stays && player.client === null;
    }
    // In a shutdown it is `close` that waits for the store, with a deadline.
    const running = matchMaker.state !== matchMaker.MatchMakerState.SHUTTING_DOWN;
    this.#holdRoomOpen(lingering || (running && this.#saver.releasing));
  }

  /** The one way out of a room. It saves the player and takes them out of the world at once, and never throws. */
  remove(player: Player, code: number): Promise<void> {
    const { world, guard } = this.#setup;
    this.byId.delete(player.identity.id);
    const released = this.#saver.release(player);
    this.#holdRoomOpen(true);
    guard(() => this.#disconnect(player, code));
    guard(() => world.despawn(player.entity));
    return released;
  }

  removeAll(code: number): void {
    for (const player of this.byId.values()) this.remove(player, code);
  }

  #lingers(player: Player): boolean {
    const { world, maxLingerSeconds, report } = this.#setup;
    try {
      return world.time - player.leftAt < maxLingerSeconds && inFight(this.#setup, player.entity);
    } catch (error) {
      report(error);
      return false;
    }
  }

  #disconnect(player: Player, code: number): void {
    const { client, reconnection } = player;
    if (client === null) return;
    this.#unbind(player);
    reconnection?.reject?.(false);
    this.#room.kickClient(client.sessionId, code);
  }

  #unbind(player: Player): void {
    if (player.client !== null) this.bySession.delete(player.client.sessionId);
    Object.assign(player, { client: null, reconnection: null, leftAt: this.#setup.world.time });
  }

  /** An empty room would close, and save a body from the blow that was coming or lose the drops of a death. */
  #holdRoomOpen(hold: boolean): void {
    if (hold === this.#holdingRoomOpen || (hold && !this.#room.autoDispose)) return;
    this.#holdingRoomOpen = hold;
    this.#room.autoDispose = !hold;
  }
}
