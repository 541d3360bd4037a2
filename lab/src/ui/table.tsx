import type { ComponentChildren, VNode } from 'preact';
import { usePage } from './card.tsx';

export interface Row {
  /** The first is the row's heading. */
  readonly cells: readonly ComponentChildren[];
  readonly isMarked?: boolean;
  /** Its second cell is a remark that takes the rest of the row. */
  readonly isNote?: boolean;
}

interface Props {
  label: string;
  heading: readonly string[];
  rows: readonly Row[];
  page?: number;
}

/** Names on the left, and figures under their headings. */
export function Table({ label, heading, rows, page = 30 }: Props): VNode {
  const [shown, more] = usePage(rows, page);
  return (
    <>
      <div class="figures">
        <table aria-label={label}>
          <thead>
            <tr>
              {heading.map((text, at) =>
                text === '' ? (
                  <td key={at} />
                ) : (
                  <th key={at} scope="col">
                    {text}
                  </th>
                ),
              )}
            </tr>
          </thead>
          <tbody>
            {shown.map(({ cells: [first, ...rest], isMarked, isNote }, row) => (
              <tr key={row} class={isMarked ? 'marked' : undefined}>
                <th scope="row">{first}</th>
                {rest.map((cell, at) => (
                  <td key={at} class={isNote ? 'muted' : undefined} colSpan={isNote ? heading.length - 1 : undefined}>
                    {cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {more}
    </>
  );
}
