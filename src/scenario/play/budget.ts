import { ScatheError, type World } from '../../engine/index.ts';
import { scenarioLimits } from '../limits.ts';

/** Looking at every entity's timers costs about as much as a few ticks, so it is done only this often. */
const TICKS_BETWEEN_COUNTS = 200;

/** The work that a script may ask for, in ticks times entities. A timer that fires more than once a tick counts each time. */
export class Budget {
  #spent = 0;
  #uncounted = 0;

  spend(work: number): void {
    this.#spent += work;
    this.#require(0);
  }

  /** Pays for the fast timers of the ticks about to be played. `later` ticks of the same wait follow them. */
  spendOnTimers(world: World, ticks: number, later: number): void {
    this.#uncounted += ticks;
    if (this.#uncounted < TICKS_BETWEEN_COUNTS) return;
    const { lasting, passing } = extraFirings(world);
    this.#spent += this.#uncounted * (lasting + passing);
    this.#uncounted = 0;
    this.#require(later * lasting, lasting + passing > 0);
  }

  #require(toCome: number, hasFastTimers: boolean = false): void {
    if (this.#spent + toCome <= scenarioLimits.entityTicks) return;
    const limit = `ticks times entities would pass ${scenarioLimits.entityTicks / 1e6} million, which is the limit.`;
    const remedy = hasFastTimers
      ? 'A regeneration or a pulse that is faster than a tick counts each time: give it a longer "every", or use less time.'
      : 'Use less time or fewer entities.';
    throw new ScatheError(`${limit} ${remedy}`);
  }
}

/** In each tick, beyond one for each timer. Those of effects are `passing`, since they may soon end. */
function extraFirings(world: World): { lasting: number; passing: number } {
  const extra = (every: number = Infinity): number => Math.max(0, 1 / (every * world.rules.settings.tickRate) - 1);
  const firings = { lasting: 0, passing: 0 };
  for (const entity of world.entities()) {
    for (const stat of world.rules.stats.keys()) {
      for (const { rule, from } of world.explainRegeneration(entity, stat))
        firings[from === 'effect' ? 'passing' : 'lasting'] += extra(rule.every);
    }
    for (const { period } of entity.effects) firings.passing += extra(period);
  }
  return firings;
}
