import { BlobReader, type FileEntry, type Reader, ZipReader } from '@zip.js/zip.js/lib/zip-core-native.js';
import crc32 from 'crc-32';
import { inflateSync } from 'fflate';
import { packLimits } from '../limits.ts';
import { ProblemError, problemError } from '../problems/problem.ts';
import { cleanPath, DATA_FILE, type FileSource, tooManyEntries } from './source.ts';

/** A zip or jar. Only its directory and the entries asked for are read, so its size does not matter. */
export function zipSource(name: string, archive: Blob): Promise<FileSource> {
  return openZip(name, new BlobReader(archive));
}

/** @internal Its reader type would put the DOM types of zip.js into every user's build. */
export async function openZip(name: string, reader: Reader<unknown>): Promise<FileSource> {
  const entries = await listEntries(name, reader);
  const get = (path: string): FileEntry => entries.get(path) as FileEntry;
  return {
    name,
    paths: [...entries.keys()],
    size: (path: string): number => get(path).uncompressedSize,
    read: (path: string): Promise<Uint8Array> => unpack(reader, get(path)),
  };
}

async function listEntries(name: string, reader: Reader<unknown>): Promise<Map<string, FileEntry>> {
  const entries = new Map<string, FileEntry>();
  let count = 0;
  try {
    // Nothing is extracted to disk, so no name is unsafe.
    const zip = new ZipReader(reader, { useWebWorkers: false, filenameValidation: 'tolerant' });
    for await (const entry of zip.getEntriesGenerator()) {
      if (++count > packLimits.entries) throw tooManyEntries(name);
      if (!entry.directory && DATA_FILE.test(entry.filename)) entries.set(cleanPath(entry.filename), entry);
    }
  } catch (error) {
    if (error instanceof ProblemError) throw error;
    const message = `is not a zip or jar that can be read (${(error as Error).message}).`;
    throw problemError({ file: name }, 'unreadable', message, "Give a pack's folder, or a complete zip or jar of it.");
  }
  return entries;
}

const [STORED, DEFLATED] = [0, 8];
const HEADER_BYTES = 30;

/**
 * The reader's own `getData` sets up a chain of streams, which costs a millisecond for each of thousands of small files.
 * Inflating into a buffer of the declared size also keeps an entry that understates its size from filling memory.
 */
async function unpack(reader: Reader<unknown>, entry: FileEntry): Promise<Uint8Array> {
  const { offset, compressedSize, uncompressedSize, compressionMethod } = entry;
  if (entry.encrypted) throw new Error('it needs a password');
  if (compressionMethod !== STORED && compressionMethod !== DEFLATED) {
    throw new Error('its compression is not deflate; zip the pack again with default settings');
  }
  if (compressedSize > uncompressedSize * 2 + 1024) throw new Error('it is larger than the archive says');
  const header = new DataView((await reader.readUint8Array(offset, HEADER_BYTES)).buffer);
  const start = offset + HEADER_BYTES + header.getUint16(26, true) + header.getUint16(28, true);
  const packed = await reader.readUint8Array(start, compressedSize);
  const bytes = compressionMethod === STORED ? packed : inflateSync(packed, { out: new Uint8Array(uncompressedSize) });
  if (crc32.buf(bytes) >>> 0 !== entry.signature) throw new Error('it is damaged, or larger than the archive says');
  return bytes;
}
