import { entriesOf } from '../checks.ts';
import type { Core } from '../core.ts';
import { damage } from '../damage/pipeline.ts';
import { NO_SOURCE } from '../damage/source.ts';
import { restoreHealth } from '../healing/restore.ts';
import { MAX, VALUE } from '../stats/store.ts';
import { writeStat } from '../stats/values.ts';
import { SLACK } from '../time/ticks.ts';
import type { HeldEffect } from './held-effect.ts';
import { endEffects } from './remove.ts';

/** A pulse that falls on an effect's last tick still lands. */
export function runDueEffects(core: Core): void {
  const due = core.timers.take(core.tick);
  if (due === undefined) return;
  const { calls } = core;
  const expiring: HeldEffect[] = [];
  for (const effect of due) {
    const { target, type } = effect;
    if (!effect.ended && type.holds !== null && !calls.ask(type.holds, target)) {
      calls.attempt(() => endEffects(core, target, [effect], 'condition'));
    }
    while (!effect.ended && effect.nextPulse <= core.tick + SLACK) {
      effect.nextPulse += effect.period;
      if (!effect.waiting) pulse(core, effect);
    }
    if (effect.ended) continue;
    if (effect.endsAt > core.tick) effect.schedule(core);
    else expiring.push(effect);
  }
  // After every pulse, so that an effect which resumes does not pulse on the stronger one's last tick.
  for (const effect of expiring) {
    if (!effect.ended && effect.endsAt <= core.tick)
      calls.attempt(() => endEffects(core, effect.target, [effect], 'expired'));
  }
}

/** Errors wait with the others, so that every effect gets its turn. */
export function pulse(core: Core, effect: HeldEffect): void {
  const { target, type, level, source, id } = effect;
  const { life } = target;
  for (let index = 0; index < type.damage.length && target.alive && target.life === life; index++) {
    const { cause, amount, spread } = type.damage[index]!;
    try {
      damage(core, target, { cause, amount: amount * level, attacker: source, effect: id, spread }, null);
    } catch (error) {
      core.calls.fail(error);
    }
  }
  if (type.doesMore && target.life === life) core.calls.attempt(() => pulseTheRest(core, effect));
}

function pulseTheRest(core: Core, effect: HeldEffect): void {
  const { target, type, level, source, id } = effect;
  const { heal, stats, fractions } = type.def.pulse ?? {};
  if (heal !== undefined) restoreHealth(core, target, heal * level, 'effect', source, id);
  for (const [stat, amount] of entriesOf(stats)) shift(core, effect, stat, amount, 0);
  for (const [stat, share] of entriesOf(fractions)) shift(core, effect, stat, 0, share);
  if (target.alive) type.def.onPulse?.(effect, core.world);
}

function shift(
  core: Core,
  { target, level, source, id }: HeldEffect,
  statId: string,
  amount: number,
  fraction: number,
): void {
  if (!target.alive) return;
  const stat = core.book.stats.get(statId);
  const step = (amount + fraction * target.cell(stat, MAX)) * level;
  if (stat === core.book.health && step > 0) restoreHealth(core, target, step, 'effect', source, id);
  else writeStat(core, target, stat, target.cell(stat, VALUE) + step, { ...NO_SOURCE, attacker: source, effect: id });
}
