import type { VNode } from 'preact';
import { plainText } from '../../../src/engine/index.ts';
import { number } from '../format.ts';
import { Empty, usePage } from '../ui/card.tsx';

export interface Bar {
  readonly name: string;
  readonly detail?: string;
  readonly amount: number;
  /** The number of a series, or none. */
  readonly color?: number;
}

export function Bars({ bars, empty }: { bars: readonly Bar[]; empty: string }): VNode {
  const [shown, more] = usePage(bars, 10);
  const top = Math.max(0, ...shown.map(({ amount }) => amount)) || 1;
  if (shown.length === 0) return <Empty title={empty} />;
  return (
    <>
      <ul class="bars">
        {shown.map(({ name, detail = '', amount, color = 'none' }, at) => (
          <li key={at}>
            <span>
              {plainText(name, 90)} <span class="muted">{plainText(detail)}</span>
            </span>
            <b>{number(amount, 1)}</b>
            <span class={`bar series-${color}`} style={{ width: `${(amount / top) * 100}%` }} />
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}
