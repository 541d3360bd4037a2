import type { Item, Rules } from '../../engine/index.ts';
import { GAME_ASSET } from '../../packs/game-reader.ts';
import { isTemplate } from '../../packs/templates.ts';

export interface FindOptions {
  /** The rules before a pack joined them. Only the pack's items are then used, or else the game's, if there are any of the kind. */
  base?: Rules;
  locale?: string;
}

/** `Armor_ClothWool_Head` is Armor, Cloth, Wool, Head. */
export function wordsOf(id: string): string[] {
  return id.split(/[\s_:./-]+|(?<=\p{Ll})(?=\p{Lu})/u).filter((word) => word !== '');
}

/** Those that a pack added or replaced. A copy of the game's own assets is no such pack. */
export function addedTo<Entry extends { id: string; def: { tags?: readonly string[] } }>(
  base: ReadonlyMap<string, Entry> | undefined,
  entries: Iterable<Entry>,
): Entry[] {
  if (base === undefined) return [];
  return [...entries].filter(({ id, def }) => base.get(id)?.def !== def && !def.tags?.includes(GAME_ASSET));
}

export function itemsWhere(rules: Rules, { base }: FindOptions, wanted: (item: Item) => boolean): Item[] {
  const items = [...rules.items.values()].filter((item) => wanted(item) && !isTemplate(item.id));
  const added = addedTo(base?.items, items);
  const games = items.filter(({ def }) => base !== undefined && def.tags?.includes(GAME_ASSET));
  // Built-in items that a pack has only tagged are no copy of the game.
  const hasCopy = games.some(({ id }) => !base?.items.has(id));
  return added.length > 0 ? added : hasCopy ? games : items;
}

export function displayName(
  rules: Rules,
  { name, def }: Pick<Item, 'name'> & { def: { nameKey?: string } },
  locale: string | undefined,
): string {
  const key = def.nameKey;
  return key !== undefined && rules.hasMessage(key, locale) ? rules.format({ key, args: {} }, locale) : name;
}

/** Where two have one name, each goes by its id instead. */
export function toldApart<Named extends { name: string }>(entries: readonly (readonly [string, Named])[]): Named[] {
  const counts = new Map<string, number>();
  for (const [, { name }] of entries) counts.set(name, (counts.get(name) ?? 0) + 1);
  return entries.map(([id, entry]) => (counts.get(entry.name) === 1 ? entry : { ...entry, name: id }));
}
