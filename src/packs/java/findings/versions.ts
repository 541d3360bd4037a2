import { groupBy } from '../../group-by.ts';
import type { Problem } from '../../problems/index.ts';
import type { LaidPack } from '../layers.ts';
import { isNewerThanKnown, isOlderThanKnown, NEWEST, OLDEST } from '../versions.ts';

/** The folders that can make gear, as they were named before 1.21. */
const OLD_FOLDER = /^data\/[^/]+\/(function|item_modifier|loot_table|recipe)s\//;

/** A pack for several versions has each such folder under both names, and then nothing is lost. */
export function oldFolders({ files, version }: LaidPack): Problem[] {
  const present = new Set(files.map(({ path }) => path.split('/', 3).join('/')));
  const lost = files.filter(
    ({ path }) => OLD_FOLDER.test(path) && !present.has(path.split('/', 3).join('/').slice(0, -1)),
  );
  const [first] = lost;
  if (first === undefined) return [];
  const folders = groupBy(lost, ({ path }) => path.split('/')[2]);
  const counts = Array.from(folders, ([folder, { length }]) => `${length} in ${folder}/`).join(', ');
  const file = files.find(({ path }) => path === 'pack.mcmeta')?.file ?? first.file;
  if (isOlderThanKnown(version)) {
    const message = `this pack is from before ${OLDEST.name}, so its gear and mobs are not read. Files passed over: ${counts}.`;
    return [{ severity: 'note', code: 'old-form', file, line: 1, message }];
  }
  const message = `since ${OLDEST.name} the game does not look in these folders. Files passed over: ${counts}.`;
  const remedy = 'Take the "s" off the name of each.';
  return [{ severity: 'warning', code: 'wrong-folder', file, line: 1, message, remedy }];
}

/** A word that would be the game's: an id of a pack's or a mod's has a namespace. */
const UNKNOWN_WORD = /^unknown [^"]*"#?(?:minecraft:)?[^":]*"/;

/** Gives a function that lowers an error to a warning, where it is about a word that a newer game may have. */
export function allowingForNewer(packs: readonly LaidPack[]): (problem: Problem) => Problem {
  const newer = packs.filter(({ version }) => isNewerThanKnown(version));
  const theirs = new Set(newer.flatMap(({ files }) => files.map(({ file }) => file)));
  return (problem) => {
    if (!theirs.has(problem.file) || !UNKNOWN_WORD.test(problem.message)) return problem;
    const remedy = `This pack is for a version after ${NEWEST.name}, which may have it. ${problem.remedy ?? ''}`;
    return { ...problem, severity: 'warning', remedy: remedy.trim() };
  };
}
