import type { ItemSpec, Rules } from '../../engine/index.ts';
import { displayName, type FindOptions, itemsWhere, toldApart } from './catalog.ts';
import type { Weapon } from './types.ts';

export function itemId(spec: ItemSpec): string {
  return typeof spec === 'string' ? spec : spec.item;
}

/** Every item that has moves. Under rules with none, bare hands. */
export function findWeapons(rules: Rules, options: FindOptions = {}): Weapon[] {
  const items = itemsWhere(rules, options, ({ def }) => Object.keys(def.moves ?? {}).length > 0);
  if (items.length === 0) return [{ name: 'Bare hands' }];
  return toldApart(items.map((item) => [item.id, { name: displayName(rules, item, options.locale), item: item.id }]));
}
