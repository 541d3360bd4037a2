import { prepareScenario, type Scenario, type ScenarioHost, type ScenarioSource } from '../../scenario/browser.ts';
import { searchWith } from '../questions/search.ts';
import { sweepWith } from '../questions/sweep.ts';
import type {
  Search,
  SearchReport,
  Sweep,
  SweepReport,
  SweepValue,
  Weights,
  WeightsReport,
} from '../questions/types.ts';
import { type Trial, trialOf } from '../questions/vary.ts';
import { weighWith } from '../questions/weights.ts';
import { playBatch } from './batch.ts';
import { drive, type Play } from './drive.ts';
import type { SimOptions, SimReport } from './types.ts';

type HostOptions = SimOptions & { host?: ScenarioHost };

const playHere: Play = (scenario, options, { weighing } = {}) =>
  drive(scenario, options, [(batch) => nextTurn().then(() => playBatch(scenario, { ...batch, weighing }))]);

/** Lets signals and messages in. A browser has only the timer, which costs a few milliseconds. */
function nextTurn(): Promise<void> {
  return new Promise((resolve) => (typeof setImmediate === 'function' ? setImmediate(resolve) : setTimeout(resolve)));
}

function trialHere(source: ScenarioSource, { host }: HostOptions): Trial {
  return trialOf(source, (changed) => prepareScenario(changed, host), playHere);
}

/** Plays a scenario's fight with one seed after another, on this thread, and lets other work run in between. */
export async function simulate(scenario: Scenario, options: SimOptions = {}): Promise<SimReport> {
  return (await playHere(scenario, options)).report;
}

/** Simulates the scenario once for each value of one of its numbers or words, or for each pair of two. */
export function sweep<Value extends SweepValue = number>(
  source: ScenarioSource,
  range: Sweep<Value>,
  options: HostOptions = {},
): Promise<SweepReport<Value>> {
  return sweepWith(range, options, trialHere(source, options));
}

/** Looks for the value of one number that gives a win rate or a time to kill. */
export function search(source: ScenarioSource, wanted: Search, options: HostOptions = {}): Promise<SearchReport> {
  return searchWith(wanted, options, trialHere(source, options));
}

/** What a point of each stat is worth to one fighter. Each seed is played as written, and with more of each stat. */
export function weigh(scenario: Scenario, weights: Weights, options: SimOptions = {}): Promise<WeightsReport> {
  return weighWith(scenario, weights, options, playHere);
}
