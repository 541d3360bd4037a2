import type { FieldPath } from '../base/errors.ts';
import { entriesOf } from '../base/values.ts';
import type { Amount } from '../contract/amounts.ts';
import type { Settings } from '../contract/settings.ts';
import type { Regeneration } from '../contract/stats.ts';
import { allOf, type CompiledCondition, compileConditions, type Test } from './conditions.ts';
import type { CompileScope } from './scope.ts';
import { type CompiledStat, watch } from './stats.ts';

export interface CompiledRegeneration {
  readonly def: Regeneration;
  readonly stat: CompiledStat;
  /** In ticks. */
  readonly period: number;
  readonly amount: Amount;
  readonly fraction: number;
  readonly floor: number;
  /** It can take away, so another rule of its stat may be woken by a gain. */
  readonly mayDrain: boolean;
  readonly conditions: readonly CompiledCondition[];
  /** The conditions that its roster does not already settle; null if there are none. */
  readonly test: Test | null;
  /** -1 for a rule that an attachment supplies. */
  readonly roster: number;
}

export function compileRegeneration(
  def: Regeneration,
  stat: CompiledStat,
  roster: number,
  path: FieldPath,
  scope: CompileScope,
): CompiledRegeneration {
  const { amount = 0, fraction = 0 } = def;
  const conditions = compileConditions(def.when, [...path, 'when'], scope);
  const live = conditions.filter((condition) => roster < 0 || !condition.cached);
  if (roster >= 0 && typeof amount === 'object')
    for (const [id] of entriesOf({ ...amount.from, ...amount.fromTarget })) watch(scope.stats.get(id));
  return {
    def,
    stat,
    period: def.every * scope.tickRate,
    amount,
    fraction,
    floor: def.stopAtZero ? 0 : -Infinity,
    mayDrain: typeof amount !== 'number' || amount < 0 || fraction < 0,
    conditions,
    test: live.length === 0 ? null : allOf(live),
    roster,
  };
}

/** Whether the stat stops regenerating at death. */
export function needsLife(stat: CompiledStat, { health, deadRegenerate }: Settings): boolean {
  return !deadRegenerate || stat.id === health;
}
