import type { Shape } from '../base/shape.ts';
import { code, object, text } from '../base/shapes.ts';
import { type Actor, type ActorRef, actor } from './actors.ts';
import { givenAmount, type ScaledAmount } from './amounts.ts';
import type { HealStepData } from './data-steps.ts';
import { healStepData } from './data-steps.ts';
import type { Entity } from './entities.ts';
import { type Mark, type Marks, marks, type StepChange } from './hits.ts';
import type { KnownId } from './vocabulary.ts';
import { type Placement, placement, type Vocabulary } from './vocabulary.ts';
import type { World } from './world.ts';

export interface HealOptions<V extends Vocabulary = Vocabulary> {
  /** A number, or a sum over the source's stats. */
  amount: number | ScaledAmount<V>;
  /** Who heals. */
  source?: ActorRef | null;
  /**
   * Any word, for steps and listeners to tell heals apart. The engine also uses `regeneration`, `effect`, `ability`,
   * `move`, `proc` and `action`.
   * @default `heal`
   */
  reason?: string;
  /** Facts for the heal steps to read. */
  marks?: Marks;
}

export const healOptions: Shape = object<HealOptions>(
  { amount: givenAmount(), source: actor, reason: text, marks },
  { noun: 'heal option', passing: true, required: ['amount'] },
);

export interface HealResult<V extends Vocabulary = Vocabulary> {
  /** Who was healed. */
  readonly target: Entity<V>;
  /** Who healed. */
  readonly source: Actor | null;
  /** The word that tells heals apart, such as `regeneration`. */
  readonly reason: string;
  /** The effect whose pulse this is. */
  readonly effect: KnownId<V, 'effect'> | null;
  /** The ability behind it. */
  readonly ability: KnownId<V, 'ability'> | null;
  /** The amount before any step. */
  readonly raw: number;
  /** The amount after the steps. */
  readonly amount: number;
  /** Whether it landed. */
  readonly outcome: 'healed' | 'cancelled';
  /** What cancelled it: a step's name, or `dead`, `despawned` or `chain-limit`. */
  readonly cancelledBy: string | null;
  /** The health gained. */
  readonly healed: number;
  /** The part that did not fit under the maximum. */
  readonly overheal: number;
  /** The target's health just after this heal, before anything reacted to it. */
  readonly healthAfter: number;
  /** The marks of the caller and of the steps. */
  readonly marks: Marks;
  /** The amount before and after each modifier and each filter, in a world with `explain`. */
  readonly steps: readonly StepChange[];
}

/** A heal on its way through the heal steps. A cancel or a throw takes back its rolls. */
export interface Heal<V extends Vocabulary = Vocabulary> extends HealResult<V> {
  /** Set it to change the heal. */
  amount: number;
  /** Stops the heal and takes back its rolls. */
  cancel(): void;
  /** A seeded number, from 0 up to but not including 1. */
  random(): number;
  /** Leaves a fact in `marks` for later steps and listeners. */
  mark(name: string, value?: Mark): void;
}

export interface HealStep<V extends Vocabulary = Vocabulary, Name extends string = string>
  extends Placement<V, Name>,
    HealStepData<V> {
  /** Only for targets with this tag. */
  tag?: string;
  /** May read the world, change the amount, cancel, roll and mark. */
  filter?(heal: Heal<V>, world: World<V>): void;
  /** Runs once the heal has landed, also at full health, and may do anything. */
  react?(heal: HealResult<V>, world: World<V>): void;
}

export const healStep: Shape = object<HealStep>(
  { ...placement, ...healStepData, tag: text, filter: code, react: code },
  { required: ['name'] },
);
