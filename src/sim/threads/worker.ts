import { Piscina } from 'piscina';
import { loadScenario, parseScenario, type Scenario, withNumber } from '../../scenario/index.ts';
import { type Batch, playBatch } from '../fights/batch.ts';
import type { Tally } from '../fights/tally.ts';

/** Rules hold code, which cannot be sent, so each worker loads the scenario for itself. */
export interface WorkerData {
  readonly file: string;
  readonly text: string;
}

export interface Task extends Batch {
  /** The number that a sweep has changed. */
  readonly change?: { readonly path: string; readonly value: number };
}

const { file, text }: WorkerData = Piscina.workerData;
const source = parseScenario(text, file);
let loaded: { value: number | undefined; scenario: Promise<Scenario> } | undefined;

export default async function play({ change, ...batch }: Task): Promise<Tally> {
  if (loaded === undefined || loaded.value !== change?.value) {
    const scenario = loadScenario(change ? withNumber(source, change.path, change.value) : source);
    loaded = { value: change?.value, scenario };
  }
  return playBatch(await loaded.scenario, batch);
}
