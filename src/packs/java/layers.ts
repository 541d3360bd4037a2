import { fileHolding, type Holding } from '../coverage.ts';
import type { PackFile, PackFiles } from '../files/find-packs.ts';
import { withoutComments } from '../files/json.ts';
import { readAll } from '../files/read-all.ts';
import type { Problem } from '../problems/index.ts';
import { type Document, readDocument } from './document.ts';
import { type Filter, readFilter } from './filters.ts';
import { type Metadata, metadataFile } from './schemas.ts';
import { covers, FOLDERS, type Folder, type Version, versionOf } from './versions.ts';

export interface LaidPack extends PackFiles {
  readonly version: Version;
}

/** Each pack as the version that it is for sees it. */
export interface Layers {
  /** With their overlays laid on, and without what a later pack filters out. */
  readonly packs: readonly LaidPack[];
  /** Whether any of them hides a file of what was there before them all. */
  readonly hides: Filter;
  readonly leftOut: readonly Holding[];
}

const IN_DIRECTORY = /^(?!data\/|assets\/)(.+?)\/((?:data|assets)\/.+|pack\.mcmeta)$/s;

export async function layPacks(given: readonly PackFiles[], problems: Problem[]): Promise<Layers> {
  let packs: LaidPack[] = [];
  const filters: Filter[] = [];
  const leftOut: Holding[] = [];
  async function lay(pack: PackFiles): Promise<void> {
    const [metadata] = await readMetadata(pack, problems);
    const { pack: own, overlays: { entries = [] } = {}, filter } = metadata?.value ?? {};
    const inside = directoriesIn(pack);
    const overlays = new Set(entries.map(({ directory }) => directory));
    for (const [directory, all] of inside) {
      if (overlays.has(directory) || !all.some(({ path }) => path === 'pack.mcmeta')) continue;
      // Authors keep their resource pack in a folder of the data pack, and ship the two apart.
      const files = all.filter(({ path }) => !path.startsWith('data/'));
      if (files.length > 1) await lay({ ...pack, name: `${pack.name}/${directory}`, files });
      if (files.length < all.length) leftOut.push({ kind: 'data pack', id: directory, leftOut: 'inside another pack' });
    }
    const [half = 'data'] = foldersOf([...pack.files, ...[...overlays].flatMap((each) => inside.get(each) ?? [])]);
    const version = versionOf({ ...own, formats: own?.supported_formats ?? own?.pack_format }, half);
    let { files } = pack;
    for (const entry of entries) {
      const all = inside.get(entry.directory) ?? [];
      const halves = FOLDERS.filter((folder) => covers(entry, version[folder]));
      const applied = all.filter(({ path }) => halves.some((folder) => path.startsWith(`${folder}/`)));
      const laid = new Map(applied.map((file) => [file.path, file]));
      if (laid.size > 0) files = [...files.filter(({ path }) => !laid.has(path)), ...laid.values()];
      else if (all.length > 0)
        leftOut.push({ kind: 'overlay', id: entry.directory, leftOut: `not for ${version.name}` });
    }
    if (metadata && filter) {
      const hides = readFilter(filter.block, foldersOf(files), metadata.locate, problems);
      filters.push(hides);
      packs = packs.map((earlier) => without(earlier, hides, leftOut));
    }
    packs.push({ ...pack, files, version });
  }
  for (const pack of given) await lay(pack);
  return { packs, hides: (path) => filters.some((hides) => hides(path)), leftOut };
}

async function readMetadata({ files }: PackFiles, problems: Problem[]): Promise<Document<Metadata>[]> {
  const read = await readAll(
    files.filter(({ path }) => path === 'pack.mcmeta'),
    problems,
    // A mod's is often a template for its build.
    (file, text) =>
      text.includes('${') && !text.includes('"overlays"')
        ? []
        : readDocument(file, withoutComments(text), metadataFile, problems),
  );
  return read.flat();
}

/** The folders that are laid out as a pack is, each with its files by the path that they would take in one. */
function directoriesIn({ files }: PackFiles): Map<string, PackFile[]> {
  const directories = new Map<string, PackFile[]>();
  for (const file of files) {
    const [, directory, path] = IN_DIRECTORY.exec(file.path) ?? [];
    if (directory === undefined || path === undefined) continue;
    if (!directories.has(directory)) directories.set(directory, []);
    directories.get(directory)?.push({ ...file, path });
  }
  return directories;
}

/** A data pack's filter leaves resource packs alone, and the other way round. One with no files counts as a data pack. */
function foldersOf(files: readonly PackFile[]): Folder[] {
  const folders = FOLDERS.filter((folder) => files.some(({ path }) => path.startsWith(`${folder}/`)));
  return folders.length > 0 ? folders : ['data'];
}

function without(pack: LaidPack, hides: Filter, leftOut: Holding[]): LaidPack {
  const hidden = new Set(pack.files.filter(({ path }) => hides(path)));
  for (const file of hidden) leftOut.push(...fileHolding(pack, file, 'filtered out by a later pack'));
  return { ...pack, files: pack.files.filter((file) => !hidden.has(file)) };
}

/** The game's own jar, or an unpacked copy, whose enchantments and loot are the ones that the rules already stand for. */
export function isTheGame({ files }: PackFiles): boolean {
  const has = (wanted: string): boolean => files.some(({ path }) => path === wanted);
  return has('version.json') && has('data/minecraft/damage_type/generic_kill.json');
}
