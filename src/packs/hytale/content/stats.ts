import type { StatDef, StatTrigger } from '../../../engine/index.ts';
import { quote } from '../../problems/index.ts';
import type { Interaction, Link } from '../assets/interactions.ts';
import type { BoundField, StatAsset } from '../assets/model.ts';
import { toRegeneration } from './conditions.ts';
import { runsOn } from './reach.ts';
import { notLoaded, type Scope, stated } from './scope.ts';

// biome-ignore format: one row a line
const MOMENTS = {
  MinValueEffects: { bound: 'min', zero: 'fallsToZero' },
  MaxValueEffects: { bound: 'max', zero: 'risesToZero' },
} as const;

export function toStat(stat: StatAsset, scope: Scope): StatDef {
  const { fields, missingParent } = stat;
  const base = scope.rules.stats.get(scope.find('stat', missingParent ?? '') ?? '')?.def;
  if (missingParent && !base)
    scope.gap(`It inherits from ${notLoaded(missingParent)}, so values that it does not state are 0.`);
  const min = fields.Min ?? Number(base?.min ?? 0);
  const triggers = (Object.keys(MOMENTS) as BoundField[]).flatMap((field) => toTrigger(stat, field, scope.of(field)));
  const ownReset = fields.ResetType && (fields.ResetType === 'MaxValue' ? 'max' : 'initial');
  return stated({
    initial: fields.InitialValue ?? base?.initial ?? 0,
    min,
    max: Math.max(min, fields.Max ?? Number(base?.max ?? 0)),
    reset: ownReset ?? base?.reset ?? 'initial',
    shared: fields.Shared ?? base?.shared,
    regeneration:
      fields.Regenerating?.map((rule) => toRegeneration(rule, fields.IgnoreInvulnerability ?? false, scope)) ??
      base?.regeneration,
    triggers: triggers.length > 0 ? triggers : base?.triggers,
    caveat: scope.caveat,
  });
}

function toTrigger({ fields, atBound }: StatAsset, field: BoundField, scope: Scope): StatTrigger[] {
  const steps = new Set<Link>(atBound[field]);
  if (steps.size === 0) return [];
  let trigger: StatTrigger = { at: MOMENTS[field][fields[field]?.TriggerAtZero ? 'zero' : 'bound'] };
  for (const step of steps) {
    if (typeof step === 'string') scope.gap(`It runs ${notLoaded(step)}.`);
    else {
      trigger = withStep(trigger, step, scope);
      for (const next of runsOn(step)) steps.add(next);
    }
  }
  return [stated({ ...trigger, caveat: scope.caveat })];
}

function withStep(trigger: StatTrigger, step: Interaction, scope: Scope): StatTrigger {
  const { change, effect, fields, value, missingParent } = step;
  if (change && change.ValueType !== 'Percent') {
    const part = change.Behaviour === 'Set' ? 'set' : 'add';
    return { ...trigger, [part]: { ...trigger[part], ...scope.byStat(change.StatModifiers) } };
  }
  if (effect !== undefined)
    return { ...trigger, addEffects: [...(trigger.addEffects ?? []), ...scope.needAll('effect', [effect])] };
  if (fields.Type === 'ClearEntityEffect' && typeof value.EntityEffectId === 'string') {
    return {
      ...trigger,
      removeEffects: [...(trigger.removeEffects ?? []), ...scope.needAll('effect', [value.EntityEffectId])],
    };
  }
  if (missingParent) scope.gap(`It runs ${notLoaded(missingParent)}.`);
  else if (fields.Type && !['Simple', 'Serial', 'Parallel'].includes(fields.Type)) {
    scope.gap(`It runs an interaction of type ${quote(fields.Type)}, which is left to the host.`);
  }
  return trigger;
}
