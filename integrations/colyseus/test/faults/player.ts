import { setTimeout as sleep } from 'node:timers/promises';
import { predictCombat } from 'scathe-colyseus/client';
import { rules } from './rules.js';

/** Plays until `over()`, through whatever happens to its connections. `zones` always holds the two open rooms. */
export async function play(name: string, zones, random: () => number, over: () => boolean, restless: boolean) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  const connections = new Set();
  let room = null;

  async function enter(joining) {
    const joined = await joining.catch(() => null);
    if (joined === null) return;
    room = joined;
    connections.add(joined);
    joined.reconnection.enabled = false;
    joined.onMessage('*', () => {});
    joined.onMessage('scathe:welcome', ({ id }) =>
      Object.assign(joined, { id, prediction: predictCombat(joined, { rules }) }),
    );
    joined.onMessage('scathe:move', (seat) => enter(zones[0].client.consumeSeatReservation(seat)));
    joined.onLeave(() => {
      connections.delete(joined);
      if (room === joined) room = null;
    });
  }
  const join = ({ client, roomId } = pick(zones)) => enter(client.joinById(roomId, credentials(name)));
  const someone = () => pick([...room.state.entities.keys()].filter((id) => id !== room.id)) ?? '';
  const deeds = [
    [15, () => room.send('attack', { target: someone() })],
    [15, () => room.prediction.cast('zap', someone())],
    [25, () => room.send('trade', someone())],
    [20, () => room.send('grab')],
    [20, () => room.send('note')],
    [4, () => room.send('move', pick(zones).roomId)],
    [restless ? 2 : 0, () => void room.leave()],
    [restless ? 2 : 0, () => room.connection.close()],
    [2, () => void join()],
  ].flatMap(([weight, deed]) => Array(weight).fill(deed));

  while (!over()) {
    const me = room?.state.entities?.get(room.id);
    if (me !== undefined) room.prediction.update();
    if (room === null) await join();
    else if (me !== undefined) me.alive ? pick(deeds)() : room.send('respawn');
    await sleep(30 + random() * 60);
  }
  for (const connection of connections) connection.leave();
}

export const credentials = (name) => ({ name, guest: `the secret of the player ${name}` });
