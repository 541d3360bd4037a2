import { closeSync, openSync, readdirSync, readSync, realpathSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { packLimits } from '../limits.ts';
import { ProblemError, problemError } from '../problems/problem.ts';
import { type FileSource, isJunk, LANGUAGE_FILE, tooDeep, tooManyEntries } from './source.ts';
import { openZip } from './zip.ts';
import { type Archive, directoryBytes } from './zip-directory.ts';

/** The folder, zip or jar at `path`, or one of Minecraft's language files, such as `de_de.json`. */
export async function openSource(path: string): Promise<FileSource> {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) return folderSource(path);
    if (!stats.isFile()) throw new Error('it is neither a file nor a folder');
    if (LANGUAGE_FILE.test(basename(path))) return languageSource(path, stats.size);
    if (/\.(json|lang|ya?ml|mcmeta)$/i.test(path)) {
      throw problemError(
        { file: path },
        'not-a-pack',
        'is one file, not a pack.',
        "Give the pack's folder, zip or jar.",
      );
    }
    return await openZip(path, diskArchive(path, stats.size));
  } catch (error) {
    if (error instanceof ProblemError) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    const problem = code === 'ENOENT' ? 'no such file or folder.' : `cannot be read (${message}).`;
    throw problemError({ file: path }, 'unreadable', problem, "Give the path of a pack's folder, zip or jar.");
  }
}

/** The central directory of the zip at `path`, as it is on disk. Throws if there is none. */
export async function directoryOf(path: string): Promise<Uint8Array> {
  return (await directoryBytes(diskArchive(path, statSync(path).size))).bytes;
}

function languageSource(file: string, size: number): FileSource {
  const paths = [`assets/minecraft/lang/${basename(file).toLowerCase()}`];
  return { name: file, paths, single: true, size: () => size, read: () => readFile(file) };
}

function folderSource(root: string): FileSource {
  const paths: string[] = [];
  const links: [folder: string, depth: number][] = [];
  const visited = new Set<string>();
  let count = 0;

  function walk(folder: string, depth: number): void {
    const real = realpathSync(join(root, folder));
    if (visited.has(real)) return;
    visited.add(real);
    if (depth > packLimits.folderDepth) throw tooDeep(root);
    for (const entry of readdirSync(real, { withFileTypes: true })) {
      if (++count > packLimits.entries) throw tooManyEntries(root);
      if (isJunk(entry.name)) continue;
      const kind = entry.isSymbolicLink() ? linkTarget(join(real, entry.name)) : entry;
      if (kind?.isFile()) paths.push(folder + entry.name);
      else if (entry.isDirectory()) walk(`${folder}${entry.name}/`, depth + 1);
      else if (kind?.isDirectory()) links.push([`${folder}${entry.name}/`, depth + 1]);
    }
  }

  walk('', 0);
  // Links go last, so that a folder reached both ways keeps its own name. None may lead back above the root.
  const realRoot = join(realpathSync(root), '/');
  for (const [folder, depth] of links) {
    if (!realRoot.startsWith(join(realpathSync(join(root, folder)), '/'))) walk(folder, depth);
  }
  return {
    name: root,
    paths,
    size: (path: string): number => statSync(join(root, path)).size,
    read: (path: string): Promise<Uint8Array> => readFile(join(root, path)),
  };
}

/** Nothing for a link that dangles or leads to itself. */
function linkTarget(path: string): { isFile(): boolean; isDirectory(): boolean } | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** Node 20's `openAsBlob` misreads files past 4 GiB. Opening for each read leaves no handle for callers to close. */
function diskArchive(path: string, size: number): Archive {
  async function read(offset: number, length: number): Promise<Uint8Array> {
    const file = openSync(path, 'r');
    try {
      const bytes = new Uint8Array(Math.max(0, Math.min(length, size - offset)));
      readSync(file, bytes, 0, bytes.length, offset);
      return bytes;
    } finally {
      closeSync(file);
    }
  }
  return { size, read };
}
