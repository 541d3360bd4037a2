import { ScatheError } from '../../engine/index.ts';
import {
  prepareScenario,
  type Scenario,
  type ScenarioHost,
  type ScenarioSource,
  withNumber,
} from '../../scenario/browser.ts';
import { simLimits } from '../checks.ts';
import { playBatch } from './batch.ts';
import { DEFAULT_RUNS, drive } from './drive.ts';
import type { Progress, SimOptions, SimReport, Sweep, SweepReport } from './types.ts';

/** Plays a scenario's fight with one seed after another, on this thread, and lets other work run in between. */
export function simulate(scenario: Scenario, options: SimOptions = {}): Promise<SimReport> {
  return drive(scenario, options, [(batch) => nextTurn().then(() => playBatch(scenario, batch))]);
}

/** Lets signals and messages in. A browser has only the timer, which costs a few milliseconds. */
function nextTurn(): Promise<void> {
  return new Promise((resolve) => (typeof setImmediate === 'function' ? setImmediate(resolve) : setTimeout(resolve)));
}

/** Simulates the scenario once for each value of one of its numbers. */
export function sweep(
  source: ScenarioSource,
  range: Sweep,
  options: SimOptions & { host?: ScenarioHost } = {},
): Promise<SweepReport> {
  const prepare = (value: number): Promise<Scenario> =>
    prepareScenario(withNumber(source, range.path, value), options.host);
  return sweepWith(range, options, prepare, simulate);
}

export async function sweepWith(
  { path, values }: Sweep,
  options: SimOptions,
  prepare: (value: number) => Promise<Scenario>,
  play: (scenario: Scenario, options: SimOptions, value: number) => Promise<SimReport>,
): Promise<SweepReport> {
  if (values.length < 1 || values.length > simLimits.sweepValues) {
    throw new ScatheError(`a sweep takes 1 to ${simLimits.sweepValues} values, not ${values.length}`, ['values']);
  }
  // A range that goes too far is refused before the long wait, and not after it.
  for (const end of [Math.min(...values), Math.max(...values)]) {
    await play(await prepare(end), { runs: 1, seed: options.seed, signal: options.signal }, end);
  }
  const runs = options.runs ?? DEFAULT_RUNS;
  const points: SweepReport['points'][number][] = [];
  for (const [index, value] of values.entries()) {
    if (options.signal?.aborted) break;
    const onProgress = ({ done, threads }: Progress): void =>
      options.onProgress?.({ done: index * runs + done, total: values.length * runs, threads });
    const report = await play(await prepare(value), { ...options, onProgress }, value);
    if (report.runs > 0) points.push({ value, report });
  }
  return { path, points };
}
