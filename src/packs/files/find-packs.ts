import { packLimits } from '../limits.ts';
import { problemError } from '../problems/problem.ts';
import { type Game, isReadable } from './layouts.ts';
import { type FileSource, isJunk } from './source.ts';

export type { Game };

export interface PackFile {
  /** From the pack's root: `Server/Entity/Damage/True.json`. */
  readonly path: string;
  /** What problems call it: the source's name, then the path inside it. */
  readonly file: string;
  /** Unpacked bytes. */
  size(): number;
  /** Its text without a byte order mark. Throws a `ProblemError` if it is unreadable, past a limit or not UTF-8. */
  text(): Promise<string>;
}

/** One pack. A mod's repository may spread it over several roots, so two files can have the same `path`. */
export interface PackFiles {
  readonly name: string;
  readonly game: Game;
  readonly files: readonly PackFile[];
  /** It is the input of beet, a build tool that may add files to it. */
  readonly isUnbuilt?: boolean;
}

/** What a path looks like from a pack's root on. The first group is the root. */
const CONTENT: [Game, RegExp][] = [
  [
    'hytale',
    /^(|.*?\/)Server\/(?:Entity|Item|GameplayConfigs|Languages|NPC|Projectiles|ProjectileConfigs)\/.*\.(?:json|lang)$/is,
  ],
  [
    'java',
    /^(|.*?\/)(?:data\/[^/]+\/(?:damage_types?|enchantment|loot_table|recipe|tags)|assets\/[^/]+\/lang)\/.*\.json$/,
  ],
  ['java', /^(|.*\/)(?:pack\.mcmeta|fabric\.mod\.json|META-INF\/(?:neoforge\.)?mods\.toml)$/],
];
const MANIFEST = /^(|.*\/)manifest\.json$/;
const BUILD_CONFIG = /^(|.*\/)beet\.(?:json|ya?ml)$/;
const SOURCE_SET = /^(|.*\/)src\/(?!test\/)[^/]+\/(?:resources|generated)\/$/;

/** The packs in a source, wherever they sit in it, and the game that each is for. */
export function findPacks(source: FileSource): PackFiles[] {
  const paths = source.paths.filter((path) => !path.split('/').some(isJunk)).sort();
  const roots = findRoots(paths);
  if (roots.size === 0) {
    const remedy = 'Give the folder, zip or jar that holds Server/ (Hytale), or data/ or assets/ (Minecraft).';
    throw problemError({ file: source.name }, 'not-a-pack', 'holds no pack.', remedy);
  }
  const base = source.name.replace(/[\\/]+$/, '');
  const label = (path: string): string => (source.single ? base : `${base}/${path}`);
  const packs = new Map<string, PackFiles & { files: PackFile[] }>();
  for (const path of paths) {
    const root = foldersAbove(path).find((folder) => roots.has(folder));
    if (root === undefined) continue;
    const home = SOURCE_SET.exec(root)?.[1] ?? root;
    const pack = packs.get(home) ?? { name: `${base}/${home}`.slice(0, -1), game: roots.get(root) as Game, files: [] };
    packs.set(home, pack);
    pack.files.push(packFile(source, path, root, label(path)));
  }
  checkTotal(source.name, [...packs.values()]);
  const builds = new Set(paths.map((path) => BUILD_CONFIG.exec(path)?.[1]));
  return Array.from(packs, ([home, pack]) =>
    foldersAbove(home).some((folder) => builds.has(folder)) ? { ...pack, isUnbuilt: true } : pack,
  );
}

function findRoots(paths: readonly string[]): Map<string, Game> {
  const roots = new Map<string, Game>();
  for (const path of paths) {
    for (const [game, pattern] of CONTENT) {
      const root = pattern.exec(path)?.[1];
      if (root !== undefined && !roots.has(root)) roots.set(root, game);
    }
  }
  // A plugin may have no assets that we read. Many other things are called manifest.json, so it counts last.
  if (roots.size === 0) {
    for (const path of paths) {
      const root = MANIFEST.exec(path)?.[1];
      if (root !== undefined && (root === '' || root.split('/').length === 2 || SOURCE_SET.test(root)))
        roots.set(root, 'hytale');
    }
  }
  // A repository's other copies are build output, test data or the mods of its test server.
  const projects = new Set([...roots.keys()].map((root) => SOURCE_SET.exec(root)?.[1]));
  for (const root of roots.keys()) {
    if (!SOURCE_SET.test(root) && foldersAbove(root).some((folder) => projects.has(folder))) roots.delete(root);
  }
  return roots;
}

/** `a/b/c.json` gives the empty path, `a/` and `a/b/`. */
function foldersAbove(path: string): string[] {
  return ['', ...Array.from(path.matchAll(/\//g), (slash) => path.slice(0, slash.index + 1))];
}

const decoder = new TextDecoder('utf-8', { fatal: true });
const mebibytes = (bytes: number): string => `${bytes / 2 ** 20} MiB`;

/** By the sizes that the directory declares, before anything is unpacked. */
function checkTotal(file: string, packs: readonly PackFiles[]): void {
  const data = packs.flatMap(({ game, files }) => files.filter(({ path }) => isReadable(game, path)));
  // A file that is itself too large is never unpacked.
  const sizes = data.map(({ size }) => size()).filter((size) => size <= packLimits.fileBytes);
  if (sizes.reduce((sum, size) => sum + size, 0) <= packLimits.totalBytes) return;
  const message = `unpacks to more than ${mebibytes(packLimits.totalBytes)} of data files, which is the limit.`;
  throw problemError({ file }, 'limit', message, 'Split it into several packs.');
}

function packFile(source: FileSource, path: string, root: string, file: string): PackFile {
  let known: number | undefined;
  const size = (): number => (known ??= source.size(path));
  async function text(): Promise<string> {
    if (size() > packLimits.fileBytes) {
      const message = `is larger than ${mebibytes(packLimits.fileBytes)}, which is the limit for one file.`;
      throw problemError({ file }, 'limit', message, 'Split it or leave it out.');
    }
    const bytes = await source.read(path).catch((error: Error) => {
      throw problemError({ file }, 'unreadable', `cannot be read (${error.message}).`, 'Replace it with a good copy.');
    });
    try {
      return decoder.decode(bytes);
    } catch {
      throw problemError({ file }, 'encoding', 'is not UTF-8 text.', 'Save it again with the encoding UTF-8.');
    }
  }
  return { path: path.slice(root.length), file, size, text };
}
