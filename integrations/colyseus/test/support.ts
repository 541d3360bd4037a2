import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { Client } from '@colyseus/sdk';
import { Redis } from 'ioredis';
import { expect } from 'vitest';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function stop(child: ChildProcess | undefined, signal: NodeJS.Signals = 'SIGKILL') {
  if (child === undefined || child.exitCode !== null || child.signalCode !== null) return;
  child.kill(signal);
  await once(child, 'exit');
}

/** Starts a program and waits until it has printed `ready`. */
export async function start(command: string, args: string[], ready: RegExp, options = {}) {
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  let output = '';
  await new Promise((resolve, reject) => {
    const read = (chunk) => {
      output += chunk;
      if (ready.test(output)) resolve(null);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    child.on('error', reject);
    child.on('exit', () => reject(new Error(`${command} ended early:\n${output}`)));
  });
  return Object.assign(child, { output: () => output });
}

export async function startRedis() {
  const port = await freePort();
  const args = ['--bind', '127.0.0.1', '--port', String(port), '--save', ''];
  const child = await start('redis-server', args, /Ready to accept/);
  const url = `redis://127.0.0.1:${port}`;
  const client = new Redis(url);
  const close = async () => {
    client.disconnect();
    await stop(child);
  };
  return { url, client, close };
}

/** A joined client, with what it has heard and how its state looked at that moment. */
export async function seated(joining) {
  const room = await joining;
  room.reconnection.enabled = false;
  const log = [];
  const seat = {
    room,
    id: '',
    guest: '',
    leftWith: null,
    log,
    heard: (type) => log.filter((entry) => entry.type === `scathe:${type}`).map((entry) => entry.message),
    sees: (id = seat.id) => room.state.entities?.get(id),
    health: (id = seat.id) => seat.sees(id)?.stats.get('health').value,
    /** The refusal's reason, or `done`. */
    ask: (intent, message?) =>
      room.request(intent, message, { timeout: 60_000 }).then(
        () => 'done',
        (error) => error.reason?.reason ?? Promise.reject(error),
      ),
  };
  room.onMessage('*', (type, message) => log.push({ type, message, state: room.state.toJSON() }));
  room.onLeave((code) => Object.assign(seat, { leftWith: code }));
  await expect.poll(() => seat.heard('welcome').length).toBe(1);
  return Object.assign(seat, seat.heard('welcome')[0]);
}

export const sdk = (port) => new Client(`http://127.0.0.1:${port}`);
