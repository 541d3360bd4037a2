import { plainText } from '../../engine/index.ts';
import type { Drawback, Ranking } from '../../sim/browser.ts';
import { formatNumber } from './numbers.ts';

type Notes = Record<'attacks' | 'order' | 'armor' | 'mobs' | 'enchantments' | 'standIn', string | false>;

/** What its figures mean. False where a note does not apply. */
export function rankingNotes({ weapons, armor, mobs, enchantments, cause, yardstick, standIn }: Ranking): Notes {
  const attackers = [...weapons.filter(({ usual }) => usual !== null), ...mobs];
  const hasPace = attackers.some(({ perSecond }) => perSecond !== null);
  const pace = hasPace
    ? 'Damage a second is what the usual attack keeps up at its own pace, by our reading of the files.'
    : 'No pace is known, so these are figures for a hit, not for a second.';
  return {
    attacks: attackers.length > 0 && `Against a player with no armor. ${pace}`,
    order:
      hasPace &&
      attackers.some(({ unknownPace }) => unknownPace !== null) &&
      'Those of unknown pace come last, by damage a hit.',
    armor: armor.length > 0 && `Effective health is the raw ${cause} damage that kills the wearer.`,
    mobs: mobs.length > 0 && yardstick !== null && `Mobs are hit with ${yardstick}.`,
    enchantments:
      enchantments.length > 0 &&
      'Each enchantment is set beside the same gear without it. A mob or a cause is named where it does more against that one.',
    standIn: standIn && 'The packs have no weapons, armor or mobs, so built-in items stand in.',
  };
}

export function bonusText(bonus: number): string {
  return bonus === 0 ? '' : `up to ${bonus > 0 ? '+' : ''}${formatNumber(bonus * 100, 0)}%`;
}

/** `but -50% effective health against fall` */
export function drawbacksText(drawbacks: readonly Drawback[]): string {
  const each = drawbacks.map(({ figure, against, from, to }) => {
    const what = figure === 'effectiveHealth' ? 'effective health' : 'damage';
    return `${formatNumber(((to ?? 0) / from - 1) * 100, 0)}% ${what}${against === null ? '' : ` against ${plainText(against, 22)}`}`;
  });
  return each.length === 0 ? '' : `but ${each.join(' and ')}`;
}
