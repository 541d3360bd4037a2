import type { Death } from '../death/death.ts';
import type { ActiveEffect } from '../effects/effect.ts';
import type { Equipment, ItemStack } from '../equipment/item.ts';
import type { LoadoutWork } from '../equipment/loadout.ts';
import type { Vector } from '../geometry.ts';
import type { Vocabulary } from '../vocabulary.ts';
import type { World } from '../world.ts';
import type { Actor } from './actor.ts';

/** The state that every rule set has. */
export interface BaseState {
  position: Vector | null;
  /** The direction that the entity looks in. */
  facing: Vector | null;
  invulnerable: boolean;
}

/** A handle, and a live view for reading. Changes go through the world. It never comes to mean another entity. */
export interface Entity<V extends Vocabulary = Vocabulary> extends Actor {
  readonly world: World<V>;
  /** False once despawned. A despawned entity can still be read, and still serves as an attacker. */
  readonly present: boolean;
  readonly alive: boolean;
  /** How it died, until it respawns. */
  readonly death: Death<V> | null;
  readonly state: Readonly<V['state']>;
  /** By its state or by an effect. */
  readonly invulnerable: boolean;
  /** Under spawn protection. */
  readonly protected: boolean;
  readonly health: number;
  readonly equipment: Equipment<V>;
  readonly inventory: readonly ItemStack<V>[];
  /** Those in force, one entry a stack. A weaker effect that waits behind a stronger one is left out. */
  readonly effects: readonly ActiveEffect<V>[];
  /** Infinity if it has lost no health to a hit in this life. */
  readonly secondsSinceHurt: number;
  /** Since it last hit, or was hit by, someone else. */
  readonly secondsSinceCombat: number;
  value(stat: V['stat']): number;
  min(stat: V['stat']): number;
  max(stat: V['stat']): number;
  hasTag(tag: string): boolean;
  /** The highest level of this effect in force, or 0. */
  effectLevel(effect: V['effect']): number;
  /** Works something out from its gear and effects once, for all who are dressed alike. Pass the same function each time. */
  cached<Result>(work: LoadoutWork<Result>): Result;
}

/** An entity, or its id. */
export type EntityRef<V extends Vocabulary = Vocabulary> = Entity<V> | string;
