import { limits } from '../base/limits.ts';
import type { Shape } from '../base/shape.ts';
import { byId, either, flag, list, name, number, object, text, textLike, whole, words } from '../base/shapes.ts';
import type { Loose } from '../base/values.ts';
import { type Grants, grants } from './attachments.ts';
import type { ItemModifier } from './modifiers.ts';
import { itemModifiers } from './modifiers.ts';
import { type Moves, moves } from './moves.ts';
import type { ItemStack, StackOptions } from './stacks.ts';
import {
  type ByMembers,
  type DataOf,
  type Described,
  described,
  type ListedId,
  type Loaded,
  type Vocabulary,
} from './vocabulary.ts';

/** The slots that rules start with. Their own are in `rules.slots`. */
export const ARMOR_SLOTS = ['head', 'chest', 'hands', 'legs', 'feet'] as const;
export const SLOTS = [...ARMOR_SLOTS, 'mainhand', 'offhand'] as const;
export type Slot = (typeof SLOTS)[number];

export interface SlotDef {
  /** The `slot` of the items that take effect in it, or several. @default its own id */
  accepts?: string | readonly string[];
  /** The name that players see. @default its id */
  name?: string;
  /** What is in it counts as armor, for wear and for comparisons. */
  armor?: boolean;
  /** Any item can be put in it, as in a hand, though only those that it accepts take effect. */
  holdsAnything?: boolean;
}

export const slotDef: Shape = object<SlotDef>({
  accepts: either(text, words),
  name: text,
  armor: flag,
  holdsAnything: flag,
});

export interface SlotType<Id extends string = string> {
  readonly id: Id;
  readonly name: string;
  readonly accepts: readonly string[];
  readonly armor: boolean;
  readonly holdsAnything: boolean;
  readonly def: SlotDef;
}

export interface ItemDef<V extends Vocabulary = Vocabulary> extends Described<DataOf<V, 'item'>>, Grants<V> {
  /** Where it takes effect: a slot, or a word that slots accept, such as `ring`. @default `mainhand` */
  slot?: V['slot'] | (string & {});
  /** How much wear it takes before it breaks. @default it never wears */
  durability?: number;
  /** Its ways to attack, by name. An attack that names none uses the first. */
  moves?: Moves<V>;
  /** Move its holder's stats, or anything else: `[{ stat: 'health', add: 20 }]`. */
  modifiers?: readonly ItemModifier<V>[];
  /** What a new stack has unless it is given something else. Enchantments that it is given join these. */
  initial?: InitialStack;
}

type InitialStack = Pick<StackOptions, 'enchantments' | 'durability' | 'name'>;

export const itemDef: Shape = object<ItemDef>({
  ...described,
  ...grants,
  slot: textLike('slot'),
  durability: number(0.001),
  moves,
  modifiers: itemModifiers,
  initial: object<InitialStack>({
    enchantments: byId('enchantment', whole(1, limits.level)),
    durability: number(0),
    name: text,
  }),
});

export interface Item<V extends Vocabulary = Vocabulary>
  extends Loaded<ItemDef<Loose>, DataOf<V, 'item'>, ListedId<V, 'item'>>,
    ByMembers<V> {
  /** The first of `slots`. */
  readonly slot: Loose;
  /** Where it takes effect. */
  readonly slots: readonly string[];
  readonly durability: number | null;
}

/** What it grants counts once for each level, while its item is where it takes effect. */
export interface EnchantmentDef<V extends Vocabulary = Vocabulary>
  extends Described<DataOf<V, 'enchantment'>>,
    Grants<V> {
  /** The highest level that a stack may have. @default 255 */
  maxLevel?: number;
}

export const enchantmentDef: Shape = object<EnchantmentDef>({
  ...described,
  ...grants,
  maxLevel: whole(1, limits.level),
});

export type Enchantment<V extends Vocabulary = Vocabulary> = Loaded<EnchantmentDef<Loose>, DataOf<V, 'enchantment'>>;

export interface SetBonus<V extends Vocabulary = Vocabulary> extends Grants<V> {
  /** How many different items of the set have to be in use. More than the set has is an error. */
  pieces: number;
}

export interface SetDef<V extends Vocabulary = Vocabulary> {
  /** The name that players see. */
  name?: string;
  /** The items that belong to it. */
  items?: readonly V['item'][];
  /** Every bonus that has enough pieces counts. */
  bonuses?: readonly SetBonus<V>[];
}

export const setDef: Shape = object<SetDef>({
  name: text,
  items: list(name('item')),
  bonuses: list(object<SetBonus>({ pieces: whole(1), ...grants }, { required: ['pieces'] })),
});

export type EquipmentOf<V extends Vocabulary, Worn> = { readonly [Name in Slot]: Worn | null } & {
  readonly [Name in V['slot']]: Worn | null;
};

export type Equipment<V extends Vocabulary = Vocabulary> = EquipmentOf<V, ItemStack<V>>;
