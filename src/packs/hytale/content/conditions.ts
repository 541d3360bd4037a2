import { type Condition, limits, type Regeneration } from '../../../engine/index.ts';
import { quote } from '../../problems/index.ts';
import type { RegenRule, Condition as Written } from '../schemas/shared.ts';
import { type Scope, stated } from './scope.ts';

const NEVER: Condition = { any: [] };

/** Each condition's parameters in the rule set's words, or nothing if they cannot be known. */
const PARAMETERS: Record<string, (written: Written, scope: Scope) => object | undefined> = {
  NoDamageTaken: ({ Delay, DelaySeconds }) => ({ delay: Delay ?? DelaySeconds ?? 0 }),
  OutOfCombat: ({ Delay, DelaySeconds }) => ({ delay: DelaySeconds ?? Delay }),
  Player: ({ GameMode }) => ({ gameMode: GameMode }),
  CheckPlayerGameMode: ({ GameMode }) => (GameMode === undefined ? undefined : { gameMode: GameMode }),
  Stat({ Stat = '', Amount, Comparison }, scope) {
    const stat = scope.find('stat', Stat);
    return stat === undefined ? undefined : { stat, amount: Amount, comparison: Comparison };
  },
  HasEffect({ EffectId = '' }, scope) {
    const effect = scope.find('effect', EffectId);
    return effect === undefined ? undefined : { effect };
  },
  // No source gives the names of its parameters.
  Environment: () => undefined,
};

export function toConditions(list: readonly Written[] | undefined, scope: Scope): Condition[] | undefined {
  return list?.map((written) => toCondition(written, scope));
}

function toCondition(written: Written, scope: Scope): Condition {
  const { Id, Inverse, ...own } = written;
  // The rule set's conditions come after the engine's, some of which have the same name in lower case.
  const [id, def] = [...scope.rules.conditions].findLast(([name]) => name.toLowerCase() === Id.toLowerCase()) ?? [];
  if (id !== undefined) {
    const parameters = Object.hasOwn(PARAMETERS, id) ? PARAMETERS[id]?.(written, scope) : def?.params ? {} : own;
    if (parameters) return stated({ ...parameters, id, not: Inverse });
  }
  // An effect that is not loaded is on nobody.
  if (id === 'HasEffect' && Inverse) return { all: [] };
  const subject = written.Stat ?? written.EffectId;
  scope.gap(
    `The condition ${quote(Id)}${subject ? ` on ${quote(subject)}` : ''} cannot be worked out, so it never holds.`,
  );
  return NEVER;
}

/** Invulnerability stops a drain, unless the stat ignores it. */
export function toRegeneration(rule: RegenRule, drainsWhenInvulnerable: boolean, scope: Scope): Regeneration {
  const when = toConditions(rule.Conditions, scope) ?? [];
  if (rule.Amount < 0 && !drainsWhenInvulnerable) when.push('Vulnerable');
  return {
    every: Math.max(rule.Interval || 1 / scope.rules.settings.tickRate, limits.interval),
    [rule.RegenType === 'Percentage' ? 'fraction' : 'amount']: rule.Amount,
    when,
    stopAtZero: rule.ClampAtZero ?? false,
  };
}
