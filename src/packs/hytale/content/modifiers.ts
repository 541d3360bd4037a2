import type { Resistance, StatModifier } from '../../../engine/index.ts';
import type { Modifier, Modifiers } from '../schemas/shared.ts';
import type { Scope } from './scope.ts';

/** On a bound, a multiplicative amount is the factor itself. */
export function toStatModifiers(modifiers: Modifiers, scope: Scope): StatModifier[] | undefined {
  const byStat = scope.byStat(modifiers);
  return (
    byStat &&
    Object.entries(byStat).flatMap(([stat, list]) =>
      list.map(({ Amount, CalculationType, Target }) => ({
        stat,
        bound: Target === 'Min' ? 'min' : 'max',
        [CalculationType === 'Multiplicative' ? 'multiply' : 'add']: Amount,
      })),
    )
  );
}

/** In a resistance or a damage bonus, a multiplicative amount is a fraction, and several are summed. */
export function toFlatAndFraction(list: readonly Modifier[]): Required<Resistance> {
  const sums = { flat: 0, fraction: 0 };
  for (const { Amount, CalculationType } of list)
    sums[CalculationType === 'Multiplicative' ? 'fraction' : 'flat'] += Amount;
  return sums;
}
