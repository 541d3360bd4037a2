import type { AttributeOperation } from '../attributes.ts';
import type { Blocking, DamageSet, Dose, UseEffect } from './item-data.ts';

export interface AttributeModifier {
  readonly attribute: string;
  readonly id: string;
  readonly amount: number;
  readonly operation: AttributeOperation;
  /** A key of `SLOT_GROUPS`. */
  readonly slot: string;
}

interface Values {
  /** `keepsOwn` adds them to those of the item, as only a loot function can. */
  attribute_modifiers: { readonly list: readonly AttributeModifier[]; readonly keepsOwn?: boolean };
  blocks_attacks: Blocking;
  consumable: readonly UseEffect[];
  /** A text component, as written. */
  custom_name: unknown;
  damage: number;
  damage_resistant: DamageSet;
  damage_type: string;
  death_protection: readonly UseEffect[];
  enchantments: Readonly<Record<string, number>>;
  equippable: { readonly slot: string; readonly wearsOnHurt: boolean; readonly fitsPlayers: boolean };
  fire_resistant: unknown;
  /** Its `effects` are those of 1.21.1. */
  food: { readonly food: number; readonly saturation: number; readonly effects?: readonly UseEffect[] };
  item_name: unknown;
  max_damage: number;
  minimum_attack_charge: number;
  piercing_weapon: { readonly pushes: boolean; readonly dismounts: boolean };
  potion_contents: { readonly potion?: string; readonly doses: readonly Dose[] };
  potion_duration_scale: number;
  suspicious_stew_effects: readonly Dose[];
  unbreakable: unknown;
  weapon: { readonly wear: number; readonly disablesShield: number };
}

/** The components that are played, in one form for every version. Each replaces the item's own, and null removes it. */
export type Components = { readonly [Name in keyof Values]?: Values[Name] | null };

/** One of the game's items, changed. */
export interface MadeItem {
  readonly base: string;
  readonly components: Components;
  /** The slot that a command puts it in, where it would not go by itself. */
  readonly wornIn?: string;
  /** Of its durability, from 0 to 1, where a loot function has set that. */
  readonly shareLeft?: number;
  /** What else it has that would change a fight, such as `its kinetic_weapon component`. */
  readonly unplayed: readonly string[];
}
