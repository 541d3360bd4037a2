// Hytale mods build on the game's own assets, so the commands put the installed game's in front of them.

import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import type { Command } from 'commander';
import envPaths from 'env-paths';
import { plainText } from '../engine/index.ts';
import { findPacks } from '../packs/files/find-packs.ts';
import { openKept } from '../packs/files/kept-source.ts';
import { GAME_ARCHIVE, isScanned, isTheGame, SCANNED } from '../packs/hytale/assets/scan.ts';
import { type FileSource, openSource, packLimits } from '../packs/index.ts';
import { problemError } from '../packs/problems/index.ts';

export interface AssetFlags {
  /** A path, or false for none. */
  assets?: string | false;
}

const VARIABLE = 'SCATHE_HYTALE_ASSETS';

export function addAssetOptions(command: Command): void {
  command
    .option('--assets <path>', `Hytale's Assets.zip (default: $${VARIABLE}, or the installed game's)`)
    .option('--no-assets', "go without Hytale's own assets");
}

/** Where the launcher puts the archive, the likeliest first. */
export function installedPlaces(platform: string, env: NodeJS.ProcessEnv, home: string): string[] {
  const folders = {
    win32: [env.APPDATA || join(home, 'AppData/Roaming')],
    darwin: [join(home, 'Library/Application Support')],
  }[platform] ?? [
    env.XDG_DATA_HOME || join(home, '.local/share'),
    join(home, '.var/app/com.hypixel.HytaleLauncher/data'),
  ];
  return ['release', 'pre-release'].flatMap((channel) =>
    folders.map((folder) => join(folder, 'Hytale/install', channel, 'package/game/latest/Assets.zip')),
  );
}

function chosenPath({ assets = process.env[VARIABLE] }: AssetFlags): string | undefined {
  if (assets === false || assets === 'none') return undefined;
  return assets || installedPlaces(process.platform, process.env, homedir()).find((path) => existsSync(path));
}

function openArchive(path: string): Promise<FileSource> {
  return openKept(path, {
    folder: envPaths('scathe', { suffix: '' }).cache,
    version: SCANNED,
    choose(source): string[] {
      const files = findPacks(source).flatMap(({ files }) => files.filter(({ path }) => isScanned(path)));
      if (files.some(({ size }) => size() > packLimits.fileBytes)) throw new RangeError('a file is past the limit');
      return files.map(({ file }) => file.slice(source.name.length + 1));
    },
  });
}

const announced = new Set<string>();

/** The packs at `paths`. If they are Hytale's and the game is not among them, it goes first, and `added` is its name. */
export async function openOverGame(
  paths: readonly string[],
  flags: AssetFlags,
): Promise<{ sources: FileSource[]; added?: string }> {
  const sources = await Promise.all(
    paths.map((path) => (GAME_ARCHIVE.test(path) ? openArchive(path) : openSource(path))),
  );
  const path = chosenPath(flags);
  if (path === undefined || paths.some((each) => GAME_ARCHIVE.test(each))) return { sources };
  const packs = sources.flatMap(findPacks).filter(({ game }) => game === 'hytale');
  if (packs.length === 0 || (await Promise.all(packs.map(isTheGame))).includes(true)) return { sources };
  const game = await openArchive(path);
  const [pack] = findPacks(game);
  if (!pack || !(await isTheGame(pack))) {
    const remedy = `Give its Assets.zip to --assets or ${VARIABLE}. Other packs go in the list of packs.`;
    throw problemError({ file: path }, 'not-a-pack', "is not Hytale's own assets.", remedy);
  }
  if (!announced.has(path)) process.stderr.write(`Over the game's assets in ${plainText(path, 1000)}\n`);
  announced.add(path);
  return { sources: [game, ...sources], added: pack.name };
}

/** Whether one of the packs has a file in place of one of the game's, which may change any of the game's own. */
export async function replacesGameFiles(paths: readonly string[], flags: AssetFlags): Promise<boolean> {
  const packs = (await openOverGame(paths, flags)).sources.flatMap(findPacks);
  const isGame = await Promise.all(packs.map(isTheGame));
  const namesIn = (wanted: boolean): string[] =>
    packs
      .flatMap(({ files }, index) => (isGame[index] === wanted ? files : []))
      .flatMap(({ path }) => (/^Server\/.*\.json$/i.test(path) && isScanned(path) ? basename(path).toLowerCase() : []));
  const games = new Set(namesIn(true));
  return namesIn(false).some((name) => games.has(name));
}
