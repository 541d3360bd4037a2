import { packLimits } from '../limits.ts';
import { type ProblemError, problemError } from '../problems/problem.ts';

/** No other file is ever read, and keeping the entries of a game's art would take hundreds of megabytes. */
export const DATA_FILE = /\.(json|lang|mcfunction|mcmeta|toml)(\.txt)?$|\/lang\/[^/]+\.(json[5c]|ya?ml)$/i;
export const LANGUAGE_FILE = /^[a-z]{2,3}_[a-z]{2,3}\.json$/i;

/** A folder, an archive or files in memory. Nothing is read until it is asked for. */
export interface FileSource {
  /** What problems call it: the path as the user gave it. */
  readonly name: string;
  /** Its files, relative to the source, with forward slashes. An archive leaves out art and code. */
  readonly paths: readonly string[];
  /** It is one file, which `paths` gives a place in a pack. */
  readonly single?: boolean;
  /** The unpacked size in bytes, known without reading. */
  size(path: string): number;
  read(path: string): Promise<Uint8Array>;
}

/** Files that are already in memory, or that a browser was handed, by path. */
export function memorySource(name: string, files: Record<string, string | Uint8Array | Blob>): FileSource {
  const contents = new Map<string, Uint8Array | Blob>();
  for (const [path, content] of Object.entries(files)) {
    contents.set(cleanPath(path), typeof content === 'string' ? new TextEncoder().encode(content) : content);
  }
  const get = (path: string): Uint8Array | Blob => contents.get(path) as Uint8Array | Blob;
  return {
    name,
    paths: [...contents.keys()],
    size(path: string): number {
      const content = get(path);
      return content instanceof Blob ? content.size : content.length;
    },
    async read(path: string): Promise<Uint8Array> {
      const content = get(path);
      return content instanceof Blob ? new Uint8Array(await content.arrayBuffer()) : content;
    },
  };
}

/** Archives made on Windows may have backslashes, and others start every path with `./` or `/`. */
export function cleanPath(path: string): string {
  return path.replaceAll('\\', '/').replace(/^(\.?\/)+/, '');
}

/** Hidden files, and folders that archivers and tools leave beside a pack. `a/.mcfunction` is the function `a/`. */
export function isJunk(name: string): boolean {
  const isHidden = name.startsWith('.') && name !== '.mcfunction' && name !== '.json';
  return isHidden || name === '__MACOSX' || name === 'node_modules';
}

export function tooManyEntries(file: string): ProblemError {
  const message = `has more than ${packLimits.entries.toLocaleString('en-US')} entries, which is the limit.`;
  return problemError({ file }, 'limit', message, 'Name the pack itself, not a folder around it.');
}

export function tooDeep(file: string): ProblemError {
  const message = `has folders more than ${packLimits.folderDepth} deep, which is the limit.`;
  return problemError({ file }, 'limit', message, 'Name the pack itself, not a folder around it.');
}
