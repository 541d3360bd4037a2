import type { Enchantment, EnchantmentTrial, Rules } from '../../engine/index.ts';
import { displayName, toldApart } from './catalog.ts';
import { findGearSets } from './gear-sets.ts';
import { type Outfit, type OutfitBench, shareOf } from './outfits.ts';
import type { EnchantmentRank, Ranked, RankOptions } from './rank-types.ts';
import type { GearSet, Weapon } from './types.ts';
import { itemId } from './weapons.ts';

type Tried = Omit<EnchantmentRank, keyof Ranked>;

/**
 * Tries an enchantment as the setting `enchantmentTrial` says, beside the same gear without it. Where that names no
 * gear, `weapon` bears it, or if it does nothing there, a piece of armor.
 */
export function tryEnchantment(
  rules: Rules,
  enchantment: Enchantment,
  bench: OutfitBench,
  weapon: Weapon | undefined,
): Tried {
  const trial = rules.settings.enchantmentTrial?.(enchantment, rules) ?? {};
  if (trial.equipment) return play(enchantment, trial, trial.equipment, bench);
  const held = play(enchantment, trial, weapon?.item ? { mainhand: weapon.item } : {}, bench);
  const [suit] = (held.perSecond ?? held.perHit ?? held.effectiveHealth ?? held.selfDamage) ? [] : findGearSets(rules);
  return suit ? play(enchantment, trial, suit.equipment, bench) : held;
}

function play(
  { id, def }: Enchantment,
  trial: EnchantmentTrial,
  gear: GearSet['equipment'],
  bench: OutfitBench,
): Tried {
  const pieces = Object.entries(gear).map(([slot, piece]) => [slot, itemId(piece)] as const);
  const { level = def.maxLevel ?? 1, on = pieces.slice(0, 1).map(([slot]) => slot) } = trial;
  const dress = (bearers: readonly string[]): Outfit =>
    Object.fromEntries(
      pieces.map(([slot, item]) => [slot, bearers.includes(slot) ? { item, enchantments: { [id]: level } } : { item }]),
    );
  const items = pieces.flatMap(([slot, item]) => (on.includes(slot) ? item : []));
  return { level, on: items, caveat: def.caveat ?? null, ...bench.between(dress([]), dress(on)) };
}

/** By what each adds to damage, and then to effective health. */
export function rankEnchantments(
  rules: Rules,
  enchantments: readonly Enchantment[],
  bench: OutfitBench,
  weapon: Weapon | undefined,
  { locale }: RankOptions,
): EnchantmentRank[] {
  const named = toldApart(enchantments.map((each) => [each.id, { name: displayName(rules, each, locale), each }]));
  const damage = ({ perSecond, perHit }: EnchantmentRank): number => shareOf(perSecond ?? perHit);
  return named
    .map(({ name, each }) => ({ names: [name], outlier: null, ...tryEnchantment(rules, each, bench, weapon) }))
    .sort((a, b) => damage(b) - damage(a) || shareOf(b.effectiveHealth) - shareOf(a.effectiveHealth));
}
