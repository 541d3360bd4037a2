import { openWorld, type World } from '../../engine/index.ts';
import type { Problem } from '../../packs/problems/index.ts';
import { locating } from '../located.ts';
import type { Scenario } from '../prepare.ts';
import type { FightResult } from './fight.ts';
import { type Observer, type PlayOptions, Stage } from './stage.ts';

export interface Played {
  /** As the script left it. */
  readonly world: World;
  /** The last fight, if there was one. */
  readonly fight: FightResult | null;
  /** Each expectation that did not hold. */
  readonly failures: readonly Problem[];
}

/** Plays a scenario and keeps no log. Throws a `ProblemError` if the world refuses a line. */
export function playScenario(scenario: Scenario, options: PlayOptions = {}): Played {
  const { world, fight, failures } = perform(scenario, options);
  return { world, fight, failures };
}

export function perform(scenario: Scenario, options: PlayOptions, observer?: Observer): Stage {
  const { source, restore } = scenario;
  const stage = new Stage(scenario, options, observer);
  locating(source, restore === undefined ? [] : ['restore'], () => stage.open(startOf(scenario, options.seed)));
  for (const entity of scenario.entities) locating(source, ['entities', entity.id], () => stage.spawn(entity));
  for (const line of scenario.script) stage.play(line);
  for (const { name, path } of stage.cues.waiting) {
    if (name === 'expect') stage.fail(path, 'this was never checked, because its event never came.');
  }
  return stage;
}

/** A save has dice of its own. A seed that is asked for replaces them, so that a saved fight can be simulated. */
function startOf(scenario: Scenario, seed: number | undefined): { seed?: number; restore?: unknown } {
  const { restore, rules } = scenario;
  if (restore === undefined) return { seed: seed ?? scenario.seed };
  if (seed === undefined) return { restore };
  return { restore: { ...(restore as object), random: openWorld({ rules, seed }).save().random } };
}
