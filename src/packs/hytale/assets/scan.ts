import type { PackFile, PackFiles } from '../../files/find-packs.ts';
import { parseJson } from '../../files/json.ts';
import { collect, readAll } from '../../files/read-all.ts';
import { type Problem, problemError } from '../../problems/index.ts';
import { type Document, isObject } from './document.ts';
import { type LangFile, parseLang } from './lang.ts';

// biome-ignore format: one row a line
export const FOLDERS = {
  cause: ['Server/Entity/Damage/', 'Server/Entity/DamageCauses/'],
  stat: ['Server/Entity/Stats/'],
  effect: ['Server/Entity/Effects/'],
  item: ['Server/Item/Items/'],
  interaction: ['Server/Item/Interactions/'],
  'root interaction': ['Server/Item/RootInteractions/'],
  projectile: ['Server/Projectiles/'],
  'projectile config': ['Server/ProjectileConfigs/'],
  role: ['Server/NPC/Roles/'],
  'combat config': ['Server/NPC/Balancing/'],
  'gameplay config': ['Server/GameplayConfigs/'],
};

export type AssetKind = keyof typeof FOLDERS;
export const ASSET_KINDS = Object.keys(FOLDERS) as AssetKind[];

export const GAME_ARCHIVE = /(^|[\\/])Assets\.zip$/;

const PATTERNS = ASSET_KINDS.map(
  (kind) => [kind, new RegExp(`^(${FOLDERS[kind].join('|')}).+\\.json$`, 'is')] as const,
);
const LANGUAGE = /^Server\/Languages\/[^/]+\/.+\.lang$/i;

/** Changes when `isScanned` does. */
export const SCANNED: string = [...PATTERNS, LANGUAGE].join();

/** Whether a scan reads the file at this path. */
export function isScanned(path: string): boolean {
  return path === 'manifest.json' || LANGUAGE.test(path) || PATTERNS.some(([, pattern]) => pattern.test(path));
}

/** What a pack's manifest tells about it. */
export interface Origin {
  readonly name: string;
  /** `Group:Name`, as other packs' dependencies write it. */
  readonly key: string;
  /** The user's copy of the game's own assets. */
  readonly isGame: boolean;
  /** It is the game, and is there for the sake of other packs. Alone, it is ranked and counted as they are. */
  readonly isBackdrop: boolean;
  /** It has code, which may register ids that no file shows. */
  readonly isPlugin: boolean;
  readonly dependencies: readonly string[];
}

export interface AssetFile extends Document {
  readonly kind: AssetKind;
  readonly id: string;
  readonly origin: Origin;
  /** It could not be parsed. It still has its id, so that references to it raise no second alarm. */
  readonly broken?: boolean;
}

type Parsed = Pick<AssetFile, 'value' | 'locate' | 'broken'>;

export interface ScannedPack {
  readonly origin: Origin;
  readonly files: readonly PackFile[];
  readonly assets: readonly AssetFile[];
  readonly languages: readonly LangFile[];
  /** Its `scathe.json`. */
  readonly notes: readonly Document[];
}

/** Reads the files that bear on stats and damage, and no others. */
export async function scanPack(pack: PackFiles, problems: Problem[], isAlone: boolean = true): Promise<ScannedPack> {
  const readDocument = ({ file }: PackFile, text: string): Document => {
    const { value, locate, warnings } = parseJson(file, text);
    if (!isObject(value)) throw problemError(locate([]), 'wrong-type', 'expected an object.', 'Write { ... }.');
    for (const warning of warnings) problems.push(warning);
    return { value, locate };
  };
  const manifests = pack.files.filter(({ path }) => path === 'manifest.json');
  const [manifest] = await readAll(manifests, problems, readDocument);
  if (manifest && !pack.files.some(({ path }) => /^Server\//i.test(path))) requireHytale(pack.name, manifest.value);
  const origin = describeOrigin(pack.name, manifest?.value ?? {}, isAlone);

  const assets: AssetFile[] = [];
  function parse(file: PackFile, text: string | undefined): Parsed {
    try {
      if (text !== undefined) return readDocument(file, text);
    } catch (error) {
      collect(error, problems);
    }
    return { value: {}, locate: () => ({ file: file.file }), broken: true };
  }
  for (const [kind, pattern] of PATTERNS) {
    const files = pack.files.filter(({ path }) => pattern.test(path));
    const texts = new Map(await readAll(files, problems, (file, text) => [file, text] as const));
    for (const file of files) {
      const head = { kind, id: file.path.slice(file.path.lastIndexOf('/') + 1, -'.json'.length), origin };
      const text = texts.get(file);
      assets.push(origin.isBackdrop ? onDemand(head, () => parse(file, text)) : { ...head, ...parse(file, text) });
    }
  }
  const langFiles = pack.files.filter(({ path }) => LANGUAGE.test(path));
  const notes = await readAll(
    pack.files.filter(({ path }) => path === 'scathe.json'),
    problems,
    readDocument,
  );
  return { origin, files: pack.files, assets, notes, languages: await readAll(langFiles, problems, parseLang) };
}

/** A mod uses few of the game's thousands of files, so each is parsed when it is first asked for. */
function onDemand(head: Pick<AssetFile, 'kind' | 'id' | 'origin'>, parse: () => Parsed): AssetFile {
  let parsed: Parsed | undefined;
  const get = (): Parsed => (parsed ??= parse());
  return {
    ...head,
    get value(): Document['value'] {
      return get().value;
    },
    get broken(): boolean | undefined {
      return get().broken;
    },
    locate: (path, part) => get().locate(path, part),
  };
}

/** With no assets to go by, only its fields tell a plugin's manifest from the many other files of that name. */
function requireHytale(file: string, manifest: Document['value']): void {
  if (['Group', 'Name', 'Main'].some((field) => field in manifest)) return;
  const message =
    'header' in manifest || 'modules' in manifest
      ? 'is a pack for Minecraft Bedrock Edition, which scathe does not read.'
      : "holds no pack: its manifest.json has none of Hytale's Group, Name and Main.";
  throw problemError({ file }, 'not-a-pack', message, 'Give a pack for Hytale or for Minecraft Java Edition.');
}

/** Whether the pack is the game's own assets. */
export async function isTheGame({ name, files }: PackFiles): Promise<boolean> {
  const manifests = files.filter(({ path }) => path === 'manifest.json');
  const [manifest] = await readAll(manifests, [], ({ file }, text) => parseJson(file, text).value);
  return describeOrigin(name, isObject(manifest) ? manifest : {}, false).isGame;
}

function describeOrigin(name: string, manifest: Document['value'], isAlone: boolean): Origin {
  const text = (value: unknown): string => (typeof value === 'string' ? value : '');
  const key = `${text(manifest.Group)}:${text(manifest.Name)}`;
  const dependencies = [manifest.Dependencies, manifest.OptionalDependencies].filter(isObject).flatMap(Object.keys);
  const isGame = key === 'Hytale:Hytale' || GAME_ARCHIVE.test(name);
  return {
    name,
    key,
    isGame,
    isBackdrop: isGame && !isAlone,
    isPlugin: text(manifest.Main) !== '',
    dependencies: dependencies.filter((dependency) => !dependency.startsWith('Hytale:')),
  };
}
