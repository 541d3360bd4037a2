import type { Room } from '@colyseus/core';
import type { Loose } from 'scathe';
import { wrap } from '../hooks.ts';

/**
 * When a whole state outgrows its buffer (16 KB), Colyseus 0.18 encodes it into a larger one, but appends a client's
 * view to the old one, and the client decodes garbage. Every player here has a view, so make it keep the larger one.
 */
export function keepGrownBuffer(room: Room): void {
  const serializer = (room as Loose)._serializer;
  wrap(serializer.encoder, 'encodeAll', (own) => {
    const encoded: Uint8Array = own();
    serializer.fullEncodeBuffer = new Uint8Array(encoded.buffer);
    return encoded;
  });
}
