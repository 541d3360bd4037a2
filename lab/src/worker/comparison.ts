import { type Comparison, compare, findGearSets, type RankOptions } from '../../../src/sim/browser.ts';
import { weakestFirst } from '../../../src/sim/compare/compare.ts';
import { NO_ARMOR } from '../../../src/sim/compare/gear-sets.ts';
import { itemId, usualWeapons } from '../../../src/sim/compare/weapons.ts';
import { passes } from '../name-filter.ts';
import { DEFAULT_SETTINGS } from '../state/settings.ts';
import type { Setting } from './prepare.ts';
import type { CompareSettings, RankSettings } from './types.ts';

/** More would keep the page waiting for minutes. */
const MOST_CELLS = 10_000;

/** A species or a level that these rules lack was picked under others, and is left out. */
export function optionsOf(
  { rules, base, locale }: Setting,
  { every, healing, species, level }: RankSettings,
): RankOptions {
  const stats = level !== null && rules.stats.has('level') ? { level } : {};
  // As with no --every, a ranking then lets a slower weapon charge.
  const pace = every === DEFAULT_SETTINGS.every ? undefined : every;
  return { base, locale, every: pace, healing, player: { species: rules.find('species', species), stats } };
}

/** Null if the table would be too large. */
export function comparisonOf(setting: Setting, settings: CompareSettings): Comparison | null {
  const { rules, base, locale } = setting;
  const weapons = usualWeapons(rules, { base, locale }).filter(({ name }) => passes(name, settings.weapons));
  const sets = [NO_ARMOR, ...findGearSets(rules, { base, locale }).filter(({ name }) => passes(name, settings.sets))];
  const moves = weapons.flatMap(({ item = '' }) => Object.keys(rules.items.get(itemId(item))?.def.moves ?? {}));
  if (sets.length * (moves.length + rules.causes.size) > MOST_CELLS) return null;
  return weakestFirst(compare(rules, { ...optionsOf(setting, settings), weapons, sets }));
}
