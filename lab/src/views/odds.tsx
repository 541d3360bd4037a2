import type { VNode } from 'preact';
import type { SimReport } from '../../../src/sim/browser.ts';
import { Histogram } from '../charts/histogram.tsx';
import { counted, number, percent, seconds } from '../format.ts';
import { change } from '../state/actions.ts';
import { odds, runs } from '../state/store.ts';
import { Card, Empty } from '../ui/card.tsx';
import { Select } from '../ui/controls.tsx';
import type { Cast } from './cast.ts';

const RUNS = [1000, 10_000, 100_000, 1_000_000].map((count) => ({ value: String(count), label: number(count) }));
const SHOWN_SIDES = 6;

export function Verdict({ report, cast }: { report: SimReport; cast: Cast }): VNode {
  const sides = report.sides.slice(0, SHOWN_SIDES).map(({ side, members, wins }) => ({
    label: `${cast.nameOf(side)} wins`,
    color: `series-${cast.colorOf(members[0] ?? side)}`,
    ...wins,
  }));
  const undecided = [
    { label: 'Draws', color: 'series-none', ...report.draws },
    { label: 'Out of time', color: 'series-none', ...report.timeouts },
  ].filter(({ count }) => count > 0);
  const shares = [...sides.slice(0, 1), ...undecided, ...sides.slice(1)];
  return (
    <section class="card verdict" aria-label="Odds">
      <dl>
        {shares.map(({ label, color, rate, low, high }, at) => (
          <div key={at}>
            <dt>
              <span class={`dot ${color}`} /> {label}
            </dt>
            <dd>
              <strong>{percent(rate)}</strong>
              <span class="interval">
                {number(low * 100, 1)}–{percent(high)}
              </span>
            </dd>
          </div>
        ))}
      </dl>
      <div class="split">
        {shares.map(({ color, rate }, at) => rate > 0 && <span key={at} class={color} style={{ flexGrow: rate }} />)}
      </div>
      <p>
        Over {counted(report.runs, 'fight')}
        {report.runs < report.requested && `, stopped short of ${number(report.requested)}`}, with 95% confidence
        intervals.
        {report.failed &&
          ` An expectation failed in ${number(report.failed.count)}, first with seed ${report.failed.seed}.`}
      </p>
    </section>
  );
}

export function TimeToKillCard({ report, hasFight }: { report: SimReport | null; hasFight: boolean }): VNode {
  const tools = hasFight && (
    <Select
      label="Fights"
      value={String(runs.value)}
      choices={RUNS}
      onChange={(value) => {
        runs.value = Number(value);
      }}
    />
  );
  const about = hasFight && report?.timeToKill && `${seconds(report.timeToKill.mean)} on average`;
  return (
    <Card title="Time to kill" about={about} tools={tools}>
      {hasFight ? (
        <Times report={report} />
      ) : (
        <Empty title="There is no fight to simulate">
          <p>Add a "fight" line to the scenario's script.</p>
        </Empty>
      )}
    </Card>
  );
}

function Times({ report }: { report: SimReport | null }): VNode {
  if (report === null)
    return odds.busy.value ? <div class="skeleton" /> : <Empty title="The simulation did not finish" />;
  if (report.timeToKill === null) {
    return (
      <Empty title="No fight ended in time">
        <p>Give the fighters better weapons, or the fight more seconds.</p>
      </Empty>
    );
  }
  return (
    <div class="result" aria-busy={odds.busy.value}>
      <div>
        <Histogram timeToKill={report.timeToKill} />
        <p class="afterword replays">
          {(['shortest', 'longest'] as const).map((which) => {
            const fight = report[which];
            return (
              fight && (
                <button key={which} type="button" class="link" onClick={() => change([['seed'], fight.seed])}>
                  Play the {which} ({seconds(fight.seconds)})
                </button>
              )
            );
          })}
        </p>
      </div>
    </div>
  );
}
