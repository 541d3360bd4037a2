import type { Item, Rules } from '../../engine/index.ts';
import { displayName, type FindOptions, itemsWhere, toldApart, wordsOf } from './catalog.ts';
import type { GearSet } from './types.ts';

export const NO_ARMOR: GearSet = { name: 'No armor', equipment: {} };

// biome-ignore format: one slot a line
const PIECE_WORDS = new Set([
  'head', 'helmet', 'helm', 'hood', 'hat', 'cap', 'mask', 'crown', 'coif',
  'chest', 'chestplate', 'breastplate', 'platemail', 'cuirass', 'tunic', 'robe', 'vest', 'body', 'torso', 'armor', 'armour',
  'hands', 'gloves', 'gauntlets', 'bracers',
  'legs', 'leggings', 'greaves', 'pants', 'trousers',
  'feet', 'boots', 'shoes', 'sabatons', 'anklets',
]);

interface Group {
  readonly words: readonly string[];
  readonly pieces: [Item, ...Item[]];
}

export function isArmor(item: Item, rules: Rules): boolean {
  return item.slots.some((slot) => rules.slots.get(slot)?.armor);
}

/** Puts each piece in the first free slot that it takes effect in. `spare` has those for which there is none. */
export function dress(pieces: readonly Item[]): { equipment: Record<string, string>; spare: Item[] } {
  const worn = new Map<string, string>();
  const spare: Item[] = [];
  // A ring that fits either hand must not take the place of one that fits only the left.
  for (const piece of pieces.toSorted((one, other) => one.slots.length - other.slots.length)) {
    const slot = piece.slots.find((each) => !worn.has(each));
    if (slot === undefined) spare.push(piece);
    else worn.set(slot, piece.id);
  }
  return { equipment: Object.fromEntries(worn), spare };
}

/** The sets that the rules declare, with their rings but without what is held in a hand. */
function declaredSets(rules: Rules, armor: readonly Item[]): [string, GearSet][] {
  return [...rules.sets].flatMap(([id, { name = id, items = [] }]): [string, GearSet][] => {
    const pieces = items.flatMap((item) => rules.items.get(item) ?? []);
    if (!pieces.some((piece) => armor.includes(piece))) return [];
    const worn = pieces.filter(({ slot }) => !rules.slots.get(slot)?.holdsAnything);
    return [[id, { name, equipment: dress(worn).equipment }]];
  });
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
    else if (dress([...group.pieces, item]).spare.length > 0) spares.push({ words, pieces: [item] });
    else group.pieces.push(item);
  }
  return [...byStem.values(), ...spares];
}

/** Without the words that every set has: Mod_Cloth_Wool beside Mod_Cloth_Silk is Wool. */
function setName({ words, pieces: [{ id }] }: Group, all: readonly Group[]): string {
  // An id with a namespace has no other noise.
  const namespace = /^[\w.-]+:/.exec(id)?.[0];
  const own =
    namespace === undefined
      ? words.filter((word) => !all.every((other) => other.words.includes(word)))
      : [...new Set(words.slice(wordsOf(namespace).length))];
  const name = (own.length > 0 ? own : words).join(' ') || 'Armor';
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** The armor of these rules: the sets that they declare, and the rest grouped by id. A lone piece is a set of its own. */
export function findGearSets(rules: Rules, options: FindOptions = {}): GearSet[] {
  const armor = itemsWhere(rules, options, (item) => isArmor(item, rules));
  const declared = declaredSets(rules, armor);
  const taken = new Set(declared.flatMap(([, { equipment }]) => Object.values(equipment)));
  const groups = groupPieces(armor.filter(({ id }) => !taken.has(id)));
  const suits = groups.filter(({ pieces }) => pieces.length > 1);
  const found = groups.map((group): [string, GearSet] => {
    const { pieces } = group;
    const name = pieces.length > 1 ? setName(group, suits) : displayName(rules, pieces[0], options.locale);
    return [pieces[0].id, { name, equipment: dress(pieces).equipment }];
  });
  return toldApart([...declared, ...found]);
}
