import { NOT_MODELLED, type Played, tally } from '../packs/coverage.ts';
import { findPacks } from '../packs/files/find-packs.ts';
import type { FileSource } from '../packs/files/source.ts';
import { type Problem, tidyProblems } from '../packs/problems/index.ts';
import { readGame } from '../packs/read-game.ts';
import type { PackBundle } from './lab-protocol.ts';

interface Bundled {
  readonly files: PackBundle;
  readonly unserved: readonly Played[];
  readonly loads: boolean;
  /** What could not be read, which the page cannot find out for itself. */
  readonly problems: readonly Problem[];
}

const NOT_READ = ['limit', 'unreadable'];
/** Files whose name alone says where a pack starts, or that it has texts in a form that is not read. */
const TELLING_NAME =
  /(^|\/)(manifest\.json|pack\.mcmeta|fabric\.mod\.json|META-INF\/(neoforge\.)?mods\.toml|lang\/[^/]+)$/;

/**
 * The files that the page needs: those that are played, and the names that tell a load something. On the user's own
 * computer it also gets all that a check opens and finds fault with.
 */
export async function bundleOf(source: FileSource, isPublic: boolean): Promise<Bundled> {
  const contents = new Map<string, Uint8Array>();
  async function read(path: string): Promise<Uint8Array> {
    const bytes = await source.read(path);
    contents.set(path, bytes);
    return bytes;
  }
  const packs = findPacks({ ...source, read });
  const readings = await Promise.all(
    [...new Set(packs.map(({ game }) => game))].map((game) =>
      readGame(
        game,
        packs.filter((pack) => pack.game === game),
        {},
      ),
    ),
  );
  // A check goes on to look at files that nothing plays.
  const loaded = new Set(contents.keys());
  const ofLoad = readings.flatMap(({ problems }) => problems);
  const findings = [...ofLoad, ...(await Promise.all(readings.map((each) => each.findings()))).flat()];

  const faulty = new Set(findings.map(({ file }) => file));
  const pathInPack = new Map(packs.flatMap(({ files }) => files.map(({ file, path }) => [file, path])));
  const unmodelled = readings.flatMap((each) => each.holdings()).filter(({ leftOut }) => leftOut === NOT_MODELLED);
  const unplayed = new Set(unmodelled.map(({ id }) => id));
  const unparsed = new Map(ofLoad.filter(isUnparsed).map((problem) => [problem.file, problem]));

  function served(path: string): Uint8Array | string | undefined {
    const file = `${source.name}/${path}`;
    const broken = isPublic ? unparsed.get(file) : undefined;
    if (broken !== undefined) return standInFor(broken);
    const isWhole = isPublic
      ? loaded.has(path) && !unplayed.has(pathInPack.get(file) ?? '')
      : loaded.has(path) || faulty.has(file);
    if (isWhole) return contents.get(path) ?? '';
    if (!TELLING_NAME.test(path) || !pathInPack.has(file)) return undefined;
    return path.endsWith('.json') ? '{}' : '';
  }
  const files: PackBundle = {};
  const withheld = new Set<string | undefined>();
  for (const path of source.paths.toSorted()) {
    const content = served(path);
    if (content === undefined) withheld.add(pathInPack.get(`${source.name}/${path}`));
    else files[path] = Buffer.from(content).toString('base64');
  }
  return {
    files,
    unserved: tally(unmodelled.filter(({ id }) => withheld.has(id))).leftOut.map(({ kind, count }) => ({
      kind,
      count,
    })),
    loads: readings.every(({ problems, isPassable }) => problems.every(isPassable)),
    problems: tidyProblems(findings.filter(({ code }) => NOT_READ.includes(code))),
  };
}

function isUnparsed({ severity, code, file }: Problem): boolean {
  return severity === 'error' && code === 'syntax' && /\.(json|mcmeta)$/i.test(file);
}

/** It fails at the same place, so the page does not play on as if the file were sound, and it holds nothing else. */
function standInFor({ line = 1, column = 1 }: Problem): string {
  return `${'\n'.repeat(line - 1)}${' '.repeat(column - 1)}(not-published)`;
}
