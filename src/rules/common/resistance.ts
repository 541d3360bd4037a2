import type { Resistance, Resistances } from '../../engine/index.ts';

/** By cause. */
export type ResistanceTotals = ReadonlyMap<string, Required<Resistance>>;

/** Resistances to one cause add up, from gear and effects alike. `weight` scales a table, as a level does. */
export function sumResistances(
  tables: Iterable<readonly [table: Resistances | undefined, weight: number]>,
): ResistanceTotals {
  const totals = new Map<string, Required<Resistance>>();
  for (const [table, weight] of tables) {
    for (const [cause, resistance] of Object.entries(table ?? {})) {
      const { flat, fraction } = totals.get(cause) ?? { flat: 0, fraction: 0 };
      totals.set(cause, {
        flat: flat + (resistance?.flat ?? 0) * weight,
        fraction: fraction + (resistance?.fraction ?? 0) * weight,
      });
    }
  }
  return totals;
}

/** Flat first, then the fraction, for the cause and then each of its ancestors: 20 through flat 2 and 0.25 is 13.5. */
export function resist(amount: number, lineage: readonly string[], totals: ResistanceTotals): number {
  let left = amount;
  for (let index = 0; index < lineage.length; index++) {
    const total = totals.get(lineage[index] as string);
    if (total !== undefined) left = Math.max(0, left - total.flat) * Math.max(0, 1 - total.fraction);
  }
  return left;
}
