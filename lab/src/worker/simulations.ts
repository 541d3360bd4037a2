import { pathAnd, valuesIn } from '../../../src/cli/words/range.ts';
import type { Scenario, ScenarioSource } from '../../../src/scenario/browser.ts';
import type {
  Axis,
  Search,
  SearchReport,
  SimOptions,
  SimReport,
  SweepReport,
  SweepValue,
  WeightsReport,
} from '../../../src/sim/browser.ts';
import type { Play } from '../../../src/sim/fights/drive.ts';
import { searchWith } from '../../../src/sim/questions/search.ts';
import { sweepWith } from '../../../src/sim/questions/sweep.ts';
import { type Trial, trialOf } from '../../../src/sim/questions/vary.ts';
import { weighWith } from '../../../src/sim/questions/weights.ts';
import { taskPlayer } from '../../../src/sim/threads/tasks.ts';
import { statsIn } from '../stat-steps.ts';
import { withCrew } from './crew.ts';
import { scenarioIn, settingOf } from './prepare.ts';
import type { Context, Input } from './types.ts';

type Runs = Input & { runs: number };

const loader =
  (input: Input) =>
  (source?: ScenarioSource): Promise<Scenario> =>
    settingOf(input, source).then(scenarioIn);

function playing<Result>(
  input: Runs,
  { signal, progress }: Context,
  work: (options: SimOptions, play: Play) => Promise<Result>,
): Promise<Result> {
  return withCrew(input, (play, cores) =>
    work(
      { runs: input.runs, signal, onProgress: ({ done, total }) => progress({ done: done / total, cores: cores() }) },
      play,
    ),
  );
}

/** For a worker that helps another. */
export async function playerOf(input: Input): Promise<ReturnType<typeof taskPlayer>> {
  return taskPlayer((await settingOf(input)).source, loader(input));
}

export async function odds(input: Runs, context: Context): Promise<SimReport | null> {
  const scenario = await loader(input)();
  if (!scenario.hasFight) return null;
  return playing(input, context, async (options, play) => (await play(scenario, options)).report);
}

export async function weights(
  input: Runs & { fighter: string; stats: string },
  context: Context,
): Promise<WeightsReport> {
  const scenario = await loader(input)();
  const wanted = { fighter: input.fighter, stats: statsIn(input.stats) };
  return playing(input, context, (options, play) => weighWith(scenario, wanted, options, play));
}

async function trying<Result>(
  input: Runs,
  context: Context,
  work: (options: SimOptions, trial: Trial) => Promise<Result>,
): Promise<Result> {
  const { source } = await settingOf(input);
  return playing(input, context, (options, play) => work(options, trialOf(source, loader(input), play)));
}

export function search(input: Runs & Search, context: Context): Promise<SearchReport> {
  return trying(input, context, (options, trial) => searchWith(input, options, trial));
}

/** `rows` and `columns` are as `scathe sim --sweep` takes them. */
export function sweep(
  input: Runs & { rows: string; columns: string; side?: string },
  context: Context,
): Promise<SweepReport<SweepValue>> {
  function axisIn(text: string): Axis<SweepValue> {
    const [path, values] = pathAnd(text, valuesIn);
    return { path, values };
  }
  const { rows, columns, side } = input;
  const wanted = { ...axisIn(rows), by: columns === '' ? undefined : axisIn(columns), side };
  return trying(input, context, (options, trial) => sweepWith(wanted, options, trial));
}
