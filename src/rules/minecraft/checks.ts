import { distance } from 'fastest-levenshtein';
import { type Cause, describeUnknown, plainText, type Rules, ScatheError } from '../../engine/index.ts';
import { SCALINGS } from './difficulty.ts';

/** What an edition's steps read of a cause. */
export interface CauseWords {
  readonly tags: readonly string[];
  /** The keys of `data`. */
  readonly fields: readonly string[];
  /** The values of the fields that have only so many. */
  readonly choices?: Readonly<Record<string, readonly string[]>>;
  /** Tags that are meant, however much they look like a slip. */
  readonly otherTags?: readonly string[];
}

/** What `is_fire`, `#minecraft:is_fire`, `setIsFire`, `isFireSource` and `Fire` have in common. */
function stem(word: string): string {
  const letters = word.toLowerCase().replace(/^#?(minecraft:)?|[_\s-]/g, '');
  return letters.replace(/^(set)?(is)?|source$/g, '').replace(/^bypasses/, 'bypass');
}

const sorted = (word: string): string => [...word].sort().join('');

/** Stricter than `nearest`, since people also make up tags: `is_wall` and `bypasses_dodge` are no slips. */
function isSlipFor(word: string, known: string): boolean {
  const [typed, meant] = [stem(word), stem(known)];
  if (typed[0] !== meant[0] || typed.length > meant.length + 2) return false;
  if (typed.length > 10 && meant.startsWith(typed)) return true;
  return distance(typed, meant) <= (meant.length < 8 ? 1 : 2) || sorted(typed) === sorted(meant);
}

function checkTags({ id, tags }: Cause, { tags: known, otherTags = [] }: CauseWords): void {
  for (const tag of tags) {
    if (known.includes(tag) || otherTags.includes(tag) || /^(?!#?minecraft:).+:/i.test(tag)) continue;
    const meant = known.find((each) => !tags.has(each) && isSlipFor(tag, each));
    const remedy = isSlipFor(tag, 'scalesWithDifficulty')
      ? 'Write data: { scaling: "always" }.'
      : meant && `Did you mean "${meant}"? A tag of your own may take a namespace, as in "my:tag".`;
    if (remedy) throw new ScatheError(`the tag "${plainText(tag)}" does nothing. ${remedy}`, ['causes', id, 'tags']);
  }
}

function checkData({ id, data }: Cause, { fields, choices }: CauseWords): void {
  const path = ['causes', id, 'data'];
  for (const key of Object.keys(data)) {
    const meant = fields.includes(key) ? undefined : fields.find((field) => isSlipFor(key, field));
    if (meant) throw new ScatheError(`"${plainText(key)}" does nothing. Did you mean "${meant}"?`, [...path, key]);
  }
  for (const [field, values] of Object.entries<readonly string[]>({ scaling: SCALINGS, ...choices })) {
    if (data[field] === undefined || values.includes(data[field])) continue;
    throw new ScatheError(describeUnknown(field, data[field], values), [...path, field]);
  }
}

/** Refuses what would otherwise do nothing, and say nothing. */
export function checkCauses({ causes }: Rules, words: CauseWords): void {
  for (const cause of causes.values()) {
    const short = cause.id.replace(/^minecraft:/, '');
    if (short !== cause.id && causes.has(short))
      throw new ScatheError(`to change that cause, declare it as "${plainText(short)}"`, ['causes', cause.id]);
    checkTags(cause, words);
    checkData(cause, words);
  }
}
