import type { Entity } from '../entities/entity.ts';
import type { Vector } from '../geometry.ts';
import type { Loose, Vocabulary } from '../vocabulary.ts';
import type { Cause } from './cause.ts';
import type { Attack } from './move.ts';
import type { Source, SourceOptions } from './source.ts';

export type Mark = boolean | number | string;
export type Marks = Readonly<Record<string, Mark | undefined>>;

/** What `world.damage` and `world.preview` take. */
export interface Blow<V extends Vocabulary = Vocabulary> extends SourceOptions<V> {
  /** Defaults to the rule set's plain cause. */
  cause?: V['cause'];
  amount: number;
  /** 0.1 varies the amount by up to 10% either way. */
  spread?: number;
  /** Where it comes from, if not from the position of `direct` or `attacker`. */
  from?: Vector | null;
  /** Facts for the steps to read, such as `{ headshot: true }`. */
  marks?: Marks;
  /** Anything else of the host's, passed along untouched. */
  data?: Loose;
  /** Fill in `steps`, as a preview does. */
  explain?: boolean;
}

/** `cancelled`: as if it never happened. `negated`: it landed and cost no health. */
export type Outcome = 'cancelled' | 'negated' | 'hurt' | 'killed';

export interface StepChange {
  readonly name: string;
  readonly before: number;
  readonly after: number;
}

export interface HitResult<V extends Vocabulary = Vocabulary> extends Source<V> {
  readonly target: Entity<V>;
  readonly cause: V['cause'];
  /** The cause's definition. */
  readonly type: Cause<V>;
  /** The attacker, if it is an entity that is still present. */
  readonly attackerEntity: Entity<V> | null;
  /** The blow's `from`, or else the position of `direct` or of the attacker. */
  readonly from: Vector | null;
  /** The attack that this hit is part of. */
  readonly attack: Attack<V> | null;
  /** An earlier hit of the same attack has landed, so what counts once an attack has been counted. */
  readonly followUp: boolean;
  /** Before any step. */
  readonly raw: number;
  /** After the steps. */
  readonly amount: number;
  /** The health lost, without overkill. */
  readonly dealt: number;
  readonly overkill: number;
  /** A preview says `killed` without asking whether a `lethal` hook would rescue. */
  readonly outcome: Outcome;
  /** A step's name, or `dead`, `despawned` or `chain-limit`. */
  readonly cancelledBy: string | null;
  readonly marks: Marks;
  readonly data: Loose;
  /** Every filter that ran, in order. Empty unless it was previewed or explained. */
  readonly steps: readonly StepChange[];
  /** Whether the cause is this one or descends from it. */
  is(cause: V['cause']): boolean;
  /** Whether the cause has this tag. */
  has(tag: string): boolean;
}

/** A hit in a filter. A cancel, a preview or a throw takes back its rolls and whatever it staged. */
export interface Hit<V extends Vocabulary = Vocabulary> extends HitResult<V> {
  amount: number;
  cancel(): void;
  /**
   * Ends the hit like `cancel`, but keeps its rolls: a dodge that cancelled would roll the same number for ever.
   * The outcome is `negated` and `marks.missed` names the step. Only the `hit` event follows.
   */
  miss(): void;
  /** From 0 up to but not including 1. */
  random(): number;
  /** Leaves a fact in `marks` for later steps and listeners. */
  mark(name: string, value?: Mark): void;
  /** Sets a field of the target's state. Later steps see it at once. */
  stage<Name extends keyof V['state'] & string>(field: Name, value: V['state'][Name]): void;
}

export interface LethalHit<V extends Vocabulary = Vocabulary> extends HitResult<V> {
  /** The target lives, this far above its minimum health. The hit is marked `rescued` with the step's name. */
  rescue(health: number): void;
}
