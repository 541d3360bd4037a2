import { distance } from 'fastest-levenshtein';
import { nearest } from '../../engine/index.ts';
import { DAMAGE_TYPES } from '../../rules/java/data/damage-types.ts';
import { TAGS } from '../../rules/java/data/tags.ts';
import { type Problem, quote } from '../problems/index.ts';
import type { Contents } from './contents.ts';
import { namespaceOf, pathOf } from './ids.ts';

/** The game's tags for particular mobs, sounds and armor stands. No step reads them, and their members are left out. */
// biome-ignore format: one list
export const OTHER_TAGS = [
  'always_hurts_ender_dragons', 'always_kills_armor_stands', 'always_triggers_silverfish', 'avoids_guardian_thorns',
  'burn_from_stepping', 'burns_armor_stands', 'can_break_armor_stand', 'ignites_armor_stands', 'mace_smash', 'no_anger',
  'no_impact', 'panic_causes', 'panic_environmental_causes', 'witch_resistant_to', 'wither_immune_to',
];

export const GAME_TAGS: readonly string[] = [...Object.keys(TAGS), ...OTHER_TAGS];

/** What the mod loaders themselves supply. */
const LOADER_NAMESPACES = ['c', 'fabric', 'forge', 'neoforge'];
/** Each guess compares an id with every other, so a file of nothing but bad ids gets only so many. */
const MOST_GUESSES = 100;

/**
 * The required tag entries that lead nowhere, in the packs, the game or `others`. One is an error if it is surely a
 * slip, and a warning if a pack or a version of the game that is not here could supply it.
 */
export function missingEntries({ tags, declared }: Contents, others: readonly string[] = []): Problem[] {
  const known = new Set([...Object.keys(DAMAGE_TYPES), ...GAME_TAGS.map((tag) => `#${tag}`), ...declared, ...others]);
  const ownNamespaces = new Set([...declared].map(namespaceOf).filter((namespace) => namespace !== 'minecraft'));
  return tags
    .flatMap(({ values }) => values)
    .filter(({ id, required }) => required && !known.has(id) && !LOADER_NAMESPACES.includes(namespaceOf(id)))
    .map(({ id, place }, index) => {
      const meant = index < MOST_GUESSES ? guess(id, [...known]) : undefined;
      return {
        severity: meant !== undefined || ownNamespaces.has(namespaceOf(id)) ? 'error' : 'warning',
        code: 'unknown-id',
        ...place(),
        message: `unknown ${id.startsWith('#') ? 'tag' : 'damage type'} ${quote(id)}. Without it, the game drops the whole tag.`,
        remedy:
          meant === undefined
            ? `Define it, load the pack that has it first, or write { "id": ${quote(id)}, "required": false }.`
            : `Did you mean ${quote(meant)}?`,
      };
    });
}

/** A forgotten `#` or namespace, or a slip in the path or in the namespace. Another mod's like-named id is no slip. */
function guess(id: string, known: readonly string[]): string | undefined {
  const bare = (each: string): string => each.replace(/^#/, '');
  const namespace = namespaceOf(id);
  const samePath = known.filter((each) => pathOf(bare(each)) === pathOf(bare(id)));
  const siblings = known.filter((each) => namespaceOf(each) === namespace);
  const closePath = nearest(pathOf(id), siblings.map(pathOf));
  return (
    samePath.find((each) => namespace === 'minecraft' || distance(namespaceOf(each), namespace) <= 1) ??
    siblings.find((each) => pathOf(each) === closePath && distance(each, id) <= 2)
  );
}
