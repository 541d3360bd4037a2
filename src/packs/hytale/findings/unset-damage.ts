import { type Problem, quote } from '../../problems/index.ts';
import type { Model } from '../assets/model.ts';
import { isTemplate, isWeapon } from '../content/move-sets.ts';
import { reachFrom } from '../content/reach.ts';
import { warning } from './finding.ts';

/** The game's templates leave the damage of their hits to each item's variables. */
export function unsetDamage({ items }: Model): Problem[] {
  return items.flatMap((item) => {
    if (item.origin.isGame || !isWeapon(item) || isTemplate(item)) return [];
    const blank = reachFrom('Primary', item.buttons.get('Primary') ?? [], item.variables).filter(
      ({ link, inVariable }) =>
        inVariable &&
        typeof link !== 'string' &&
        link.missingParent === undefined &&
        link.fields.Type === 'DamageEntity' &&
        link.fields.DamageCalculator?.BaseDamage === undefined,
    );
    const names = [...new Set(blank.map(({ name }) => name))];
    if (names.length === 0) return [];
    const message = `${quote(item.id)} deals no damage with ${names.map(quote).join(', ')}, where no BaseDamage is set.`;
    const remedy = `Give ${names.length === 1 ? 'it' : 'each'} a DamageCalculator with a BaseDamage under InteractionVars.`;
    return warning(item.locate([]), 'no-damage', message, remedy);
  });
}
