import { type Json, NOTHING } from '../base/values.ts';
import type { Resistances } from '../contract/causes.ts';
import type { EquipmentOf } from '../contract/items.ts';
import type { GrantedModifier } from '../contract/modifiers.ts';
import type { ItemStack } from '../contract/stacks.ts';
import type { ById, Vocabulary } from '../contract/vocabulary.ts';
import { type HitDetails, hitDetails } from '../rulebook/causes.ts';
import type { CompiledGrants } from '../rulebook/grants.ts';
import type { CompiledItem } from '../rulebook/items.ts';
import type { EntityState } from './entity-state.ts';
import type { Editing, Tracked } from './history.ts';

export type StackParts = Omit<ItemStack, 'item' | 'type' | 'broken'>;

export class Stack implements ItemStack, Tracked<readonly [number, number | null]> {
  #type: CompiledItem;
  #stamp: number;
  /** What was rolled for this copy. */
  #grants: CompiledGrants | null;
  #lastDetails: HitDetails | null = null;
  readonly item: string;
  readonly count: number;
  readonly durability: number | null;
  readonly enchantments: ById<string, number>;
  readonly name: string | null;
  readonly data: Json;
  declare readonly modifiers?: readonly GrantedModifier[];
  declare readonly resistances?: Resistances;

  constructor(type: CompiledItem, parts: StackParts, grants: CompiledGrants | null, stamp: number) {
    this.#type = type;
    this.#stamp = stamp;
    this.#grants = grants;
    this.item = type.id;
    this.count = parts.count;
    this.durability = parts.durability;
    this.enchantments = parts.enchantments;
    this.name = parts.name;
    this.data = parts.data;
    const { modifiers, resistances } = parts;
    if (modifiers === undefined && resistances === undefined) return;
    this.modifiers = modifiers;
    this.resistances = resistances;
  }

  get type(): CompiledItem {
    return this.#type;
  }

  get grants(): CompiledGrants | null {
    return this.#grants;
  }

  /** For a hit with it. The log keeps them for a while, so hits that are alike share them. */
  detailsOf(cause: string, ability: string | null): HitDetails {
    const last = this.#lastDetails;
    if (last !== null && last.cause === cause && last.ability === ability) return last;
    this.#lastDetails = hitDetails(cause, { weapon: this, ability });
    return this.#lastDetails;
  }

  get broken(): boolean {
    return this.durability === 0;
  }

  /** Nothing tells it from another of its item, so the two can be one stack. */
  get plain(): boolean {
    return (this.durability ?? this.name ?? this.data ?? this.#grants) === null && this.enchantments === NOTHING;
  }

  // Behind accessors, so that a stack prints and serialises as the item alone.
  get stamp(): number {
    return this.#stamp;
  }

  set stamp(stamp: number) {
    this.#stamp = stamp;
  }

  /** Its holder is copied too, since what that works out from its gear has to go back with it. */
  edit(holder: Editing<EntityState>): Editing<Stack> {
    return holder.home.history.keep<Stack>(this);
  }

  /** Another stack like it, which nobody holds. */
  clone(count: number = this.count, durability: number | null = this.durability): Stack {
    return new Stack(this.#type, { ...this, count, durability }, this.#grants, 0);
  }

  /** Takes on what another is, so that a handle outlasts a change of rules. */
  become(other: Stack): Stack {
    this.#type = other.#type;
    this.#grants = other.#grants;
    if (this.modifiers ?? this.resistances) Object.assign(this, { modifiers: undefined, resistances: undefined });
    return Object.assign(this, other);
  }

  copy(): readonly [number, number | null] {
    return [this.count, this.durability];
  }

  load([count, durability]: readonly [number, number | null]): void {
    Object.assign(this, { count, durability });
  }
}

export type Gear = EquipmentOf<Vocabulary, Stack>;
