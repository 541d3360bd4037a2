import { ARMOR_SLOTS, type Item, type Rules } from '../../engine/index.ts';
import { displayName, type FindOptions, itemsWhere, toldApart, wordsOf } from './catalog.ts';
import type { GearSet } from './types.ts';

export const NO_ARMOR: GearSet = { name: 'No armor', equipment: {} };

// biome-ignore format: one slot a line
const PIECE_WORDS = new Set([
  'head', 'helmet', 'helm', 'hood', 'hat', 'cap', 'mask', 'crown', 'coif',
  'chest', 'chestplate', 'breastplate', 'cuirass', 'tunic', 'robe', 'vest', 'body', 'torso', 'armor', 'armour',
  'hands', 'gloves', 'gauntlets', 'bracers',
  'legs', 'leggings', 'greaves', 'pants', 'trousers',
  'feet', 'boots', 'shoes',
]);

interface Group {
  readonly words: readonly string[];
  readonly pieces: [Item, ...Item[]];
}

export function isArmor(item: Item): boolean {
  return ARMOR_SLOTS.some((slot) => slot === item.slot);
}

/** Pieces whose ids differ only in the word for the piece. A second piece for one slot stands alone. */
function groupPieces(items: readonly Item[]): Group[] {
  const byStem = new Map<string, Group>();
  const spares: Group[] = [];
  for (const item of items) {
    const words = wordsOf(item.id).filter((word) => !PIECE_WORDS.has(word.toLowerCase()));
    const stem = words.join(' ').toLowerCase();
    const group = byStem.get(stem);
    if (group === undefined) byStem.set(stem, { words, pieces: [item] });
    else if (group.pieces.some(({ slot }) => slot === item.slot)) spares.push({ words, pieces: [item] });
    else group.pieces.push(item);
  }
  return [...byStem.values(), ...spares];
}

/** Without the words that every set has: Mod_Cloth_Wool beside Mod_Cloth_Silk is Wool. */
function setName({ words }: Group, all: readonly Group[]): string {
  const own = words.filter((word) => !all.every((other) => other.words.includes(word)));
  const name = (own.length > 0 ? own : words).join(' ') || 'Armor';
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** The armor of these rules, grouped into sets by id. A piece that matches no other is a set of its own. */
export function findGearSets(rules: Rules, options: FindOptions = {}): GearSet[] {
  const groups = groupPieces(itemsWhere(rules, options, isArmor));
  const suits = groups.filter(({ pieces }) => pieces.length > 1);
  return toldApart(
    groups.map((group) => {
      const { pieces } = group;
      const name = pieces.length > 1 ? setName(group, suits) : displayName(rules, pieces[0], options.locale);
      return [pieces[0].id, { name, equipment: Object.fromEntries(pieces.map(({ slot, id }) => [slot, id])) }];
    }),
  );
}
