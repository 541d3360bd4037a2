import { checkNumber, checkWhole, entriesOf } from '../checks.ts';
import { checkResistances, type Resistances } from '../damage/cause.ts';
import { checkMoves, type Move } from '../damage/move.ts';
import { type FieldPath, unknown } from '../errors.ts';
import { limits } from '../limits.ts';
import { loaded, type Table } from '../rulebook/table.ts';
import { checkModifiers, type StatModifier } from '../stats/modifier.ts';
import {
  type LoadedRegeneration,
  loadRegeneration,
  type Regeneration,
  type RegenerationScope,
} from '../stats/regeneration.ts';
import type { LoadedStat } from '../stats/stat.ts';
import type { ById, DataOf, Described, Loaded, Loose, Vocabulary } from '../vocabulary.ts';

export const ARMOR_SLOTS = ['head', 'chest', 'hands', 'legs', 'feet'] as const;
export const SLOTS = [...ARMOR_SLOTS, 'mainhand', 'offhand'] as const;
export type Slot = (typeof SLOTS)[number];

export interface ItemDef<V extends Vocabulary = Vocabulary> extends Described<DataOf<V, 'item'>> {
  /** Where it takes effect. Defaults to `mainhand`. Anything may be held in either hand. */
  slot?: Slot;
  /** Left out, it never wears. */
  durability?: number;
  modifiers?: readonly StatModifier<V>[];
  resistances?: Resistances<V>;
  regeneration?: ById<V['stat'], readonly Regeneration[]>;
  /** The first is used when an attack names none. */
  moves?: Readonly<Record<string, Move<V>>>;
}

export interface Item<V extends Vocabulary = Vocabulary> extends Loaded<ItemDef<V>, DataOf<V, 'item'>> {
  readonly slot: Slot;
  readonly durability: number | null;
}

export interface LoadedItem extends Item {
  readonly modifiers: readonly StatModifier[];
  readonly regeneration: readonly LoadedRegeneration[];
}

export interface EnchantmentDef<V extends Vocabulary = Vocabulary> extends Described<DataOf<V, 'enchantment'>> {
  maxLevel?: number;
}

export type Enchantment<V extends Vocabulary = Vocabulary> = Loaded<EnchantmentDef<V>, DataOf<V, 'enchantment'>>;

/** An item's id, or a whole stack. An `ItemStack` fits too, and is copied. */
export type ItemSpec<V extends Vocabulary = Vocabulary> =
  | V['item']
  | {
      readonly item: V['item'];
      readonly count?: number;
      /** What is left. Defaults to all of it. */
      readonly durability?: number | null;
      readonly enchantments?: ById<string, number>;
      /** A name that a player gave it. */
      readonly name?: string | null;
      readonly data?: unknown;
    };

export interface ItemStack<V extends Vocabulary = Vocabulary> {
  readonly item: V['item'];
  readonly type: Item<V>;
  readonly count: number;
  /** What is left, or null for an item that never wears. */
  readonly durability: number | null;
  /** Worn out, under rules that keep broken items. */
  readonly broken: boolean;
  readonly enchantments: ById<string, number>;
  readonly name: string | null;
  readonly data: Loose;
}

export type Equipment<V extends Vocabulary = Vocabulary> = Readonly<Record<Slot, ItemStack<V> | null>>;

export function checkSlot(slot: unknown, path: FieldPath): Slot {
  if (!SLOTS.includes(slot as Slot)) throw unknown('slot', slot, SLOTS, path);
  return slot as Slot;
}

export function loadItem(id: string, def: ItemDef, stats: Table<LoadedStat>, scope: RegenerationScope): LoadedItem {
  const path = ['items', id];
  checkModifiers(def.modifiers, [...path, 'modifiers'], scope.lookUp);
  checkResistances(def.resistances, [...path, 'resistances'], scope.lookUp);
  checkMoves(def.moves, [...path, 'moves'], scope.lookUp);
  const regeneration = entriesOf(def.regeneration).flatMap(([stat, rules]) => {
    const at = [...path, 'regeneration', stat];
    return rules.map((rule, index) => loadRegeneration(rule, stats.get(stat, at), -1, [...at, index], scope));
  });
  return loaded(id, def, path, {
    slot: checkSlot(def.slot ?? 'mainhand', [...path, 'slot']),
    durability: def.durability === undefined ? null : checkNumber(def.durability, [...path, 'durability'], 0.001),
    modifiers: def.modifiers ?? [],
    regeneration,
  });
}

export function loadEnchantment(id: string, def: EnchantmentDef): Enchantment {
  checkWhole(def.maxLevel ?? 1, ['enchantments', id, 'maxLevel'], 1, limits.level);
  return loaded(id, def, ['enchantments', id], {});
}
