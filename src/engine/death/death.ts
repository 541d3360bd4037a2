import type { Contribution } from '../damage/credit.ts';
import type { PastHit } from '../damage/history.ts';
import type { Source } from '../damage/source.ts';
import type { Actor } from '../entities/actor.ts';
import type { Entity } from '../entities/entity.ts';
import type { ItemSpec, ItemStack } from '../equipment/item.ts';
import type { Vector } from '../geometry.ts';
import type { Message } from '../messages/message.ts';
import type { Placement } from '../rulebook/ordered.ts';
import type { Loose, Vocabulary } from '../vocabulary.ts';
import type { World } from '../world.ts';

export interface Death<V extends Vocabulary = Vocabulary> extends Source<V> {
  readonly target: Entity<V>;
  readonly cause: V['cause'];
  readonly position: Vector | null;
  /** Who gets the kill, as the rule set sees it. Never the victim. */
  readonly killer: Actor | null;
  /** Everyone else who hurt the victim lately, latest first. */
  readonly assists: readonly Actor[];
  /** The part of each of those, and of the killer. */
  readonly shares: readonly Contribution[];
  /** The last hits, oldest first. */
  readonly recap: readonly PastHit<V>[];
  readonly message: Message;
  /** Taken from what the victim carried. */
  readonly drops: readonly ItemStack<V>[];
  /** New items, such as a mob's. */
  readonly loot: readonly ItemStack<V>[];
  /** The durability that dying cost. */
  readonly worn: readonly { readonly item: V['item']; readonly lost: number }[];
  readonly keepItems: boolean;
  /** Whether the rules show their death screen. Skipping it does not respawn. */
  readonly showScreen: boolean;
  /** JSON that death steps leave for listeners. */
  readonly data: Readonly<Record<string, Loose>>;
}

/** A death in its steps. Item loss is settled after the last one, so `keepItems` wins wherever it is set. */
export interface Dying<V extends Vocabulary = Vocabulary> extends Death<V> {
  message: Message;
  keepItems: boolean;
  showScreen: boolean;
  readonly data: Record<string, Loose>;
  /** Equipment, then inventory. */
  readonly carried: readonly ItemStack<V>[];
  /** Drops this many of a carried stack; by default all. */
  drop(stack: ItemStack<V>, count?: number): void;
  /** Takes durability from a carried stack. It never destroys one. */
  wear(stack: ItemStack<V>, amount: number): void;
  addLoot(item: ItemSpec<V>): void;
}

export interface DeathStep<V extends Vocabulary = Vocabulary, Name extends string = string> extends Placement<V, Name> {
  /** Only for victims with this tag. */
  tag?: string;
  /** May change the death and the world, but not start a hit, respawn or despawn. */
  run?(death: Dying<V>, world: World<V>): void;
  /** Runs once the death is settled, before its listeners, and may do anything. */
  react?(death: Death<V>, world: World<V>): void;
}

export function defineDeathStep<const Name extends string, V extends Vocabulary = Vocabulary>(
  step: DeathStep<V, Name>,
): DeathStep<Loose, Name> {
  return step;
}
