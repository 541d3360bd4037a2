import type { Scenario, ScenarioSource } from '../../scenario/browser.ts';
import { type Batch, playBatch } from '../fights/batch.ts';
import { drive, type Play } from '../fights/drive.ts';
import type { Tally } from '../fights/tally.ts';
import { type Variation, varying } from '../questions/vary.ts';

export interface Task extends Batch {
  /** What a sweep or a search has changed. */
  readonly variations?: readonly Variation[];
}

/** Another thread. `here` plays the same task on this one. */
export type Thread = (task: Task, here: () => Tally) => Promise<Tally>;

/** What a thread does with its tasks. Rules hold code, which cannot be sent, so it loads the scenario for itself. */
export function taskPlayer(
  source: ScenarioSource,
  load: (source: ScenarioSource) => Promise<Scenario>,
): (task: Task) => Promise<Tally> {
  const vary = varying(source, load);
  let loaded: { key: string; scenario: Promise<Scenario> } | undefined;
  return async ({ variations = [], ...batch }) => {
    const key = JSON.stringify(variations);
    if (loaded?.key !== key) loaded = { key, scenario: vary(variations) };
    return playBatch(await loaded.scenario, batch);
  };
}

/** Shares the fights out among these threads. */
export function playOn(threads: readonly Thread[], batchMilliseconds?: number): Play {
  return (scenario, options, more) =>
    drive(
      scenario,
      options,
      threads.map(
        (thread) => (batch) => thread({ ...batch, ...more }, () => playBatch(scenario, { ...batch, ...more })),
      ),
      batchMilliseconds,
    );
}
