// The unpacked data files of a large archive, kept on disk between runs.

import { createHash } from 'node:crypto';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { directoryOf, openSource } from './node-source.ts';
import { type FileSource, memorySource } from './source.ts';

export interface Keeping {
  /** The folder of the cache. */
  readonly folder: string;
  /** Changes whenever `choose` may choose otherwise. */
  readonly version: string;
  /** The paths that are worth keeping. The source that is opened has no others. */
  choose(source: FileSource): string[];
}

const SEAL_BYTES = 32;

function hash(...parts: (string | Uint8Array)[]): Buffer {
  return parts.reduce((sum, part) => sum.update(part), createHash('sha256')).digest();
}

/**
 * A zip's directory holds a checksum of every file in it. The cache is sealed with a hash of that directory and of its
 * own bytes, so one that is stale, cut short or changed fails the seal and is made again.
 */
export async function openKept(path: string, { folder, version, choose }: Keeping): Promise<FileSource> {
  const directory = await directoryOf(path).catch(() => undefined);
  // A folder needs no cache, and for anything else that is no zip this says what is wrong.
  if (!directory) return openSource(path);
  const key = hash(version, process.versions.v8, directory);
  const file = join(folder, `${hash(resolve(path)).toString('hex', 0, 16)}.bin`);
  const stored = await readFile(file).catch(() => Buffer.alloc(0));
  const body = stored.subarray(SEAL_BYTES);
  if (hash(key, body).equals(stored.subarray(0, SEAL_BYTES))) return memorySource(path, deserialize(body));

  const source = await openSource(path);
  const files: Record<string, Uint8Array> = {};
  try {
    for (const each of choose(source)) files[each] = await source.read(each);
  } catch {
    // Loading it will say which file is damaged.
    return source;
  }
  await store(folder, file, serialize(files), key);
  return memorySource(path, files);
}

/** A cache that cannot be written only costs time. Renaming keeps two runs at once from mixing their bytes. */
async function store(folder: string, file: string, body: Buffer, key: Buffer): Promise<void> {
  const draft = `${file}.${process.pid}`;
  try {
    await mkdir(folder, { recursive: true });
    await writeFile(draft, [hash(key, body), body]);
    await rename(draft, file);
  } catch {
    await rm(draft, { force: true }).catch(() => undefined);
  }
}
