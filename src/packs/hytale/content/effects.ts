import { type EffectDef, limits, type Pulse } from '../../../engine/index.ts';
import type { EffectData } from '../../../rules/hytale/index.ts';
import type { Asset } from '../assets/asset-reader.ts';
import type { Effect } from '../schemas/assets.ts';
import { toConditions } from './conditions.ts';
import { toFlatAndFraction, toStatModifiers } from './modifiers.ts';
import { LOAD_THE_GAME, notLoaded, type Scope, stated } from './scope.ts';

const OVERLAPS = { Extend: 'extend', Overwrite: 'overwrite', Ignore: 'ignore' } as const;

export function toEffect({ fields, missingParent }: Asset<Effect>, scope: Scope): EffectDef {
  const builtIn = scope.rules.effects.get(scope.find('effect', missingParent ?? '') ?? '')?.def;
  const base: EffectDef = builtIn ? { ...builtIn, name: undefined } : { seconds: 0, overlap: 'ignore' };
  let unknown = scope.unknownDamage(fields.DamageCalculator?.BaseDamage);
  if (missingParent && !builtIn) {
    scope.gap(`It inherits from ${notLoaded(missingParent)}, so it does only what its own file says.`);
    const lacking = lacks(fields);
    if (lacking) unknown ??= `its ${lacking} comes from ${notLoaded(missingParent)}. ${LOAD_THE_GAME}`;
  }
  const data: EffectData = {
    deathKey: fields.DeathMessageKey ?? fields.Locale,
    knockbackMultiplier: fields.ApplicationEffects?.KnockbackMultiplier,
    speedMultiplier: fields.ApplicationEffects?.HorizontalSpeedMultiplier,
  };
  const own: EffectDef = {
    tags: fields.Debuff === undefined ? undefined : fields.Debuff ? ['debuff'] : [],
    overlap: fields.OverlapBehavior && OVERLAPS[fields.OverlapBehavior],
    pulse: toPulse(fields, base.pulse, scope),
    modifiers: toStatModifiers(fields.RawStatModifiers, scope),
    resistances: scope.byCause(fields.DamageResistance, toFlatAndFraction),
    invulnerable: fields.Invulnerable,
    while: toConditions(fields.ApplyConditions, scope),
    data: { ...base.data, ...stated(data) },
    unknown,
    caveat: scope.caveat,
  };
  const endless = fields.Infinite || fields.Duration === limits.seconds;
  return stated({
    ...base,
    ...stated(own),
    seconds: endless ? undefined : fields.Duration === undefined ? base.seconds : Math.max(0, fields.Duration),
  });
}

function lacks({ Duration, Infinite, DamageCalculator }: Effect): string | undefined {
  if (Duration === undefined && !Infinite) return 'duration';
  return DamageCalculator && !DamageCalculator.BaseDamage ? 'damage' : undefined;
}

function toPulse(fields: Effect, base: Pulse | undefined, scope: Scope): Pulse | undefined {
  const { DamageCalculator: calculator, DamageCalculatorCooldown: period, StatModifiers } = fields;
  if (!calculator && !StatModifiers && !base) return undefined;
  const every = period === undefined ? base?.every : period === 0 ? undefined : Math.max(period, limits.interval);
  const scale = calculator?.Type === 'Dps' && period ? period : 1;
  const percent = fields.ValueType === 'Percent';
  const own: Pulse = {
    damage: scope.byCause(calculator?.BaseDamage, (amount) => Math.min(amount * scale, limits.amount)),
    spread: calculator?.RandomPercentageModifier,
    [percent ? 'fractions' : 'stats']: scope.byStat(StatModifiers, (amount) => (percent ? amount / 100 : amount)),
  };
  return stated({ ...base, ...stated(own), every });
}
