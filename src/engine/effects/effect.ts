import { checkDuration, checkNumber, checkWhole, entriesOf } from '../checks.ts';
import { checkResistances, type Resistances } from '../damage/cause.ts';
import type { Actor } from '../entities/actor.ts';
import type { Entity } from '../entities/entity.ts';
import { type FieldPath, unknown } from '../errors.ts';
import type { IdCheck } from '../fields.ts';
import { limits } from '../limits.ts';
import type { DeathWording } from '../messages/wording.ts';
import { loaded } from '../rulebook/table.ts';
import { allOf, type Condition, type ConditionScope, loadConditions } from '../stats/conditions.ts';
import { checkModifiers, type StatModifier } from '../stats/modifier.ts';
import { checkAmounts } from '../stats/stat.ts';
import type { ById, DataOf, Described, Loaded, Vocabulary } from '../vocabulary.ts';
import type { World } from '../world.ts';

export const OVERLAPS = ['overwrite', 'extend', 'ignore', 'stack', 'strongest', 'upgrade'] as const;

/**
 * What a second application does. `overwrite` restarts it, `extend` adds the time, `ignore` does nothing, and `stack`
 * adds one with its own timer. With `strongest` the highest level acts while weaker ones run down and may resume.
 * With `upgrade` a stronger one replaces, an equal one can only lengthen, and a weaker one is lost.
 */
export type Overlap = (typeof OVERLAPS)[number];

/** Amounts are multiplied by the effect's level. */
export interface Pulse<V extends Vocabulary = Vocabulary> {
  /** Seconds between pulses, the first after one period; or a list, by level. Left out: once, on each application. */
  every?: number | readonly number[];
  /** Pulse whenever the time left is a whole number of periods, instead of counting from the start. */
  countsDown?: boolean;
  damage?: ById<V['cause'], number>;
  /** 0.1 varies the damage by up to 10% either way. */
  spread?: number;
  heal?: number;
  /** Added to current values. A gain of health is a heal; a loss skips the damage steps. */
  stats?: ById<V['stat'], number>;
  /** Added to current values as a share of each maximum: 0.05 is 5%. */
  fractions?: ById<V['stat'], number>;
}

export interface EffectDef<V extends Vocabulary = Vocabulary> extends Described<DataOf<V, 'effect'>>, DeathWording {
  /** How long it lasts unless the caller says. 0 pulses once and is gone. Left out, it lasts until removed. */
  seconds?: number;
  /** Defaults to `overwrite`. */
  overlap?: Overlap;
  /** With `stack`: at this many, a new one restarts the one that would end first. */
  maxStacks?: number;
  /** With `source`, each source's applications overlap only with their own. */
  per?: 'target' | 'source';
  /** Whether a refresh puts off the next pulse. Defaults to false. */
  refreshResetsPulse?: boolean;
  pulse?: Pulse<V>;
  /** Runs on each pulse, after the data in `pulse`. */
  onPulse?(effect: ActiveEffect<V>, world: World<V>): void;
  /** Held while it lasts, once for each level. */
  modifiers?: readonly StatModifier<V>[];
  resistances?: Resistances<V>;
  invulnerable?: boolean;
  /** Ids or tags of effects that cannot be added while it lasts. */
  immuneTo?: readonly string[];
  /** It ends on the tick that one of these fails. */
  while?: readonly Condition[];
  /** Why its behaviour cannot be known. Adding it is an error that says so. */
  unknown?: string;
}

export type Effect<V extends Vocabulary = Vocabulary> = Loaded<EffectDef<V>, DataOf<V, 'effect'>>;

export interface LoadedEffect extends Effect {
  readonly invulnerable: boolean;
  readonly modifiers: readonly StatModifier[];
  /** Seconds between pulses by level; empty if it does not repeat. */
  readonly periods: readonly number[];
  readonly damage: readonly { cause: string; amount: number; spread: number | undefined }[];
  /** Its pulse does something besides damage. */
  readonly doesMore: boolean;
  readonly countsDown: boolean;
  readonly holds: ((entity: Entity) => boolean) | null;
}

/** One application of an effect on one entity. */
export interface ActiveEffect<V extends Vocabulary = Vocabulary> {
  readonly id: V['effect'];
  readonly type: Effect<V>;
  readonly target: Entity<V>;
  readonly level: number;
  /** Gets the credit for its pulses. */
  readonly source: Actor | null;
  /** Infinity if it lasts until removed. */
  readonly secondsLeft: number;
}

export type EffectEnd = 'expired' | 'removed' | 'condition' | 'replaced';

export function loadEffect(id: string, def: EffectDef, scope: ConditionScope): LoadedEffect {
  const path = ['effects', id];
  if (def.seconds !== undefined) checkDuration(def.seconds, [...path, 'seconds']);
  if (def.overlap !== undefined) checkOverlap(def.overlap, [...path, 'overlap']);
  if (def.maxStacks !== undefined) checkWhole(def.maxStacks, [...path, 'maxStacks'], 1, limits.effects);
  checkModifiers(def.modifiers, [...path, 'modifiers'], scope.lookUp);
  checkResistances(def.resistances, [...path, 'resistances'], scope.lookUp);
  const periods = checkPulse(def.pulse ?? {}, [...path, 'pulse'], scope.lookUp);
  const { damage, spread, heal, stats, fractions, countsDown = false } = def.pulse ?? {};
  const conditions = loadConditions(def.while, [...path, 'while'], scope);
  return loaded(id, def, path, {
    invulnerable: def.invulnerable ?? false,
    modifiers: def.modifiers ?? [],
    periods,
    damage: entriesOf(damage).map(([cause, amount]) => ({ cause, amount, spread })),
    doesMore: (heal ?? stats ?? fractions ?? def.onPulse) !== undefined,
    countsDown,
    holds: conditions.length === 0 ? null : allOf(conditions),
  });
}

export function checkOverlap(overlap: Overlap, path: FieldPath): Overlap {
  if (!OVERLAPS.includes(overlap)) throw unknown('overlap', overlap, OVERLAPS, path);
  return overlap;
}

function checkPulse(pulse: Pulse, path: FieldPath, lookUp: IdCheck): number[] {
  checkAmounts(pulse.damage, 'cause', [...path, 'damage'], lookUp);
  checkAmounts(pulse.stats, 'stat', [...path, 'stats'], lookUp);
  checkAmounts(pulse.fractions, 'stat', [...path, 'fractions'], lookUp);
  checkNumber(pulse.heal ?? 0, [...path, 'heal'], 0);
  checkNumber(pulse.spread ?? 0, [...path, 'spread'], 0);
  return [pulse.every ?? []]
    .flat()
    .map((every) => checkNumber(every, [...path, 'every'], limits.interval, limits.seconds));
}
