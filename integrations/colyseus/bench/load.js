// Real clients fight in the arena over loopback. Fails unless each ends with what the server has.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join as joinPath } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { Client } from '@colyseus/sdk';
import { predictCombat } from 'scathe-colyseus/client';
import { ABILITIES, aim, rules } from '../arena/dist/rules.js';
import { asSeenBy, byId, readState } from './agreement.js';
import { readCounts } from './arguments.js';

const {
  clients,
  seconds,
  room: roomSize,
} = readCounts({ clients: [200, 2, 1000], seconds: [60, 2, 600], room: [25, 2, 1000] });
const SETTLE_MS = 60_000;
const THINK_MS = 200;
const { tickRate } = rules.settings;

process.env.SCATHE_PLAYERS = mkdtempSync(joinPath(tmpdir(), 'scathe-load-'));
process.on('exit', () => rmSync(process.env.SCATHE_PLAYERS, { recursive: true, force: true }));
const server = fork(new URL('load-server.js', import.meta.url), [String(roomSize)]);
server.on('exit', () => {
  console.error('The server ended early.');
  process.exit(1);
});
const [{ port }] = await once(server, 'message');

async function join(index) {
  const room = await new Client(`http://127.0.0.1:${port}`).joinOrCreate('arena', { name: `Player ${index}` });
  room.onMessage('*', () => {});
  const { id } = await new Promise((resolve) => room.onMessage('scathe:welcome', resolve));
  const caster = index % 10 === 0 ? predictCombat(room, { rules, aim }) : withoutWorld(room);
  return { room, id, caster, turn: index, foe: null };
}

/** Sends the inputs that a predicting client does, and so costs the server the same. One process cannot predict for all. */
function withoutWorld(room) {
  const input = room.input();
  return {
    cast: (ability, target) => Object.assign(input.data, { ability, target, castAt: room.state.time }),
    update() {
      input.send();
      Object.assign(input.data, { ability: '', target: '' });
    },
  };
}

/** Chases someone until they fall, strikes every 0.6 s, tries another ability every 1.8 s, and guards now and then. */
function act(player) {
  const { room, id, caster } = player;
  const { entities, poses } = room.state;
  const turn = player.turn++;
  if (!entities.get(id).alive) return room.send('respawn');
  if (player.foe === id || !entities.get(player.foe)?.alive) player.foe = [...entities.keys()][turn % entities.size];
  const [me, foe] = [poses.get(id), poses.get(player.foe)];
  const angle = Math.atan2(foe.z - me.z, foe.x - me.x);
  room.send('steer', { x: Math.cos(angle), z: Math.sin(angle), angle, blocking: turn % 20 < 3 });
  if (turn % 3 === 0) caster.cast('strike', '');
  const ability = ABILITIES[1 + (turn % 4)];
  if (turn % 9 === 1) caster.cast(ability, ability === 'firebolt' ? player.foe : '');
}

const players = [];
for (let index = 0; index < clients; index++) players.push(await join(index));
server.send('start');
const timers = [];
for (const player of players) {
  timers.push(setInterval(act, THINK_MS, player));
  timers.push(setInterval(() => player.caster.update(), 1000 / tickRate));
  await sleep(THINK_MS / clients);
}
await sleep(seconds * 1000);
for (const timer of timers) clearInterval(timer);
// An answer means that the server has read all that this client sent before it.
await Promise.all(players.map(({ room }) => new Promise((resolve) => room.ping(resolve))));
server.send('stop');
const [run] = await once(server, 'message');

function agrees({ id, room: { roomId, state } }) {
  return isDeepStrictEqual(byId(readState(state, tickRate)), asSeenBy(id, run.truth[roomId]));
}
const giveUpAt = performance.now() + SETTLE_MS;
while (!players.every(agrees) && performance.now() < giveUpAt) await sleep(50);
const agreeing = players.filter(agrees).length;

function spread(label, read) {
  const times = run.ticks.map(read).sort((a, b) => a - b);
  const cells = [0.5, 0.99, 1].map((share) => times[Math.ceil(share * times.length) - 1].toFixed(2).padStart(8));
  return label.padEnd(28) + cells.join('');
}
const roomCount = Object.keys(run.truth).length;
const perSecond = (amount) => amount / run.seconds;
console.log(`${clients} clients, ${roomCount} × ${roomSize} seats, ${run.seconds.toFixed(0)} s: ${run.casts} casts, ${run.hits} hits, ${run.deaths} deaths
Node ${process.version}, ${cpus().length} cores (${process.arch}), load average ${loadavg()[0].toFixed(1)}

One room's tick, ms           median     p99   worst
${spread('  inputs, world, checkpoints', (tick) => tick.world)}
${spread("  the arena's movement", (tick) => tick.game)}
${spread('  mirror, encode and send', (tick) => tick.patch)}
${spread('  all', (tick) => tick.world + tick.game + tick.patch)}

Patches a second            ${perSecond(run.ticks.length / roomCount).toFixed(1)} of 20
Server CPU                  ${(100 * perSecond(run.cpuSeconds)).toFixed(0)}% of one core
Server memory               ${(run.memory / 1e6).toFixed(0)} MB
Sent to each client         ${(perSecond(run.bytes / clients) / 1000).toFixed(1)} kB/s
One player's save           ${(run.saveBytes / 1000).toFixed(1)} kB
Equal to the server         ${agreeing} of ${clients} clients`);
process.exit(agreeing === clients && run.casts > 0 && run.hits > 0 ? 0 : 1);
