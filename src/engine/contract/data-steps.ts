import { number } from '../base/shapes.ts';
import type { HitOrigin } from './modifiers.ts';
// The fields that make a step data. They may stand beside hooks, which then run only when the step applies.

import type { FieldShapes } from '../base/shapes.ts';
import { byId, either, flag, formula, seconds, text, whole, words } from '../base/shapes.ts';
import type { CombatAction } from './actions.ts';
import type { Amount } from './amounts.ts';
import { amountShape, lets, numberOrFormula } from './amounts.ts';
import type { Conditions } from './conditions.ts';
import { conditions } from './conditions.ts';
import { origins } from './modifiers.ts';
import type { ById, Vocabulary } from './vocabulary.ts';

export interface StepData<V extends Vocabulary = Vocabulary> {
  /** Only for the abilities with these ids or tags. */
  abilities?: readonly string[];
  /** Only for the effects with these ids or tags, or their pulses. */
  effects?: readonly string[];
  /** Names values, in order, before `if`. On a hit or a heal they become marks, which later steps can read. */
  let?: Readonly<Record<string, Amount<V>>>;
  /** It applies only if this holds. */
  if?: Conditions;
  /** The chance that it applies, from 0 to 1. A blow of several causes rolls once. @default 1 */
  chance?: Amount<V>;
  /** Makes a hit miss, cancels a heal, or makes the target immune to an effect. The rolls are kept. */
  miss?: boolean;
}

export interface HealStepData<V extends Vocabulary = Vocabulary> extends StepData<V> {
  /** Only for those that come about in these ways. @default all */
  from?: readonly HitOrigin[];
  /** The new amount, such as `'event.amount * 2'`. For a hit, `hit.amount` is the same. */
  amount?: Amount<V>;
  /** Leaves this mark. */
  mark?: string;
}

export interface HitStepData<V extends Vocabulary = Vocabulary> extends HealStepData<V> {
  /** Takes up to this much off the hit, as a shield does. By stat, that stat of the target pays: `{ guard: 'hit.amount' }`. */
  absorb?: number | string | ById<V['stat'], number | string>;
  /** If the hit would kill, the target lives with this much health. The step then applies only to such a hit. */
  rescue?: Amount<V>;
}

export interface EffectStepData<V extends Vocabulary = Vocabulary> extends StepData<V> {
  /** The new duration, such as `'event.seconds / 2'`. An effect with no end keeps none. */
  seconds?: Amount<V>;
  /** The new number of turns, if it has any. */
  turns?: Amount<V>;
  /** The new number of stacks that it adds. */
  stacks?: Amount<V>;
}

/** What a step of an attachment can do once it has applied. */
export interface AttachedStepData<V extends Vocabulary = Vocabulary> {
  /** Takes this many stacks off the effect that it belongs to, at once, so that the next hit no longer meets them. */
  spend?: number;
  /** Runs afterwards as a proc does, even after a miss. */
  do?: readonly CombatAction<V>[];
}

const stepData: FieldShapes<StepData> = {
  abilities: words,
  effects: words,
  let: lets,
  if: conditions,
  chance: amountShape(number(0, 1)),
  miss: flag,
};

export const healStepData: FieldShapes<HealStepData> = {
  ...stepData,
  from: origins,
  amount: amountShape(number(0)),
  mark: text,
};

export const hitStepData: FieldShapes<HitStepData> = {
  ...healStepData,
  absorb: either(number(0), formula, byId('stat', numberOrFormula(number(0)))),
  rescue: amountShape(number(1e-6)),
};

export const effectStepData: FieldShapes<EffectStepData> = {
  ...stepData,
  seconds: amountShape(seconds),
  turns: amountShape(whole(0)),
  stacks: amountShape(whole()),
};
