import { fileURLToPath } from 'node:url';
import { freePort, sdk, seated, start } from './support.ts';

/** A process with one room. Without `redis` it has the default store. `options` are those of `attachCombat`. */
export async function startNode(redis, options = {}, env = {}) {
  const port = await freePort();
  const program = fileURLToPath(new URL('fixtures/node.js', import.meta.url));
  const args = [
    program,
    String(port),
    JSON.stringify(redis && (redis.connect ?? [redis.url])),
    JSON.stringify(options),
  ];
  const child = await start(process.execPath, args, /ready \S+\n/, {
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    env: { ...process.env, ...env },
  });
  const roomId = /ready (\S+)/.exec(child.output())[1];
  const client = sdk(port);
  child.setMaxListeners(0);
  let serials = 0;
  const run = (command, ...args) =>
    new Promise((resolve, reject) => {
      const serial = serials++;
      const listen = (reply) => {
        if (reply.serial !== serial) return;
        child.off('message', listen);
        reply.error ? reject(new Error(reply.error)) : resolve(reply.result);
      };
      child.on('message', listen).send({ serial, command, args });
    });
  return { child, roomId, client, run, join: (options) => seated(client.joinById(roomId, options)) };
}
