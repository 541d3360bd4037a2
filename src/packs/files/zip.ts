import { BlobReader, type FileEntry, type Reader, ZipReader } from '@zip.js/zip.js/lib/zip-core-native.js';
import { packLimits } from '../limits.ts';
import { ProblemError, problemError } from '../problems/problem.ts';
import { cleanPath, DATA_FILE, type FileSource, tooManyEntries } from './source.ts';

/** A zip or jar. Only its directory and the entries asked for are read, so its size does not matter. */
export function zipSource(name: string, archive: Blob): Promise<FileSource> {
  return openZip(name, new BlobReader(archive));
}

export async function openZip(name: string, reader: Reader<unknown>): Promise<FileSource> {
  const entries = await listEntries(name, reader);
  const get = (path: string): FileEntry => entries.get(path) as FileEntry;
  return {
    name,
    paths: [...entries.keys()],
    size: (path: string): number => get(path).uncompressedSize,
    read: (path: string): Promise<Uint8Array> => unpack(get(path)),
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

/** Fills a buffer of the declared size, so an entry that understates its size fails instead of filling memory. */
async function unpack(entry: FileEntry): Promise<Uint8Array> {
  const bytes = new Uint8Array(entry.uncompressedSize);
  let filled = 0;
  const sink = new WritableStream<Uint8Array>({
    write(chunk: Uint8Array): void {
      if (filled + chunk.length > bytes.length) throw new Error('it is larger than the archive says');
      bytes.set(chunk, filled);
      filled += chunk.length;
    },
  });
  await entry.getData(sink, { checkSignature: true });
  return bytes;
}
