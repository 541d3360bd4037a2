import type { Item, ItemSpec, Rules } from '../../engine/index.ts';
import { NO_WEAPON } from '../../packs/game-reader.ts';
import { displayName, type FindOptions, itemsWhere, toldApart, wordsOf } from './catalog.ts';
import type { Weapon } from './types.ts';

const DIGGING_TOOLS = ['pickaxe', 'shovel', 'hoe'];

export function itemId(spec: ItemSpec): string {
  return typeof spec === 'string' ? spec : spec.item;
}

export function isWeapon({ def }: Item): boolean {
  return Object.keys(def.moves ?? {}).length > 0 && !def.tags?.includes(NO_WEAPON);
}

/** Every item that has moves. Under rules with none, bare hands. */
export function findWeapons(rules: Rules, options: FindOptions = {}): Weapon[] {
  const items = itemsWhere(rules, options, isWeapon);
  if (items.length === 0) return [{ name: 'Bare hands' }];
  return toldApart(items.map((item) => [item.id, { name: displayName(rules, item, options.locale), item: item.id }]));
}

/** Digging tools would treble a table that nobody asked to narrow. They stay if there is nothing else. */
export function usualWeapons(rules: Rules, options: FindOptions): Weapon[] {
  const all = findWeapons(rules, options);
  const isTool = (word: string): boolean => DIGGING_TOOLS.includes(word.toLowerCase());
  // A hoe may well be meant for a scythe.
  const isMeant = (id: string): boolean => rules.items.get(id)?.hasTag('weapon') ?? false;
  const usual = all.filter(({ item = '' }) => isMeant(itemId(item)) || !wordsOf(itemId(item)).some(isTool));
  return usual.length > 0 ? usual : all;
}
