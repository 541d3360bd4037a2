import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { plainText } from '../../../src/engine/index.ts';
import type { Comparison } from '../../../src/sim/browser.ts';
import { simLimits } from '../../../src/sim/checks.ts';
import { HeatMap } from '../charts/heat-map.tsx';
import { number } from '../format.ts';
import { compareSettings, comparison } from '../state/store.ts';
import { Card } from '../ui/card.tsx';
import { Check, NumberField, Search, Select } from '../ui/controls.tsx';
import { Result } from '../ui/result.tsx';
import type { CompareSettings } from '../worker/jobs.ts';
import { healthRows, MEASURES, type Measure, moveRows, notesOf } from './compare-rows.ts';
import { Playable } from './playable.tsx';

function adjust(changes: Partial<CompareSettings>): void {
  compareSettings.value = { ...compareSettings.value, ...changes };
}

export function CompareView(): VNode {
  return (
    <Playable>
      <Result task={comparison} doing="Playing every move against every set">
        {(found) => <Tables found={found} />}
      </Result>
    </Playable>
  );
}

function Tables({ found }: { found: Comparison }): VNode {
  const [measure, setMeasure] = useState<Measure>('hitsToKill');
  const [words, setWords] = useState('');
  const { every, healing } = compareSettings.value;
  const columns = found.sets.map(({ name }) => plainText(name, 60));
  const rows = moveRows(found, measure).filter(({ label, detail }) =>
    `${label} ${detail}`.toLowerCase().includes(words),
  );
  const tools = (
    <>
      <Search label="Filter weapons" onInput={setWords} />
      <Select
        bare
        label="Measure"
        value={measure}
        choices={Object.entries(MEASURES).map(([value, label]) => ({ value, label }))}
        onChange={(value) => setMeasure(value as Measure)}
      />
    </>
  );
  return (
    <div class="stack">
      <Card title="Weapons against gear" about="Each move is played until the defender dies" tools={tools}>
        <HeatMap
          label={MEASURES[measure]}
          columns={columns}
          rows={rows}
          scale={measure === 'damage' ? ['Less damage', 'More'] : ['Fewer hits', 'More']}
          strongest={measure === 'damage' ? 'high' : 'low'}
          tone="hot"
        />
        <footer class="afterword">
          <div class="tools">
            <NumberField
              label="Swing every (s)"
              value={every}
              min={0}
              max={simLimits.every}
              onChange={(value) => adjust({ every: value })}
            />
            <Check label="The defender heals" value={healing} onChange={(value) => adjust({ healing: value })} />
          </div>
        </footer>
        <ul class="notes">
          {notesOf(found).map((note) => (
            <li key={note}>{plainText(note, 400)}</li>
          ))}
        </ul>
      </Card>
      <Card title="Effective health" about={`The raw damage that kills, in blows of ${number(found.settings.amount)}`}>
        <HeatMap
          label="Effective health"
          columns={columns}
          rows={healthRows(found)}
          scale={['Frailer', 'Tougher']}
          strongest="high"
          tone="cool"
        />
      </Card>
    </div>
  );
}
