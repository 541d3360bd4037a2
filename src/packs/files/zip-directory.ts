/** An archive that can be read at any offset. A read past the end gives fewer bytes. */
export interface Archive {
  readonly size: number;
  read(offset: number, length: number): Promise<Uint8Array>;
}

export interface ZipEntry {
  readonly name: string;
  readonly encrypted: boolean;
  readonly method: number;
  readonly checksum: number;
  readonly size: number;
  readonly packedSize: number;
  /** Of its local header. */
  readonly offset: number;
}

// The records and their offsets are those of PKWARE's APPNOTE, section 4.3.
const END = { signature: 0x06054b50, bytes: 22 };
const LOCATOR_64 = { signature: 0x07064b50, bytes: 20 };
const END_64 = { signature: 0x06064b50, bytes: 56 };
const ENTRY = { signature: 0x02014b50, bytes: 46 };
const LOCAL_HEADER_BYTES = 30;
const LONGEST_COMMENT = 0xffff;
const SEE_ZIP64 = 0xffffffff;

const names = new TextDecoder();

async function view(archive: Archive, offset: number, length: number): Promise<DataView> {
  const bytes = await archive.read(offset, length);
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Reads the central directory, and nothing else. Its entries are parsed as they are asked for. */
export async function readDirectory(archive: Archive): Promise<Iterable<ZipEntry>> {
  const { bytes, shift } = await directoryBytes(archive);
  return entriesIn(new DataView(bytes.buffer, bytes.byteOffset, bytes.length), shift);
}

export async function directoryBytes(archive: Archive): Promise<{ bytes: Uint8Array; shift: number }> {
  const { start, length, shift } = await findDirectory(archive);
  if (start < 0 || start + length > archive.size) throw new Error('its directory is cut off');
  return { bytes: await archive.read(start, length), shift };
}

/** `shift` counts bytes put in front of the archive, such as a launcher's, which its offsets know nothing of. */
async function findDirectory(archive: Archive): Promise<{ start: number; length: number; shift: number }> {
  const from = Math.max(0, archive.size - LONGEST_COMMENT - END.bytes - LOCATOR_64.bytes - END_64.bytes);
  const tail = await view(archive, from, archive.size - from);
  const holds = (at: number, { signature }: typeof END): boolean => at >= 0 && tail.getUint32(at, true) === signature;
  let end = tail.byteLength - END.bytes;
  while (end >= 0 && !holds(end, END)) end--;
  if (end < 0) throw new Error('it has no zip directory');
  const end64 = end - LOCATOR_64.bytes - END_64.bytes;
  const [after, length, offset] =
    holds(end - LOCATOR_64.bytes, LOCATOR_64) && holds(end64, END_64)
      ? [end64, Number(tail.getBigUint64(end64 + 40, true)), Number(tail.getBigUint64(end64 + 48, true))]
      : [end, tail.getUint32(end + 12, true), tail.getUint32(end + 16, true)];
  if (tail.getUint16(end + 4, true) % 0xffff !== 0) throw new Error('it is one part of several');
  const start = from + after - length;
  return { start, length, shift: start - offset };
}

function* entriesIn(directory: DataView, shift: number): Generator<ZipEntry> {
  const short = (at: number): number => directory.getUint16(at, true);
  const long = (at: number): number => directory.getUint32(at, true);
  for (let at = 0; at < directory.byteLength; ) {
    if (at + ENTRY.bytes > directory.byteLength || long(at) !== ENTRY.signature)
      throw new Error('its directory is damaged');
    const extras = at + ENTRY.bytes + short(at + 28);
    const comment = extras + short(at + 30);
    // Each figure that does not fit 32 bits is, in this order, in the extra field with the id 1.
    let wide = extras;
    while (wide + 4 <= comment && short(wide) !== 1) wide += 4 + short(wide + 2);
    wide += 4;
    const [size = 0, packedSize = 0, offset = 0] = [24, 20, 42].map((field) => {
      if (long(at + field) !== SEE_ZIP64 || wide + 8 > comment) return long(at + field);
      wide += 8;
      return Number(directory.getBigUint64(wide - 8, true));
    });
    yield {
      name: names.decode(new Uint8Array(directory.buffer, directory.byteOffset + at + ENTRY.bytes, short(at + 28))),
      encrypted: (short(at + 8) & 1) === 1,
      method: short(at + 10),
      checksum: long(at + 16),
      size,
      packedSize,
      offset: offset + shift,
    };
    at = comment + short(at + 32);
  }
}

/** An entry's bytes as the archive has them. */
export async function readPacked(archive: Archive, { offset, packedSize }: ZipEntry): Promise<Uint8Array> {
  if (offset < 0 || offset + LOCAL_HEADER_BYTES > archive.size) throw new Error('it lies outside the archive');
  const header = await view(archive, offset, LOCAL_HEADER_BYTES);
  return archive.read(
    offset + LOCAL_HEADER_BYTES + header.getUint16(26, true) + header.getUint16(28, true),
    packedSize,
  );
}
