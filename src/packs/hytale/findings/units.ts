import type { FieldPath } from '../../../engine/index.ts';
import type { Problem } from '../../problems/index.ts';
import type { Asset } from '../assets/asset-reader.ts';
import type { Model } from '../assets/model.ts';
import { boundModifiers, calculators, modifiersIn, regenRules } from '../assets/parts.ts';
import type { Effect } from '../schemas/assets.ts';
import { tidy, warning } from './finding.ts';

/** A bonus or a factor may well pass 1. From here on it is likelier to be written in percent. */
const LARGEST_FACTOR = 5;
/** A factor on gear or a buff below this would take most of the stat away. */
const SMALLEST_FACTOR = 0.5;
/** An effect that changes a stat by fewer percent than this in all is hardly felt. */
const SMALLEST_PERCENT = 3;

/** The game counts some shares from 0 to 1 and others from 0 to 100. */
export function wrongUnits(model: Model): Problem[] {
  const problems: Problem[] = [];
  const report = (asset: Asset<unknown>, path: FieldPath, message: string, remedy: string): void => {
    problems.push(warning(asset.locate(path), 'wrong-unit', message, remedy));
  };
  function fraction(asset: Asset<unknown>, path: FieldPath, what: string, value = 0, largest = 1): void {
    if (Math.abs(value) <= largest) return;
    const message = `${what} is a fraction, where 1 is everything, so ${value} means ${tidy(value * 100)}%.`;
    report(asset, path, message, `For ${value}%, write ${tidy(value / 100)}.`);
  }
  function percent(asset: Asset<unknown>, path: FieldPath, value = 0): void {
    if (value === 0 || Math.abs(value) >= 1) return;
    const meant = tidy(value * 100);
    report(asset, path, `this counts from 0 to 100, so ${value} means ${value}%.`, `For ${meant}%, write ${meant}.`);
  }
  function fractions(
    asset: Asset<unknown>,
    what: string,
    largest: number,
    parts: ReturnType<typeof modifiersIn>,
  ): void {
    for (const { part, path } of parts) {
      if (part.CalculationType === 'Multiplicative') fraction(asset, [...path, 'Amount'], what, part.Amount, largest);
    }
  }

  function resistances(asset: Asset<unknown>, parts: ReturnType<typeof modifiersIn>): void {
    fractions(asset, 'a resistance', 1, parts);
    for (const { part, path } of parts) {
      const { Amount, CalculationType } = part;
      if (CalculationType === 'Multiplicative' || Amount === 0 || Math.abs(Amount) >= 1) continue;
      const message = `a flat resistance loses its decimals, so ${Amount} does nothing.`;
      report(
        asset,
        [...path, 'Amount'],
        message,
        `For ${tidy(Amount * 100)}%, set CalculationType to "Multiplicative".`,
      );
    }
  }

  for (const { asset, path, part } of regenRules(model)) {
    if (part.RegenType === 'Percentage') fraction(asset, [...path, 'Amount'], 'a Percentage', part.Amount);
  }
  for (const { asset, path, part } of calculators(model)) {
    fraction(asset, [...path, 'RandomPercentageModifier'], 'the spread', part.RandomPercentageModifier);
  }
  for (const item of model.items) {
    const armor = item.fields.Armor;
    resistances(item, modifiersIn(item, armor?.DamageResistance, 'Armor', 'DamageResistance'));
    for (const field of ['DamageEnhancement', 'DamageClassEnhancement'] as const) {
      fractions(item, 'a damage bonus', LARGEST_FACTOR, modifiersIn(item, armor?.[field], 'Armor', field));
    }
  }
  for (const effect of model.effects) {
    resistances(effect, modifiersIn(effect, effect.fields.DamageResistance, 'DamageResistance'));
    for (const [stat, value] of effect.fields.ValueType === 'Percent' ? (effect.fields.StatModifiers ?? []) : []) {
      if (Math.abs(value) * pulseCount(effect.fields) < SMALLEST_PERCENT)
        percent(effect, ['StatModifiers', stat], value);
    }
  }
  for (const guard of model.interactions) {
    for (const [layer, ...path] of [[guard.fields], [guard.fields.AngledWielding, 'AngledWielding']] as const) {
      for (const [cause, kept] of layer?.DamageModifiers ?? []) {
        fraction(guard, [...path, 'DamageModifiers', cause], 'the share that passes a guard', kept, LARGEST_FACTOR);
      }
    }
  }
  for (const config of model.configs) {
    for (const field of ['ItemsAmountLossPercentage', 'ItemsDurabilityLossPercentage'] as const) {
      percent(config, ['Death', field], config.fields.Death?.[field]);
    }
  }
  for (const { asset, path, part } of boundModifiers(model)) {
    const { Amount, CalculationType } = part;
    const tooSmall = Amount > 0 && Amount < SMALLEST_FACTOR && asset.value.Debuff !== true;
    if (CalculationType !== 'Multiplicative' || !(tooSmall || Amount > LARGEST_FACTOR)) continue;
    const meant = tooSmall ? tidy(Amount * 100) : Amount;
    const message = `this is the factor itself, so ${Amount} makes the bound ${tidy(Amount * 100)}% of what it was.`;
    report(asset, [...path, 'Amount'], message, `For ${meant}% more, write ${tidy(1 + meant / 100)}.`);
  }
  return problems;
}

function pulseCount({ Infinite, Duration = 0, DamageCalculatorCooldown: period }: Effect): number {
  if (!period) return 1;
  return Infinite ? Number.POSITIVE_INFINITY : Duration / period;
}
