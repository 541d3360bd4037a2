import {
  checkKeys,
  checkNumber,
  checkWhole,
  copyJson,
  entriesOf,
  invalid,
  NONE,
  NOTHING,
  optionalText,
} from '../checks.ts';
import { type FieldPath, ScatheError, show } from '../errors.ts';
import { limits } from '../limits.ts';
import type { Book } from '../rulebook/book.ts';
import type { ById, Json } from '../vocabulary.ts';
import { checkSlot, type ItemSpec, type ItemStack, type LoadedItem, SLOTS, type Slot } from './item.ts';
import type { Loadout } from './loadout.ts';

export class Stack implements ItemStack {
  readonly #type: LoadedItem;
  readonly item: string;
  count: number;
  durability: number | null;
  readonly enchantments: ById<string, number>;
  readonly name: string | null;
  readonly data: Json;

  constructor(type: LoadedItem, parts: Omit<ItemStack, 'item' | 'type' | 'broken'>, count: number = parts.count) {
    this.#type = type;
    this.item = type.id;
    this.count = count;
    this.durability = parts.durability;
    this.enchantments = parts.enchantments;
    this.name = parts.name;
    this.data = parts.data;
  }

  get type(): LoadedItem {
    return this.#type;
  }

  get broken(): boolean {
    return this.durability === 0;
  }

  copy(count: number = this.count): Stack {
    return new Stack(this.#type, this, count);
  }
}

export type Gear = Readonly<Record<Slot, Stack | null>>;

export const BARE: Gear = Object.freeze({
  head: null,
  chest: null,
  hands: null,
  legs: null,
  feet: null,
  mainhand: null,
  offhand: null,
});

/** Checks the slot too. Named reads are several times quicker than one by a key that varies. */
export function stackIn(gear: Gear, slot: Slot): Stack | null {
  if (slot === 'head') return gear.head;
  if (slot === 'chest') return gear.chest;
  if (slot === 'hands') return gear.hands;
  if (slot === 'legs') return gear.legs;
  return slot === 'feet' ? gear.feet : gear[checkSlot(slot, ['slot'])];
}

/** The stacks that are in the slot where they take effect. */
export function gearInUse<Of extends Loadout['equipment']>(equipment: Of): readonly NonNullable<Of[Slot]>[] {
  if (equipment === BARE) return NONE;
  return SLOTS.filter((slot) => equipment[slot]?.type.slot === slot).map((slot) => equipment[slot]!);
}

const STACK_KEYS = ['item', 'count', 'durability', 'enchantments', 'name', 'data'];

export function createStack(book: Book, spec: ItemSpec, path: FieldPath): Stack {
  if (spec === null || spec === undefined) throw invalid(path, 'an item', spec);
  const given = typeof spec === 'string' ? { item: spec } : checkKeys(spec, STACK_KEYS, 'item field', path);
  const type = book.items.get(given.item, typeof spec === 'string' ? path : [...path, 'item']);
  const left = checkNumber(
    given.durability ?? type.durability ?? 0,
    [...path, 'durability'],
    0,
    type.durability ?? undefined,
  );
  const stack = new Stack(type, {
    count: checkWhole(given.count ?? 1, [...path, 'count'], 1),
    durability: type.durability === null ? null : left,
    enchantments: given.enchantments ? readEnchantments(book, given.enchantments, [...path, 'enchantments']) : NOTHING,
    name: optionalText(given.name, 'name'),
    data: copyJson(given.data ?? null, [...path, 'data']),
  });
  for (const check of book.checks) {
    const problem = check.stack?.(stack);
    if (problem !== undefined) throw new ScatheError(problem, path);
  }
  return stack;
}

function readEnchantments(book: Book, given: ById<string, number>, path: FieldPath): ById<string, number> {
  const levels = entriesOf(given).map(([id, level]) => {
    const { maxLevel = limits.level } = book.enchantments.get(id, [...path, id]).def;
    if (level > maxLevel)
      throw new ScatheError(`${show(id)} goes up to level ${maxLevel}, not ${level}`, [...path, id]);
    return [id, checkWhole(level, [...path, id], 1)];
  });
  return Object.fromEntries(levels);
}

export function fitsSlot(type: LoadedItem, slot: Slot): boolean {
  return slot === type.slot || slot === 'mainhand' || slot === 'offhand';
}

export function stackFor(book: Book, slot: Slot, spec: ItemSpec | null, path: FieldPath): Stack | null {
  if (spec === null) return null;
  const stack = createStack(book, spec, path);
  if (fitsSlot(stack.type, slot)) return stack;
  throw new ScatheError(`${show(stack.item)} goes in the ${stack.type.slot} slot, not ${slot}`, path);
}

export function createGear(book: Book, given: ById<string, ItemSpec | null>, path: FieldPath): Gear {
  const gear = { ...BARE };
  for (const [name, spec] of entriesOf(given)) {
    const slot = checkSlot(name, [...path, name]);
    gear[slot] = stackFor(book, slot, spec, [...path, slot]);
  }
  return gear;
}
