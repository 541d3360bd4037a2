import { type Problem, quote } from '../../problems/index.ts';
import type { Asset } from '../assets/asset-reader.ts';
import type { Model } from '../assets/model.ts';
import type { Modifiers } from '../schemas/shared.ts';
import { tidy, warning } from './finding.ts';

interface Share {
  readonly asset: Asset<unknown>;
  readonly path: readonly string[];
  readonly fraction: number;
}

const EFFECT = 'effect';

/** Fractions of resistance are summed, so the best piece for each slot, with one effect, may leave nothing of a hit. */
export function immunity({ items, effects, references }: Model): Problem[] {
  const best = new Map<string, Map<string, Share>>();
  function offer(asset: Asset<unknown>, slot: string, resistances: Modifiers, ...path: string[]): void {
    for (const [written, list] of resistances ?? []) {
      const fractions = list.filter(({ CalculationType }) => CalculationType === 'Multiplicative');
      const fraction = fractions.reduce((sum, { Amount }) => sum + Amount, 0);
      // More than 1 is reported as a wrong unit, and an effect that gives 1 is meant as immunity.
      if (fractions.some(({ Amount }) => Amount > 1) || (slot === EFFECT && fraction >= 1)) continue;
      const cause = references.find('cause', written) ?? written;
      const slots = best.get(cause) ?? new Map<string, Share>();
      best.set(cause, slots);
      if (fraction > (slots.get(slot)?.fraction ?? 0)) slots.set(slot, { asset, path: [...path, written], fraction });
    }
  }
  for (const item of items) {
    const { Armor } = item.fields;
    if (Armor)
      offer(item, Armor.ArmorSlot ?? item.missingParent ?? '', Armor.DamageResistance, 'Armor', 'DamageResistance');
  }
  for (const effect of effects) offer(effect, EFFECT, effect.fields.DamageResistance, 'DamageResistance');

  return [...best].flatMap(([cause, slots]) => {
    const armor = [...slots].filter(([slot]) => slot !== EFFECT).map(([, share]) => share);
    const shares = total(armor) >= 1 ? armor : [...slots.values()];
    const [largest] = shares.filter(({ asset }) => !asset.origin.isGame).sort((a, b) => b.fraction - a.fraction);
    if (!largest || total(shares) < 1) return [];
    const terms = shares.map(({ asset, fraction }) => `${asset.id} ${tidy(fraction)}`).join(' + ');
    const message = `resistance to ${quote(cause)} adds up to ${tidy(total(shares) * 100)}%, which is immunity: ${terms}.`;
    return [
      warning(
        largest.asset.locate(largest.path, 'key'),
        'immunity',
        message,
        'Keep the sum below 1, unless that is meant.',
      ),
    ];
  });
}

function total(shares: readonly Share[]): number {
  return tidy(shares.reduce((sum, { fraction }) => sum + fraction, 0));
}
