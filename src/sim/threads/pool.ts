import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { loadScenario, readScenario, type Scenario, type ScenarioSource, withNumber } from '../../scenario/index.ts';
import { checkCount, simLimits } from '../checks.ts';
import { type Batch, playBatch } from '../fights/batch.ts';
import { drive } from '../fights/drive.ts';
import { sweepWith } from '../fights/simulate.ts';
import type { Tally } from '../fights/tally.ts';
import type { SimOptions, SimReport, Sweep, SweepReport } from '../fights/types.ts';
import type { Task, WorkerData } from './worker.ts';

export interface FileOptions extends SimOptions {
  /** Worker threads. Defaults to the number of cores, up to 8. The result is the same for any number. */
  threads?: number;
  /** Told of the scenario each time that it has been loaded, for its title and notes. */
  onLoad?(scenario: Scenario): void;
}

type Play = (scenario: Scenario, options: SimOptions, change?: Task['change']) => Promise<SimReport>;

/** From the package's root, so that it is the built file even when this one is run from source. */
const WORKER = new URL('../../../dist/sim/threads/worker.js', import.meta.url).href;

/** As `simulate`, for a scenario file and on several threads. */
export function simulateFile(path: string, options: FileOptions = {}): Promise<SimReport> {
  return withWorkers(path, options, async (source, play) => play(await loadScenario(source), options));
}

/** As `sweep`, for a scenario file and on several threads. */
export function sweepFile(path: string, range: Sweep, options: FileOptions = {}): Promise<SweepReport> {
  return withWorkers(path, options, (source, play) =>
    sweepWith(
      range,
      options,
      (value) => loadScenario(withNumber(source, range.path, value)),
      (scenario, each, value) => play(scenario, each, { path: range.path, value }),
    ),
  );
}

async function withWorkers<Result>(
  path: string,
  { threads = Math.min(8, availableParallelism()), onLoad }: FileOptions,
  work: (source: ScenarioSource, play: Play) => Promise<Result>,
): Promise<Result> {
  checkCount('threads', threads, simLimits.threads);
  const source = await readScenario(path);
  const workerData: WorkerData = { file: source.file, text: source.text };
  // This thread plays no fights, and so is always free to hear an abort.
  const pool = new Piscina({ filename: WORKER, workerData, minThreads: threads, maxThreads: threads });
  let closed = false;
  try {
    return await work(source, (scenario, options, change) => {
      onLoad?.(scenario);
      const play = (batch: Batch): Promise<Tally> =>
        pool.run({ ...batch, change } satisfies Task).catch((error) => {
          // An error loses its class and its place on the way here. The same seeds throw it again, whole.
          if (!closed) playBatch(scenario, batch);
          throw error;
        });
      return drive(scenario, options, Array(threads).fill(play));
    });
  } finally {
    closed = true;
    await pool.destroy();
  }
}
