import { problemError } from '../../packs/problems/index.ts';
import type { Scenario } from '../../scenario/browser.ts';
import { checkCount, checkSeed, simLimits } from '../checks.ts';
import { type Batch, playBatch } from './batch.ts';
import { reportOf } from './report.ts';
import { emptyTally, mergeTally, type Tally } from './tally.ts';
import type { SimOptions, SimReport } from './types.ts';

/** Another thread that plays the same scenario. */
export interface Helper {
  /** Settles once it has loaded the scenario. Until then it is given nothing, and nobody waits for it. */
  load(): Promise<unknown>;
  play(batch: Batch): Promise<Tally>;
}

export const DEFAULT_RUNS = 1000;
/** Long enough to hide the messaging, and short enough for the progress bar and Ctrl-C. */
const BATCH_MILLISECONDS = 25;
/** So that a helper has its next batch in hand while this thread is busy with its own. */
const BATCHES_IN_HAND = 3;

/** Lets signals and messages in. A browser has only the timer, which costs a few milliseconds. */
function nextTurn(): Promise<void> {
  return new Promise((resolve) => (typeof setImmediate === 'function' ? setImmediate(resolve) : setTimeout(resolve)));
}

function requireFight({ hasFight, file }: Scenario): void {
  if (hasFight) return;
  const remedy = 'Add a script line such as "- fight: { fighters: { ada: { every: 1 }, bones: { every: 1 } } }".';
  throw problemError({ file }, 'no-fight', 'has no fight to simulate.', remedy);
}

/** Hands out batches of seeds to this thread and its helpers. The clock sizes the batches, and never the result. */
export async function drive(scenario: Scenario, options: SimOptions, helpers: readonly Helper[]): Promise<SimReport> {
  requireFight(scenario);
  const total = checkCount('runs', options.runs ?? DEFAULT_RUNS, simLimits.runs);
  const seed = checkSeed(options.seed ?? scenario.seed, total);
  const tally = emptyTally();
  const threads = new Set<Helper | null>();
  const errors: unknown[] = [];
  let handedOut = 0;
  let size = 1;

  async function keepBusy(helper: Helper | null, play: Helper['play']): Promise<void> {
    while (handedOut < total && errors.length === 0 && !options.signal?.aborted) {
      const batch = { seed: seed + handedOut, count: Math.min(size, total - handedOut) };
      handedOut += batch.count;
      try {
        mergeTally(tally, await play(batch));
        options.onProgress?.({ done: tally.runs, total, threads: threads.add(helper).size });
      } catch (error) {
        errors.push(error);
      }
    }
  }

  async function playHere(batch: Batch): Promise<Tally> {
    const start = performance.now();
    const played = playBatch(scenario, batch);
    const fitting = Math.floor((batch.count * BATCH_MILLISECONDS) / (performance.now() - start));
    size = Math.max(1, Math.min(size * 4, fitting));
    await nextTurn();
    return played;
  }

  const lanes: Promise<void>[] = [];
  for (const helper of helpers) {
    const begin = (): void => {
      for (let lane = 0; lane < BATCHES_IN_HAND; lane++) lanes.push(keepBusy(helper, helper.play));
    };
    helper.load().then(begin, (error) => errors.push(error));
  }
  await keepBusy(null, playHere);
  await Promise.all(lanes);
  if (errors.length > 0) throw errors[0];
  return reportOf(tally, total, seed);
}
