import { createHash } from 'node:crypto';
import { realpathSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js/lib/zip-core-native.js';
import { findPacks } from '../packs/files/find-packs.ts';
import { openSource } from '../packs/files/node-source.ts';
import { DATA_FILE, type FileSource } from '../packs/files/source.ts';
import { checkSources } from '../packs/load.ts';
import type { Problem } from '../packs/problems/index.ts';
import { INDEX_FILE, type PackIndex } from './lab-protocol.ts';

/** All that the page may know of the packs. No request ever becomes a path on disk. */
export interface Snapshot {
  readonly packs: readonly { readonly name: string; readonly zip: Uint8Array }[];
  readonly problems: readonly Problem[];
}

const EMPTY = new Uint8Array();
const NOT_READ = ['limit', 'unreadable'];

/** Throws a `ProblemError` for a path that holds no pack. */
export async function takeSnapshot(paths: readonly string[]): Promise<Snapshot> {
  const problems: Problem[] = [];
  const packs: Snapshot['packs'][number][] = [];
  for (const path of new Set(paths.map((each) => resolve(each)))) {
    const opened = await openSource(path);
    // Checked under its path, so that an error names what the user typed.
    findPacks(opened);
    const name = unusedName(basename(path), packs);
    const source = withoutOutsiders(path, { ...opened, name }, problems);
    packs.push({ name, zip: await zipped(await neededFiles(source, problems)) });
  }
  return { packs, problems };
}

/** By path from the page. */
export function snapshotFiles({ packs, problems }: Snapshot, live: boolean): [PackIndex, Map<string, Uint8Array>] {
  const hash = createHash('sha256').update(JSON.stringify(problems));
  for (const { name, zip } of packs) hash.update(name).update(zip);
  const fileOf = (at: number): string => `packs/${at}.zip`;
  const listed = packs.map(({ name }, at) => ({ name, file: fileOf(at) }));
  const index = { live, version: hash.digest('hex'), packs: listed, problems };
  const files = new Map(packs.map(({ zip }, at) => [fileOf(at), zip]));
  return [index, files.set(INDEX_FILE, Buffer.from(JSON.stringify(index)))];
}

function unusedName(wanted: string, taken: Snapshot['packs']): string {
  let name = wanted;
  for (let count = 2; taken.some((pack) => pack.name === name); count++) name = `${count}-${wanted}`;
  return name;
}

/** A link in someone else's pack must not publish a file from elsewhere on the disk. */
function withoutOutsiders(root: string, source: FileSource, problems: Problem[]): FileSource {
  if (!statSync(root).isDirectory()) return source;
  const inside = join(realpathSync(root), '/');
  const paths = source.paths.filter((path) => DATA_FILE.test(path));
  const outsiders = new Set(paths.filter((path) => !realpathSync(join(root, path)).startsWith(inside)));
  for (const path of outsiders) {
    problems.push({
      severity: 'warning',
      code: 'unreadable',
      file: `${source.name}/${path}`,
      message: 'is a link to a file outside the pack, so the lab leaves it out.',
      remedy: 'Copy it into the pack, or name its folder as another pack.',
    });
  }
  return { ...source, paths: paths.filter((path) => !outsiders.has(path)) };
}

/** What the loader reads. Other data files are listed empty, because a name alone can mark a root or an id. */
async function neededFiles(source: FileSource, problems: Problem[]): Promise<Map<string, Uint8Array>> {
  const labels = new Set(findPacks(source).flatMap(({ files }) => files.map(({ file }) => file)));
  const inPack = source.paths.filter((path) => source.single || labels.has(`${source.name}/${path}`));
  const files = new Map<string, Uint8Array>(inPack.sort().map((path) => [path, EMPTY]));
  async function read(path: string): Promise<Uint8Array> {
    const bytes = await source.read(path);
    files.set(path, bytes);
    return bytes;
  }
  const { findings } = await checkSources([{ ...source, read }]);
  problems.push(...findings.filter(({ code }) => NOT_READ.includes(code)));
  return files;
}

async function zipped(files: ReadonlyMap<string, Uint8Array>): Promise<Uint8Array> {
  // With a fixed date, the same files make the same bytes, and a save that changes nothing reloads nothing.
  const options = { level: 0, useWebWorkers: false, extendedTimestamp: false, lastModDate: new Date(2000, 0) };
  const writer = new ZipWriter(new Uint8ArrayWriter(), options);
  for (const [path, bytes] of files) await writer.add(path, new Uint8ArrayReader(bytes));
  return writer.close();
}
