import type { AbilityReading, ActiveCast } from './abilities.ts';
import type { ActiveEffect } from './effects.ts';
import type { Entity } from './entities.ts';
import type { Equipment } from './items.ts';
import type { ItemStack } from './stacks.ts';
import type { StatReading } from './stats.ts';
import type { ById, Vocabulary } from './vocabulary.ts';

/** What to send about one entity. Only the parts that may have changed are present. */
export interface EntityChange<V extends Vocabulary = Vocabulary> {
  /** Who changed. */
  readonly entity: Entity<V>;
  /** New since the last drain, so every part is present. */
  readonly spawned: boolean;
  /** The stats that changed, private ones too. */
  readonly stats?: ById<V['stat'], StatReading>;
  /** All of its effects. */
  readonly effects?: readonly ActiveEffect<V>[];
  /** Whether it is alive. */
  readonly alive?: boolean;
  /** All of its slots. */
  readonly equipment?: Equipment<V>;
  /** Its whole inventory. */
  readonly inventory?: readonly ItemStack<V>[];
  /** Its state, without internal fields. */
  readonly state?: Partial<V['state']>;
  /** All of its traits. */
  readonly traits?: ById<V['trait'], number>;
  /** Whether it is taking its turn. */
  readonly inTurn?: boolean;
  /** Every ability that it has. They are private, like its inventory. */
  readonly abilities?: ById<V['ability'], AbilityReading<V>>;
  /** The cast or channel under way. */
  readonly casting?: ActiveCast<V> | null;
  /** Who it is. */
  readonly identity?: Pick<Entity<V>, 'name' | 'team' | 'tags' | 'owner' | 'data'>;
}

/** Apply `removed` first: an id may have left and come back. */
export interface Changes<V extends Vocabulary = Vocabulary> {
  /** The ids of those who left. Apply these first, since an id may have left and come back. */
  readonly removed: readonly string[];
  /** One entry for each entity that changed. */
  readonly changed: readonly EntityChange<V>[];
}
