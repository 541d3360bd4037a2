import { ScatheError } from '../../engine/index.ts';

/** A chat line as it crosses the network. The numbers mean what the host's `ChatNumbering` says. */
export interface ChatPacket {
  readonly message: number;
  /** For a death: the victim, then the attacker if that is a player. */
  readonly strings: readonly string[];
  /** For a death: the attacker's entity type, if there is an attacker. */
  readonly integers: readonly number[];
}

const PACKET_ID = 3;
const HEADER_BYTES = 5;
const MOST_ARGUMENTS = 15;
const LONGEST_STRING = 0x7fff;

/** How many bytes the packet takes, which is where the next one starts: the format has no length prefix. */
export function chatPacketLength({ strings, integers }: ChatPacket): number {
  return strings.reduce((sum, text) => sum + 2 + 2 * text.length, HEADER_BYTES + 4 * integers.length);
}

function checkSigned(value: number, bits: number, path: readonly (string | number)[]): void {
  const limit = 2 ** (bits - 1);
  if (Number.isInteger(value) && value >= -limit && value < limit) return;
  throw new ScatheError(
    `a chat packet's ${path.join(' ')} must be a whole number from ${-limit} to ${limit - 1}`,
    path,
  );
}

/** The game would mask a count or wrap a number, and send another message than was meant. */
function checkFits(packet: ChatPacket): void {
  checkSigned(packet.message, 16, ['message']);
  for (const list of ['strings', 'integers'] as const) {
    if (Array.isArray(packet[list]) && packet[list].length <= MOST_ARGUMENTS) continue;
    throw new ScatheError(`a chat packet's ${list} must be a list of at most ${MOST_ARGUMENTS}`, [list]);
  }
  for (const [index, value] of packet.integers.entries()) checkSigned(value, 32, ['integers', index]);
  for (const [index, text] of packet.strings.entries()) {
    if (typeof text === 'string' && text.length <= LONGEST_STRING) continue;
    throw new ScatheError(`a chat packet's strings must each be text of at most ${LONGEST_STRING} UTF-16 units`, [
      'strings',
      index,
    ]);
  }
}

/** Big-endian: the id 3, the message, the two counts, each string as a length and UTF-16 units, then the integers. */
export function encodeChatPacket(packet: ChatPacket): Uint8Array {
  checkFits(packet);
  const { message, strings, integers } = packet;
  const view = new DataView(new ArrayBuffer(chatPacketLength(packet)));
  let at = 1;
  const short = (value: number): void => {
    view.setInt16(at, value);
    at += 2;
  };
  view.setUint8(0, PACKET_ID);
  short(message);
  short((strings.length << 4) | integers.length);
  for (const text of strings) {
    short(text.length);
    for (let unit = 0; unit < text.length; unit++) short(text.charCodeAt(unit));
  }
  for (const [index, value] of integers.entries()) view.setInt32(at + 4 * index, value);
  return new Uint8Array(view.buffer);
}

/** Reads the packet at the start of `bytes`, and leaves whatever follows it. A negative length is an empty string. */
export function decodeChatPacket(bytes: Uint8Array): ChatPacket {
  if (!ArrayBuffer.isView(bytes)) throw new ScatheError('a chat packet is read from a Uint8Array or a Buffer');
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  let end = 0;
  const next = (count: number, part: string): number => {
    end += count;
    if (end <= view.byteLength) return end - count;
    throw new ScatheError(`the chat packet is cut off in ${part}: it has ${view.byteLength} of at least ${end} bytes`);
  };
  const id = view.getUint8(next(1, 'its id'));
  if (id !== PACKET_ID) throw new ScatheError(`this is not a chat packet: its id is ${id}, not ${PACKET_ID}`);
  const message = view.getInt16(next(2, 'its message number'));
  const counts = view.getInt16(next(2, 'its argument counts'));
  const strings = Array.from({ length: (counts >> 4) & 0xf }, (_, index) => {
    const length = Math.max(0, view.getInt16(next(2, `string ${index + 1}`)));
    const start = next(2 * length, `string ${index + 1}`);
    // Unit by unit, since a text decoder would replace half a surrogate pair.
    return Array.from({ length }, (_unit, unit) => String.fromCharCode(view.getUint16(start + 2 * unit))).join('');
  });
  const integers = Array.from({ length: counts & 0xf }, (_, index) => view.getInt32(next(4, `integer ${index + 1}`)));
  return { message, strings, integers };
}
