import { describeUnknown, type Entity, limits, ScatheError } from '../../engine/index.ts';
import { type Lineup, playScenario, type Scenario } from '../../scenario/browser.ts';
import { keyAsWritten } from '../../scenario/source/parse.ts';
import type { Boost, Weighing } from '../fights/boost.ts';
import { type Play, requireFight } from '../fights/drive.ts';
import { damageGain, type Estimate, plainDamagePerSecond, winGain } from '../fights/pairs.ts';
import { Z_95 } from '../fights/statistics.ts';
import type { SimOptions } from '../fights/types.ts';
import type { Gain, Weights, WeightsReport } from './types.ts';

/** Times round up to whole ticks, so a small step may save none. At 20 ticks a second, this one saves 4 of every 20. */
const HASTE_STEP = 0.25;
const FRACTION_STEP = 0.1;

export async function weighWith(
  scenario: Scenario,
  weights: Weights,
  options: SimOptions,
  play: Play,
): Promise<WeightsReport> {
  requireFight(scenario);
  const weighing = plan(scenario, weights, options.seed);
  const { report, pairs } = await play(scenario, options, { weighing });
  const [first] = pairs.values();
  return {
    fighter: weighing.fighter,
    damagePerSecond: first === undefined ? 0 : plainDamagePerSecond(first),
    weights: weighing.boosts.flatMap(({ stat, step }) => {
      const played = pairs.get(stat);
      if (played === undefined) return [];
      const [damagePerSecond, winRate] = [perPoint(damageGain(played), step), perPoint(winGain(played), step)];
      return { stat, step, damagePerSecond, winRate };
    }),
    report,
  };
}

function perPoint({ mean, variance }: Estimate, step: number): Gain {
  // Adding 0 turns the -0 of a negative step into 0.
  const gain = mean / step + 0;
  const margin = (Z_95 * Math.sqrt(variance)) / Math.abs(step);
  return Number.isNaN(margin) ? { gain, low: null, high: null } : { gain, low: gain - margin, high: gain + margin };
}

/** Plays the script up to its last fight, since the steps depend on what the fighter has by then. */
function plan(scenario: Scenario, { stats, fighter }: Weights, seed: number | undefined): Weighing {
  let fightsLeft = scenario.script.filter(({ name }) => name === 'fight').length;
  let start: (Lineup & Pick<Entity, 'world'>) | undefined;
  try {
    playScenario(scenario, {
      seed,
      onFight(reached) {
        if (--fightsLeft > 0) return;
        start = reached;
        throw new ScatheError('far enough');
      },
    });
  } catch (error) {
    if (start === undefined) throw error;
  }
  if (start === undefined) throw new ScatheError('the script did not reach its fight');
  const ids = Object.values(start.sides).flat();
  const named = fighter ?? start.fighters[0]?.id ?? '';
  const entity = start.world.get(String(keyAsWritten(Object.fromEntries(ids.map((id) => [id, id])), named)));
  if (entity === undefined) throw new ScatheError(describeUnknown('fighter', named, ids));
  const boosts = stats.map((each) => boostOf(entity, typeof each === 'string' ? { stat: each } : each));
  if (boosts.length === 0) throw new ScatheError('name at least one stat to weigh', ['stats']);
  const twice = boosts.find(({ stat }, at) => boosts.findIndex((other) => other.stat === stat) < at);
  if (twice !== undefined) throw new ScatheError(`"${twice.stat}" is named twice. Weigh one step of it at a time.`);
  return { fighter: entity.id, boosts };
}

function boostOf(entity: Entity, given: { stat: string; step?: number }): Boost {
  const { rules } = entity.world;
  const [stat, trait]: (string | undefined)[] = [rules.find('stat', given.stat), rules.find('trait', given.stat)];
  if (stat === undefined) {
    if (trait !== undefined) return levelsOf(entity, trait, given.step);
    const kind = rules.traits.size > 0 ? 'stat or trait' : 'stat';
    throw new ScatheError(describeUnknown(kind, given.stat, [...rules.stats.keys(), ...rules.traits.keys()]));
  }
  const step = given.step ?? defaultStep(entity, stat);
  if (Number.isFinite(step) && step !== 0) return { stat, step, isTrait: false };
  throw new ScatheError(`the step of "${stat}" must be a number other than 0, not ${step}`);
}

/** One level more, or one fewer of a trait that is at its highest. */
function levelsOf(entity: Entity, trait: string, given: number | undefined): Boost {
  const [level, most] = [entity.traits[trait] ?? 0, entity.world.rules.traits.get(trait)?.def.maxLevel ?? limits.level];
  const step = given ?? (level < most ? 1 : -1);
  if (Number.isInteger(step) && step !== 0 && level + step >= 0 && level + step <= most) {
    return { stat: trait, step, isTrait: true };
  }
  throw new ScatheError(`"${trait}" is at level ${level} of ${most}, so its step cannot be ${step}`);
}

function defaultStep(entity: Entity, stat: string): number {
  const { haste, cooldownRate } = entity.world.rules.settings;
  if (stat === haste || stat === cooldownRate) return HASTE_STEP;
  return entity.max(stat) <= 1 ? FRACTION_STEP : Math.max(1, Math.round(Math.abs(entity.value(stat)) / 10));
}
