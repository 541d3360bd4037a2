import type { VNode } from 'preact';
import { Empty, usePage } from '../ui/card.tsx';

export interface HeatCell {
  /** Null if unknown, and Infinity if it is off the scale. */
  readonly value: number | null;
  readonly text: string;
  readonly range?: string;
}

export interface HeatRow {
  readonly label: string;
  readonly detail: string;
  readonly cells: readonly HeatCell[];
  /** Shown in place of the cells. */
  readonly instead?: string;
}

interface Props {
  label: string;
  columns: readonly string[];
  rows: readonly HeatRow[];
  /** Words for the low and the high values. */
  scale: readonly [string, string];
  /** Which values get the deepest colour. */
  strongest: 'low' | 'high';
  tone: 'hot' | 'cool';
}

const CELLS_A_PAGE = 1500;

/** From 0 to 1, by ratio: 2 hits against 4 matters as much as 20 against 40. */
function scaleOf(rows: readonly HeatRow[]): (value: number) => number {
  const logs = rows.flatMap(({ cells }) => cells.map(({ value }) => Math.log(value ?? 0))).filter(Number.isFinite);
  const [min, max] = [Math.min(...logs), Math.max(...logs)];
  return (value) => Math.min(1, Math.max(0, (Math.log(value) - min) / (max - min || 1) || 0));
}

export function HeatMap({ label, columns, rows, scale, strongest, tone }: Props): VNode {
  const [shown, more] = usePage(rows, Math.ceil(CELLS_A_PAGE / columns.length));
  if (rows.length === 0) return <Empty title="Nothing matches" />;
  const place = scaleOf(rows);
  const heat = (value: number | null): number =>
    value === null ? 0 : strongest === 'high' ? place(value) : 1 - place(value);
  return (
    <div class={`heat-map ${tone}`}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard needs focus for */}
      <section class="scroller" aria-label={`${label} table`} tabIndex={0}>
        <table aria-label={label}>
          <thead>
            <tr>
              <td />
              {columns.map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map(({ label: name, detail, cells, instead }, row) => (
              <tr key={row}>
                <th scope="row">
                  {name} {detail && <small>{detail}</small>}
                </th>
                {instead ? (
                  <td class="instead" colSpan={columns.length}>
                    {instead}
                  </td>
                ) : (
                  cells.map(({ value, text, range }, column) => (
                    <td key={column} style={{ '--heat': heat(value) }}>
                      {text} {range && <small>{range}</small>}
                    </td>
                  ))
                )}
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
