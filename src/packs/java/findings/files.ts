import { nearest } from '../../../engine/index.ts';
import { DAMAGE_TYPES } from '../../../rules/java/data/damage-types.ts';
import { TAGS } from '../../../rules/java/data/tags.ts';
import type { PackFiles } from '../../files/find-packs.ts';
import { type Problem, quote } from '../../problems/index.ts';
import type { Contents, TagFile, TypeFile } from '../contents.ts';
import { namespaceOf, pathOf } from '../ids.ts';
import type { Members } from '../tags.ts';
import { mergeTags, resolveTags } from '../tags.ts';

const GAME_TAGS = Object.keys(TAGS);

// biome-ignore format: one row a line
const MISPLACED: [wrong: RegExp, right: string][] = [
  [/^data\/([^/]+)\/(tags\/)?damage(?:_types|-?types?)\/(.+\.json)$/, 'data/$1/$2damage_type/$3'],
  [/^data\/([^/]+)\/tag\/damage_types?\/(.+\.json)$/, 'data/$1/tags/damage_type/$2'],
  [/^data\/([^/]+)\/(tags\/)?enchantments\/(.+\.json)$/, 'data/$1/$2enchantment/$3'],
  [/^data\/([^/]+)\/lang\/([a-z]{2}_[a-z]{2}\.json)$/, 'assets/$1/lang/$2'],
];

export function misplacedFiles({ files }: PackFiles): Problem[] {
  const paths = new Set(files.map(({ path }) => path));
  return files.flatMap(({ path, file }): Problem[] => {
    if (/^data\/[^/]+\/function\/.+\.mcfunction\.json$/.test(path)) {
      const message = 'the game skips this file, because its name ends in ".json".';
      return [{ severity: 'warning', code: 'bad-name', file, message, remedy: 'Rename it to end in ".mcfunction".' }];
    }
    const row = MISPLACED.find(([wrong]) => wrong.test(path));
    if (row === undefined || paths.has(path.replace(...row))) return [];
    const message = 'the game does not look in this folder.';
    const remedy = `Move the file to ${path.replace(...row)}.`;
    return [{ severity: 'warning', code: 'wrong-folder', file, line: 1, message, remedy }];
  });
}

/** Beet's plugins and scripts write files of their own, so what its input lacks is one note, and no fault. */
export function allowingForBuilds(findings: readonly Problem[], packs: readonly PackFiles[]): Problem[] {
  const unbuilt = new Set(packs.flatMap(({ isUnbuilt, files }) => (isUnbuilt ? files.map(({ file }) => file) : [])));
  const mayBeMade = ({ code, file, message }: Problem): boolean =>
    code === 'unknown-id' && unbuilt.has(file) && /"#?(?!minecraft:)[\w.-]+:/.test(message);
  const [first, ...more] = findings.filter(mayBeMade);
  if (first === undefined) return [...findings];
  const others = more.length > 0 ? ` It lacks what ${more.length} more places name too.` : '';
  const message = `this pack is the input of a beet build, and lacks ${/"[^"]*"/.exec(first.message)?.[0]}.${others}`;
  const remedy = 'The build may add what it lacks, so check what the build writes.';
  return [...findings.filter((each) => !mayBeMade(each)), { ...first, severity: 'note', message, remedy }];
}

export function redefinedTypes({ types }: Contents): Problem[] {
  const seen = new Map<string, TypeFile>();
  return types.flatMap((file): Problem[] => {
    const earlier = seen.get(file.id);
    seen.set(file.id, file);
    if (earlier === undefined || Object.hasOwn(DAMAGE_TYPES, file.id)) return [];
    const message = `${quote(file.id)} is also defined in ${earlier.locate([]).file}, and this file replaces that one.`;
    const remedy = 'Rename one of them, unless that is meant.';
    return [{ severity: 'warning', code: 'duplicate-id', ...file.locate([]), message, remedy }];
  });
}

/** Tag files that load, but do not do what their author is likely to expect. */
export function tagSlips(tags: readonly TagFile[], members: Members | undefined): Problem[] {
  const usual = resolveTags(mergeTags(TAGS, []));
  const referred = new Set(tags.flatMap(({ values, remove }) => [...values, ...remove].map(({ id }) => id)));
  return tags.flatMap(({ id, replace, locate }): Problem[] => {
    if (GAME_TAGS.includes(id)) {
      const lost =
        replace && members ? [...(usual.get(id) ?? [])].filter((member) => !members.get(id)?.has(member)) : [];
      if (lost.length === 0) return [];
      const message = `this takes the game's own members out of #${id}: ${lost.join(', ')}.`;
      const remedy = 'To add to the tag, remove "replace".';
      return [{ severity: 'warning', code: 'replaces-built-in', ...locate(['replace']), message, remedy }];
    }
    const meant = meantTag(id);
    if (meant === undefined || referred.has(`#${id}`)) return [];
    const message = `the game gives the tag ${quote(id)} no effect, and no other tag refers to it.`;
    const remedy = `For the game's own tag, move the file to data/minecraft/tags/damage_type/${meant}.json.`;
    return [{ severity: 'warning', code: 'idle-tag', ...locate([]), message, remedy }];
  });
}

/** A pack may well have an `is_fire` of its own for its predicates, but hardly a `bypasses_armor`. */
function meantTag(id: string): string | undefined {
  if (namespaceOf(id) === 'minecraft') return nearest(id, GAME_TAGS);
  return GAME_TAGS.find((tag) => tag === pathOf(id) && /^(?:bypasses|no|damages)_/.test(tag));
}
