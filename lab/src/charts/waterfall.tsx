import type { VNode } from 'preact';
import { number, sentenceCase } from '../format.ts';
import type { HitGroup } from '../worker/types.ts';

type Hit = HitGroup['hits'][number];

interface Row {
  readonly name: string;
  readonly kind: 'raw' | 'less' | 'more' | 'same' | 'dealt';
  readonly from: number;
  readonly to: number;
}

function rowsOf(hit: Hit, everyStep: boolean): Row[] {
  const change = (name: string, from: number, to: number): Row => ({
    name,
    from,
    to,
    kind: to < from ? 'less' : to > from ? 'more' : 'same',
  });
  const steps = hit.steps.map(({ name, before, after }) =>
    name === hit.cancelledBy
      ? change(`${sentenceCase(name)} (cancels)`, before, 0)
      : change(sentenceCase(name), before, after),
  );
  const overkill = hit.overkill > 0 ? [change('Overkill', hit.dealt + hit.overkill, hit.dealt)] : [];
  return [
    { name: 'Raw damage', kind: 'raw', from: 0, to: hit.raw },
    ...steps.filter(({ kind }) => everyStep || kind !== 'same'),
    ...overkill,
    { name: 'Health lost', kind: 'dealt', from: 0, to: hit.dealt },
  ];
}

export function Waterfall({ hit, everyStep }: { hit: Hit; everyStep: boolean }): VNode {
  const rows = rowsOf(hit, everyStep);
  const top = Math.max(...rows.flatMap(({ from, to }) => [from, to])) || 1;
  const share = (amount: number): string => `${(amount / top) * 100}%`;
  return (
    <table class="waterfall">
      <thead class="hidden">
        <tr>
          <th>Step</th>
          <th>Change</th>
          <th>Amount</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, kind, from, to }) => (
          <tr key={name} class={kind}>
            <th scope="row">{name}</th>
            <td>
              <div class="flow">
                <div class="track">
                  <span style={{ left: share(Math.min(from, to)), width: share(Math.abs(to - from)) }} />
                </div>
                <span class="change">
                  {kind === 'less' && `−${number(from - to)}`}
                  {kind === 'more' && `+${number(to - from)}`}
                </span>
              </div>
            </td>
            <td class="amount">{number(to)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
