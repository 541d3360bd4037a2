import type { ResistanceTotals } from '../../../engine/index.ts';
import { defineStep, type Hit, type Loadout, type Resistances, resist, sumResistances } from '../../../engine/index.ts';
import type { Known } from '../vocabulary.ts';

/** Each flat term loses its decimals, and a piece's base counts only for the causes that it lists. */
function withWholeFlats(resistances: Resistances, base = 0): Resistances {
  return Object.fromEntries(
    Object.entries(resistances).map(([cause, { flat = 0, fraction } = {}]) => [
      cause,
      { flat: Math.trunc(flat) + Math.trunc(base), fraction },
    ]),
  );
}

function resistancesOf({ resistances, rules }: Loadout<Known>): ResistanceTotals {
  return sumResistances(
    resistances.map(({ table, scale, broken, item }) => [
      withWholeFlats(table, item?.data.baseResistance),
      scale * (broken ? rules.options.brokenArmorShare : 1),
    ]),
  );
}

/** Gear and effects together: flat first, then the fraction, for the cause and then for each of its ancestors. */
export const armor = defineStep({
  name: 'armor',
  filter(hit: Hit<Known>) {
    if (!hit.type.data.bypassResistances) hit.amount = resist(hit.amount, hit.type, hit.target.cached(resistancesOf));
  },
});
