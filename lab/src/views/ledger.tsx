import type { VNode } from 'preact';
import { plainText } from '../../../src/engine/index.ts';
import type { SimReport } from '../../../src/sim/browser.ts';
import { number, sentenceCase } from '../format.ts';
import { odds } from '../state/store.ts';
import { Card, Empty, usePage } from '../ui/card.tsx';
import type { Cast } from './cast.ts';

interface Entry {
  readonly who: string | null;
  readonly what: string;
  readonly amount: number;
}

export function Ledger({ report, cast }: { report: SimReport; cast: Cast }): VNode {
  const dealt = report.damage.map(({ attacker, source, cause, dealt }) => ({
    who: attacker,
    what: source === cause ? source : `${source}, ${cause}`,
    amount: dealt,
  }));
  const prevented = report.steps.flatMap(({ target, step, prevented }) =>
    prevented > 0 ? { who: target, what: sentenceCase(step), amount: prevented } : [],
  );
  return (
    <div class="result" aria-busy={odds.busy.value}>
      <div class="halves">
        <Card title="Damage by source" about="Health taken in an average fight">
          <Bars entries={dealt} cast={cast} empty="No damage was dealt" />
        </Card>
        <Card title="What each step prevented" about="Damage kept off in an average fight">
          <Bars entries={prevented} cast={cast} empty="No step prevented any" />
        </Card>
      </div>
    </div>
  );
}

function Bars({ entries, cast, empty }: { entries: readonly Entry[]; cast: Cast; empty: string }): VNode {
  const [shown, more] = usePage(entries, 10);
  const top = Math.max(...shown.map(({ amount }) => amount)) || 1;
  if (shown.length === 0) return <Empty title={empty} />;
  return (
    <>
      <ul class="bars">
        {shown.map(({ who, what, amount }, at) => (
          <li key={at}>
            <span>
              {who === null ? 'The world' : cast.nameOf(who)} <span class="muted">{plainText(what)}</span>
            </span>
            <b>{number(amount, 1)}</b>
            <span
              class={`bar series-${who === null ? 'none' : cast.colorOf(who)}`}
              style={{ width: `${(amount / top) * 100}%` }}
            />
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}
