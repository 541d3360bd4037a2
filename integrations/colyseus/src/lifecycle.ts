import type { Room } from '@colyseus/core';
import { WebSocket } from 'ws';
import { wrap } from './hooks.ts';
import type { Setup } from './options.ts';
import type { Roster } from './players/roster.ts';
import type { Feed } from './sync/feed.ts';
import { Mirror } from './sync/mirror.ts';
import { CombatState } from './sync/state.ts';

/** Time beyond this in one tick, from a stall or a jump of the wall clock, is skipped. */
const LONGEST_TICK_SECONDS = 5;
/** Colyseus disconnects a client that sends more, unless the room has set a limit of its own. */
const MESSAGES_A_SECOND = 1000;

/** Ties the world to the room's clock, patches and clients. The room's own hooks still run. */
export function followRoom(room: Room, setup: Setup, roster: Roster, feed: Feed): void {
  const { world } = setup;
  const mirror = new Mirror(room, world, roster);
  // Colyseus reads this global at each reconnection, and Node 20 has none.
  globalThis.WebSocket ??= WebSocket as never;
  room.state ??= new CombatState();
  if (room.maxMessagesPerSecond === Infinity) room.maxMessagesPerSecond = MESSAGES_A_SECOND;

  /** A throw from a timer would end the process, and every room on it. */
  function guarded(work: () => unknown): void {
    try {
      work();
    } catch (error) {
      setup.report(error);
    }
  }

  world.on('death', ({ target }) => {
    const player = roster.byId.get(target.id);
    if (player === undefined) return;
    player.dueAt.set('respawn', world.time + setup.respawnSeconds);
    player.checkpointAt = 0;
  });

  wrap(room.clock, 'tick', (own) => {
    guarded(() => roster.dropLapsed());
    own();
    guarded(() => world.advance(Math.min(Math.max(room.clock.deltaTime / 1000, 0), LONGEST_TICK_SECONDS)));
    guarded(() => roster.upkeep());
  });

  wrap(room, 'onBeforePatch', (own) => {
    own();
    guarded(() => mirror.sync());
    guarded(() => feed.flush());
  });

  wrap(room, 'onJoin', async (own, client, options) => {
    const player = await roster.join(client, typeof options === 'object' ? { ...options } : {});
    feed.welcome(player, client);
    await own();
    // Last, since the room's hook may give the client a view of its own.
    if (player.client === client) mirror.reveal(player.entity, client);
  });

  wrap(room, 'onDrop', (own, client, code) => {
    roster.drop(client, code);
    return own();
  });

  wrap(room, 'onReconnect', (own, client) => {
    const player = roster.reconnect(client);
    if (player === undefined) return undefined;
    guarded(() => mirror.sync());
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
      await roster.close();
    }
  });
}
