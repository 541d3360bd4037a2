import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** A way to a port that adds lag, and that can go silent, as a cut network does, and then deliver all that it held. */
export async function startProxy(firstPort, roundTripMs = 0) {
  let port = firstPort;
  const sockets = new Set();
  const received = [];
  const swallowed = [];
  let unwanted = null;
  let held = null;
  const proxy = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: '127.0.0.1', noDelay: true });
    far.on('data', (bytes) => received.push(bytes));
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      const arrive = (deliver) => (held ? held.push(deliver) : deliver());
      // Timers of one length run in the order that they were set.
      const pass = (deliver) => (roundTripMs > 0 ? setTimeout(arrive, roundTripMs / 2, deliver) : arrive(deliver));
      sockets.add(from);
      from.on('data', (bytes) => (unwanted?.test(bytes) ? swallowed.push(bytes) : pass(() => to.write(bytes))));
      from.on('close', () => sockets.delete(from) && pass(() => to.end()));
      from.on('error', () => {});
    }
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  });
  return {
    port: (proxy.address() as AddressInfo).port,
    /** All that the port has sent. */
    received,
    swallowed,
    /** What matches never arrives, until this is called with null. */
    swallow(pattern) {
      unwanted = pattern;
    },
    /** New connections go there, as when a name is given to another machine. */
    pointAt(next) {
      port = next;
    },
    cut() {
      held = [];
    },
    mend() {
      for (const deliver of held) deliver();
      held = null;
    },
  };
}
