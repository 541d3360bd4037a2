import { SLOTS, type Slot } from '../equipment/item.ts';
import { BARE, createStack, fitsSlot, type Gear, type Stack } from '../equipment/stack.ts';
import { ScatheError, show } from '../errors.ts';
import { limits } from '../limits.ts';
import type { Book } from '../rulebook/book.ts';
import { damaged, type SavedEntity, type SavedStack } from './format.ts';
import type { MissingContent } from './missing.ts';

export type Report = (kind: MissingContent['kind'], id: string, saved: unknown) => void;

/** The stack, or an empty list once it has been reported. Durability is held to the item's present maximum. */
export function readStack(book: Book, saved: SavedStack, report: Report): Stack[] {
  const enchantments = saved.enchantments.filter(([id, level]) => {
    const type = book.enchantments.byId.get(id);
    const allowed = type !== undefined && level <= (type.def.maxLevel ?? limits.level);
    if (!allowed) report('enchantment', id, saved);
    return allowed;
  });
  const most = book.items.byId.get(saved.item)?.durability ?? Infinity;
  const durability = saved.durability === null ? null : Math.min(saved.durability, most);
  try {
    return [createStack(book, { ...saved, durability, enchantments: Object.fromEntries(enchantments) }, ['item'])];
  } catch (error) {
    if (!(error instanceof ScatheError)) throw error;
    report('item', saved.item, saved);
    return [];
  }
}

/** An item that no longer fits its slot moves to the inventory. */
export function readCarried(book: Book, saved: SavedEntity, report: Report): { equipment: Gear; inventory: Stack[] } {
  const inventory = saved.inventory.flatMap((stack) => readStack(book, stack, report));
  let equipment = BARE;
  for (const [name, savedStack] of saved.equipment) {
    const slot = name as Slot;
    if (!SLOTS.includes(slot) || equipment[slot] !== null)
      throw damaged(`${show(saved.id)} has a bad slot ${show(name)}`);
    for (const stack of readStack(book, savedStack, report)) {
      if (fitsSlot(stack.type, slot)) equipment = { ...equipment, [slot]: stack };
      else inventory.push(stack);
    }
  }
  return { equipment, inventory };
}
