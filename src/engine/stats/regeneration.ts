import { checkNumber } from '../checks.ts';
import type { Body } from '../entities/body.ts';
import type { Entity } from '../entities/entity.ts';
import { gearInUse } from '../equipment/stack.ts';
import { type FieldPath, ScatheError } from '../errors.ts';
import { limits } from '../limits.ts';
import { allOf, type Condition, type ConditionScope, type LoadedCondition, loadConditions } from './conditions.ts';
import type { LoadedStat } from './stat.ts';
import { MAX, MIN, VALUE } from './store.ts';

/** Moves a stat on a timer. A negative amount drains. */
export interface Regeneration {
  /** Seconds, counted on the world's clock. */
  every: number;
  amount?: number;
  /** Of the maximum: 0.05 is 5%. */
  fraction?: number;
  /** All must hold. */
  when?: readonly Condition[];
  /** A drain stops at 0 even if the minimum is lower. */
  stopAtZero?: boolean;
}

export interface LoadedRegeneration {
  readonly def: Regeneration;
  readonly stat: LoadedStat;
  /** In ticks. */
  readonly period: number;
  readonly amount: number;
  readonly fraction: number;
  readonly floor: number;
  readonly conditions: readonly LoadedCondition[];
  /** The conditions that its roster does not already settle; null if there are none. */
  readonly test: ((entity: Entity) => boolean) | null;
  /** -1 for a rule that an item supplies. */
  readonly roster: number;
}

export interface RegenerationScope extends ConditionScope {
  readonly tickRate: number;
}

export function loadRegeneration(
  def: Regeneration,
  stat: LoadedStat,
  roster: number,
  path: FieldPath,
  scope: RegenerationScope,
): LoadedRegeneration {
  if ((def.amount ?? def.fraction) === undefined)
    throw new ScatheError('a regeneration rule needs amount or fraction', path);
  const conditions = loadConditions(def.when, [...path, 'when'], scope);
  const live = conditions.filter((condition) => roster < 0 || !condition.cached);
  return {
    def,
    stat,
    period: checkNumber(def.every, [...path, 'every'], limits.interval, limits.seconds) * scope.tickRate,
    amount: checkNumber(def.amount ?? 0, [...path, 'amount']),
    fraction: checkNumber(def.fraction ?? 0, [...path, 'fraction']),
    floor: def.stopAtZero ? 0 : -Infinity,
    conditions,
    test: live.length === 0 ? null : allOf(live),
    roster,
  };
}

/** How much the rule would add now, before clamping; 0 when the value has no room in that direction. */
export function stepOf(rule: LoadedRegeneration, body: Body): number {
  const value = body.cell(rule.stat, VALUE);
  const max = body.cell(rule.stat, MAX);
  const step = rule.amount + rule.fraction * max;
  if (step > 0) return value < max ? step : 0;
  return value > Math.max(rule.floor, body.cell(rule.stat, MIN)) ? Math.max(step, rule.floor - value) : 0;
}

export interface RegenerationExplanation {
  readonly rule: Regeneration;
  /** The item that supplies the rule, or null for the stat's own. */
  readonly item: string | null;
  readonly firing: boolean;
  /** Why not: the health of the dead, a failed condition, or no room to move. */
  readonly reason: 'dead' | 'condition' | 'at bound' | null;
  readonly failing: readonly Condition[];
}

export function explainRegeneration(body: Body, stat: LoadedStat): RegenerationExplanation[] {
  const explain = (rule: LoadedRegeneration, item: string | null): RegenerationExplanation => {
    const failing = rule.conditions.filter((condition) => !condition.test(body)).map((condition) => condition.written);
    const dead = !body.alive && stat === body.core.book.health;
    const reason = dead ? 'dead' : failing.length > 0 ? 'condition' : stepOf(rule, body) === 0 ? 'at bound' : null;
    return { rule: rule.def, item, firing: reason === null, reason, failing };
  };
  const fromGear = gearInUse(body.equipment).flatMap((stack) =>
    stack.type.regeneration.filter((rule) => rule.stat === stat).map((rule) => explain(rule, stack.item)),
  );
  return [...stat.regeneration.map((rule) => explain(rule, null)), ...fromGear];
}
