import type { SimReport } from '../sim/browser.ts';
import { printCsv } from './csv.ts';

const COLUMNS = ['runs', 'outcome', 'side', 'count', 'rate', 'low', 'high', 'p5', 'p25', 'p50', 'p75', 'p95', 'p99'];

/** A row for each way that a fight can end. The times are those of all the fights that ended, on every row. */
export function printSimCsv(points: readonly { value: number | null; report: SimReport }[]): void {
  const rows = points.flatMap(({ value, report: { runs, sides, draws, timeouts, timeToKill } }) =>
    [
      ...sides.map(({ side, wins }) => ({ outcome: 'won', side, ...wins })),
      { outcome: 'draw', ...draws },
      { outcome: 'timeout', ...timeouts },
    ].map((row) => ({ value, runs, ...row, ...timeToKill?.percentiles })),
  );
  printCsv(points[0]?.value === null ? COLUMNS : ['value', ...COLUMNS], rows);
}
