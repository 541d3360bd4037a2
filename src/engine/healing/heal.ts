import type { StepChange } from '../damage/hit.ts';
import type { Actor, ActorRef } from '../entities/actor.ts';
import type { Entity } from '../entities/entity.ts';
import type { Placement } from '../rulebook/ordered.ts';
import type { Loose, Vocabulary } from '../vocabulary.ts';
import type { World } from '../world.ts';

export interface HealOptions {
  amount: number;
  source?: ActorRef | null;
  /** Any word, for steps and listeners to tell heals apart. The engine uses `heal`, `regeneration` and `effect`. */
  reason?: string;
}

export interface HealResult<V extends Vocabulary = Vocabulary> {
  readonly target: Entity<V>;
  readonly source: Actor | null;
  readonly reason: string;
  readonly effect: V['effect'] | null;
  readonly raw: number;
  /** After the steps. */
  readonly amount: number;
  readonly outcome: 'healed' | 'cancelled';
  /** A step's name, or `dead`, `despawned` or `chain-limit`. */
  readonly cancelledBy: string | null;
  /** The health gained. */
  readonly healed: number;
  readonly overheal: number;
  /** Filled in a world with `explain`. */
  readonly steps: readonly StepChange[];
}

/** A heal on its way through the heal steps. */
export interface Heal<V extends Vocabulary = Vocabulary> extends HealResult<V> {
  amount: number;
  cancel(): void;
}

export interface HealStep<V extends Vocabulary = Vocabulary, Name extends string = string> extends Placement<V, Name> {
  /** Only for targets with this tag. */
  tag?: string;
  /** May read the world, change the amount and cancel. */
  filter?(heal: Heal<V>, world: World<V>): void;
  /** Runs once the heal has landed, also at full health, and may do anything. */
  react?(heal: HealResult<V>, world: World<V>): void;
}

export function defineHealStep<const Name extends string, V extends Vocabulary = Vocabulary>(
  step: HealStep<V, Name>,
): HealStep<Loose, Name> {
  return step;
}
