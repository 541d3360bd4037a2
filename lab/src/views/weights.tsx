import type { VNode } from 'preact';
import { type WeightTable, weightTables } from '../../../src/cli/words/weights.ts';
import { plainText } from '../../../src/engine/index.ts';
import type { WeightsReport } from '../../../src/sim/browser.ts';
import { Whisker } from '../charts/whisker.tsx';
import { type StatStep, statsText } from '../stat-steps.ts';
import { adjust } from '../state/actions.ts';
import { contestants, weighed, weights } from '../state/questions.ts';
import { Card } from '../ui/card.tsx';
import { Check, NumberField, Select } from '../ui/controls.tsx';
import { Result } from '../ui/result.tsx';
import { Table } from '../ui/table.tsx';
import type { Form } from '../worker/types.ts';
import type { Cast } from './cast.ts';
import { Basis, Warnings } from './odds.tsx';

const setStats = (stats: readonly StatStep[]): void =>
  adjust('Changed the stats to weigh', { weights: statsText(stats) });

export function WeightsCard({ form, cast }: { form: Form; cast: Cast }): VNode {
  const { fighter = '', stats } = weighed.value;
  const tools = (
    <Select
      label="For"
      value={fighter}
      choices={contestants.value.map((id) => ({ value: id, label: cast.nameOf(id) }))}
      onChange={(id) => adjust('Changed whose stats are weighed', { weighFor: id })}
    />
  );
  function toggle(stat: string, isOn: boolean): void {
    const others = weighed.peek().stats.filter((each) => each.stat !== stat);
    setStats(isOn ? [...others, { stat }] : others);
  }
  return (
    <Card
      title={form.traits.length > 0 ? 'Which stat or trait is worth most?' : 'Which stat is worth most?'}
      about="Each fight is played again with a step more of each that you tick"
      tools={tools}
    >
      <div class="ticks">
        {[...form.stats, ...form.traits].map(({ value, label }) => (
          <Check
            key={value}
            label={plainText(label, 40)}
            value={stats.some(({ stat }) => stat === value)}
            onChange={(isOn) => toggle(value, isOn)}
          />
        ))}
      </div>
      {stats.length > 0 && (
        <Result task={weights} doing="Weighing">
          {(found) => (
            <div class="answer">
              {weightTables(found).map((table) => (
                <Gains key={table.measure} table={table} found={found} color={cast.colorOf(found.fighter)} />
              ))}
              <div class="notes">
                <Basis
                  report={found.report}
                  again={weights.again}
                  detail="for each stat. A weight holds only near its step, so compare what the steps gave"
                />
                <Warnings reports={[found.report]} />
              </div>
            </div>
          )}
        </Result>
      )}
    </Card>
  );
}

function Gains({ table, found, color }: { table: WeightTable; found: WeightsReport; color: number }): VNode {
  const { measure, heading } = table;
  const spans = found.weights.map(({ step, [measure]: { gain, low, high } }) =>
    [gain, low ?? gain, high ?? gain].map((each) => each * step),
  );
  const scale = [Math.min(0, ...spans.flat()), Math.max(0, ...spans.flat())] as const;
  const rows = found.weights.map(({ stat, step }, at) => {
    const [name, stepText, gave, point, range] = table.rows[at] ?? [];
    const setStep = (next: number): false | undefined => {
      if (next === 0) return false;
      setStats(weighed.peek().stats.map((each) => (each.stat === stat ? { stat, step: next } : each)));
      return undefined;
    };
    const field =
      measure === 'damagePerSecond' ? (
        <NumberField key={stat} bare label={`Step of ${name}`} value={step} onChange={setStep} />
      ) : (
        stepText
      );
    return {
      cells: [
        name,
        field,
        gave,
        <b key="point">{point}</b>,
        range,
        <Whisker key="bar" values={spans[at] ?? []} scale={scale} color={color} />,
      ],
    };
  });
  return <Table label={heading[0] ?? ''} heading={[...heading, '']} rows={rows} />;
}
