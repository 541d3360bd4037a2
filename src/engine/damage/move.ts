import { checkNumber, entriesOf } from '../checks.ts';
import type { ActorRef } from '../entities/actor.ts';
import type { Entity } from '../entities/entity.ts';
import type { ItemStack } from '../equipment/item.ts';
import type { FieldPath } from '../errors.ts';
import type { IdCheck } from '../fields.ts';
import type { Vector } from '../geometry.ts';
import type { Placement } from '../rulebook/ordered.ts';
import { checkAmounts } from '../stats/stat.ts';
import type { ById, DataOf, Loose, Vocabulary } from '../vocabulary.ts';
import type { World } from '../world.ts';
import type { HitResult, Marks, Outcome } from './hit.ts';

/** One way to attack. Each cause is a hit of its own. */
export interface Move<V extends Vocabulary = Vocabulary> {
  damage: ById<V['cause'], number>;
  /** 0.1 varies each hit by up to 10% either way. */
  spread?: number;
  /** Added to the target when the attack lands, unless a step marked it `blocked` and let nothing through. */
  effects?: readonly V['effect'][];
  data?: DataOf<V, 'move'>;
  /** Why its damage cannot be known. Using it is an error that says so. */
  unknown?: string;
  /** Something else that could not be known, sent as a `warning` event when it is first used. */
  caveat?: string;
}

export interface AttackOptions {
  /** Defaults to the first move of the held weapon, or else of the species or of bare hands. */
  move?: string;
  direct?: ActorRef | null;
  from?: Vector | null;
  /** Facts for the steps to read, such as `{ headshot: true }`. Each hit starts with them. */
  marks?: Marks;
  data?: Loose;
  explain?: boolean;
}

export interface AttackPart<V extends Vocabulary = Vocabulary> {
  cause: V['cause'];
  amount: number;
}

export interface Attack<V extends Vocabulary = Vocabulary> {
  readonly attacker: Entity<V>;
  readonly target: Entity<V>;
  readonly weapon: ItemStack<V> | null;
  /** The options' `from`, or else the position of `direct` or of the attacker. */
  readonly from: Vector | null;
  /** The move's name. */
  readonly name: string;
  readonly move: Move<V>;
  readonly parts: readonly Readonly<AttackPart<V>>[];
  readonly marks: Marks;
  readonly data: Loose;
  readonly hits: readonly HitResult<V>[];
  /** The gravest outcome among the hits. */
  readonly outcome: Outcome;
  readonly dealt: number;
}

/** An attack before its hits. Its rolls are taken back if no hit lands. */
export interface AttackPlan<V extends Vocabulary = Vocabulary> extends Attack<V> {
  parts: AttackPart<V>[];
  spread: number;
  marks: Marks;
  random(): number;
}

/** What a rule set does once for each attack, however many hits it has. */
export interface AttackStep<V extends Vocabulary = Vocabulary, Name extends string = string>
  extends Placement<V, Name> {
  /** May read the world and change the plan, as a filter may. */
  plan?(attack: AttackPlan<V>, world: World<V>): void;
  /** Runs after the hits if any landed, and before their reactions: weapon wear, cooldowns. It may do anything. */
  commit?(attack: Attack<V>, world: World<V>): void;
}

export function defineAttackStep<const Name extends string, V extends Vocabulary = Vocabulary>(
  step: AttackStep<V, Name>,
): AttackStep<Loose, Name> {
  return step;
}

export function checkMoves(moves: Readonly<Record<string, Move>> | undefined, path: FieldPath, lookUp: IdCheck): void {
  for (const [name, move] of entriesOf(moves)) {
    checkAmounts(move.damage, 'cause', [...path, name, 'damage'], lookUp);
    checkNumber(move.spread ?? 0, [...path, name, 'spread'], 0);
    for (const [index, effect] of (move.effects ?? []).entries())
      lookUp('effect', effect, [...path, name, 'effects', index]);
  }
}
