import type { VNode } from 'preact';
import type { Grid, GridRow } from '../../../src/cli/words/report.ts';
import { plainText } from '../../../src/engine/index.ts';
import { usePage } from '../ui/card.tsx';

interface Props {
  grid: Grid;
  columns: readonly string[];
  /** Rows with no colour, above the others. */
  facts?: readonly GridRow[];
  /** Makes each cell a button. */
  onPick?(row: number, column: number): void;
}

const CELLS_A_PAGE = 1500;

/** From 0 to 1, by ratio: 2 hits against 4 matters as much as 20 against 40. */
function scaleOf(rows: readonly GridRow[]): (value: number) => number {
  const logs = rows.flatMap(({ cells }) => cells.map(({ value }) => Math.log(value ?? 0))).filter(Number.isFinite);
  const [min, max] = [Math.min(...logs), Math.max(...logs)];
  return (value) => Math.min(1, Math.max(0, (Math.log(value) - min) / (max - min || 1) || 0));
}

export function HeatMap({ grid, columns, facts = [], onPick }: Props): VNode {
  const { title, rows, scale, isShare, strongest, tone } = grid;
  const [shown, more] = usePage(rows, Math.ceil(CELLS_A_PAGE / columns.length));
  const place = isShare ? (share: number) => share : scaleOf(rows);
  const heat = (value?: number): number =>
    value === undefined ? 0 : strongest === 'high' ? place(value) : 1 - place(value);
  return (
    <div class={`heat-map ${tone}`}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard needs focus for */}
      <section class="scroller" aria-label={`${title} table`} tabIndex={0}>
        <table aria-label={title}>
          <thead>
            <tr>
              <td />
              {columns.map((name) => (
                <th key={name} scope="col">
                  {plainText(name, 90)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...facts, ...shown].map(({ label, mark, details = [], cells }, row) => (
              <tr key={row} class={row < facts.length ? 'fact' : undefined}>
                <th scope="row">
                  {plainText(label, 90)} {mark} <small>{plainText(details.join(' · '), 200)}</small>
                </th>
                {cells.map(({ value, text, aside }, column) => {
                  const figure = (
                    <>
                      {text} {aside && <small>{aside}</small>}
                    </>
                  );
                  return (
                    <td key={column} style={{ '--heat': heat(value) }}>
                      {onPick && text ? (
                        <button type="button" onClick={() => onPick(row - facts.length, column)}>
                          {figure}
                        </button>
                      ) : (
                        figure
                      )}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {more}
      <p class="legend">
        {scale[0]} <span class={`ramp ${strongest}`} /> {scale[1]}
      </p>
    </div>
  );
}
