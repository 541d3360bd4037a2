import type { Writable } from 'node:stream';
import {
  type AuthContext,
  type Client,
  CloseCode,
  ErrorCode,
  type Room,
  RoomInternalState,
  ServerError,
} from '@colyseus/core';
import type { Loose } from 'scathe';
import { WebSocket } from 'ws';
import { wrap } from './hooks.ts';
import type { Drops } from './items/drops.ts';
import { reclaim } from './items/reclaim.ts';
import type { Transfers } from './items/transfers.ts';
import type { Setup } from './options.ts';
import type { Reception } from './players/admit.ts';
import { isAccident, timeReconnections } from './players/reconnection.ts';
import type { Roster } from './players/roster.ts';
import type { Saver } from './players/saver.ts';
import type { Inputs } from './predicted/inputs.ts';
import { Replicas } from './predicted/replicas.ts';
import type { Feed } from './sync/feed.ts';
import { Mirror } from './sync/mirror.ts';
import { CombatState } from './sync/state.ts';

/** Time beyond this in one tick, from a stall or a jump of the wall clock, is skipped. */
const LONGEST_TICK_SECONDS = 5;
/** Colyseus disconnects a client that sends more, unless the room has set a limit of its own. */
const MESSAGES_A_SECOND = 1000;

export interface Parts {
  readonly roster: Roster;
  readonly saver: Saver;
  readonly transfers: Transfers;
  readonly drops: Drops;
  readonly feed: Feed;
  readonly inputs: Inputs | undefined;
}

/** Ties the world to the room's clock, patches and clients. The room's own hooks still run. */
export function followRoom(room: Room, setup: Setup, parts: Parts): void {
  const { roster, saver, transfers, drops, feed, inputs } = parts;
  const { world, guard } = setup;
  const replicas = inputs && new Replicas(world, roster, inputs);
  const mirror = new Mirror(room, world, roster, replicas);
  // Colyseus reads this global at each reconnection, and Node 20 has none.
  globalThis.WebSocket ??= WebSocket as never;
  room.state ??= new CombatState();
  if (room.maxMessagesPerSecond === Infinity) room.maxMessagesPerSecond = MESSAGES_A_SECOND;

  function publish(): void {
    guard(() => mirror.sync());
    guard(() => replicas?.flush());
    guard(() => feed.flush());
  }

  // In a room with no game loop the clock ticks inside the patch, which must show all the inputs that it acknowledges.
  let patching = false;
  wrap(room, 'broadcastPatch', (own) => {
    // Under ws, a client's patch and its messages then leave in one write. The writes are much of what a tick costs.
    const sockets: (Writable | undefined)[] = room.clients.map(({ ref }) => (ref as Loose)._socket);
    for (const socket of sockets) socket?.cork();
    patching = inputs !== undefined;
    try {
      return own();
    } finally {
      patching = false;
      for (const socket of sockets) socket?.uncork();
    }
  });

  wrap(room.clock, 'tick', (own) => {
    guard(() => roster.dropUnheld());
    guard(() => drops.clearIfInDoubt());
    own();
    const seconds = Math.min(Math.max(room.clock.deltaTime / 1000, 0), LONGEST_TICK_SECONDS);
    guard(() => (inputs ?? world).advance(seconds));
    guard(() => roster.upkeep());
    guard(() => drops.upkeep());
    if (patching) publish();
  });

  wrap(room, 'onBeforePatch', (own) => {
    own();
    publish();
  });

  // Colyseus shows this to no hook but an instance's onAuth, and defining one would change how a room authenticates.
  const authContexts = new WeakMap<Client, AuthContext>();
  const closing = (): boolean => (room as Loose)._internalState === RoomInternalState.DISPOSING;
  wrap(room as Loose, '_onJoin', (own, ...[client, context]: Loose) => {
    authContexts.set(client, context);
    // A join stops the timer by which a closing room finds that it is empty.
    return own().finally(() => closing() && (room as Loose).resetAutoDisposeTimeout(0));
  });

  const reception: Reception = {
    // They may be bringing back the very things that the host still shows on the ground.
    ready: () => !drops.inDoubt,
    settleIn: (player) => reclaim(setup, transfers, player, drops.here),
  };
  wrap(room, 'onJoin', async (own, client, options) => {
    // Colyseus would let in whoever already has a seat, and then wait for ever for them to leave.
    if (closing()) throw new ServerError(ErrorCode.MATCHMAKE_EXPIRED, 'this room is closing. Try again shortly.');
    const player = await roster.join(client, typeof options === 'object' ? { ...options } : {}, reception);
    player.authContext = authContexts.get(client);
    feed.welcome(player, client);
    await own();
    // Last, since the room's hook may give the client a view of its own.
    if (player.client === client) mirror.reveal(player.entity, client);
  });

  timeReconnections(room, roster);
  wrap(room, 'onDrop', (own, client, code) => {
    if (isAccident(code) && setup.reconnectSeconds > 0) room.allowReconnection(client, setup.reconnectSeconds);
    return own();
  });

  wrap(room, 'onReconnect', (own, client) => {
    const player = roster.reconnect(client);
    if (player === undefined) return undefined;
    guard(() => mirror.sync());
    feed.welcome(player, client);
    return own();
  });

  wrap(room, 'onLeave', async (own, client) => {
    try {
      await own();
    } catch (error) {
      setup.report(error);
    }
    roster.leave(client);
  });

  wrap(room, 'onDispose', async (own) => {
    try {
      await own();
    } finally {
      roster.removeAll(CloseCode.SERVER_SHUTDOWN);
      await saver.finish(drops.close());
    }
  });
}
