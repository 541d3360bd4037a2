import { defineStep, gearInUse, type Hit, type Loadout, type Resistances } from '../../../engine/index.ts';
import { type ResistanceTotals, resist, sumResistances } from '../../common/resistance.ts';
import type { Known } from '../vocabulary.ts';

/** Each flat term loses its decimals, and a piece's base counts only for the causes that it lists. */
function withWholeFlats(resistances: Resistances | undefined, base = 0): Resistances {
  return Object.fromEntries(
    Object.entries(resistances ?? {}).map(([cause, { flat = 0, fraction } = {}]) => [
      cause,
      { flat: Math.trunc(flat) + Math.trunc(base), fraction },
    ]),
  );
}

function resistancesOf({ equipment, effects, rules }: Loadout<Known>): ResistanceTotals {
  const { brokenArmorShare } = rules.options;
  return sumResistances([
    ...gearInUse(equipment).map(
      ({ type, broken }) =>
        [withWholeFlats(type.def.resistances, type.data.baseResistance), broken ? brokenArmorShare : 1] as const,
    ),
    ...effects.map(({ type, level }) => [withWholeFlats(type.def.resistances), level] as const),
  ]);
}

/** Gear and effects together: flat first, then the fraction, for the cause and then for each of its ancestors. */
export const armor = defineStep({
  name: 'armor',
  filter(hit: Hit<Known>) {
    if (!hit.type.data.bypassResistances) hit.amount = resist(hit.amount, hit.type, hit.target.cached(resistancesOf));
  },
});
