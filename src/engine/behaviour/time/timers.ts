import type { EntityState } from '../../state/entity-state.ts';
import { HeldCast } from '../../state/held-cast.ts';
import type { HeldEffect } from '../../state/held-effect.ts';
import type { WorldState } from '../../state/world-state.ts';
import { runDueCast } from '../abilities/progress.ts';
import { pulse } from '../actions/run.ts';
import { endEffects } from '../effects/remove.ts';

/** Effects, then casts, then what is queued behind them. A pulse that falls on an effect's last tick still lands. */
export function runTimers(world: WorldState): void {
  const { calls, tick } = world;
  const due = world.timers.take(tick);
  if (due === undefined) return;
  const expiring: HeldEffect[] = [];
  const casts: HeldCast[] = [];
  for (const effect of due) {
    if (effect instanceof HeldCast) {
      casts.push(effect);
      continue;
    }
    const { target, type } = effect;
    if (!effect.ended && type.holds !== null && !calls.ask(type.holds, target)) {
      const alike = target.effectList.all.filter((other) => other.type === type);
      calls.attempt(() => endEffects(world, target, alike, 'condition'));
    }
    while (!effect.ended && effect.takePulse(tick)) if (!effect.waiting) pulse(world, effect);
    if (effect.ended) continue;
    if (effect.endsAt > tick) effect.schedule();
    else expiring.push(effect);
  }
  // After every pulse, so that an effect which resumes does not pulse on the stronger one's last tick.
  if (expiring.length > 0) expire(world, expiring);
  for (const cast of casts) if (cast.phase !== 'queued') runDueCast(world, cast);
  for (const cast of casts) if (cast.phase === 'queued') runDueCast(world, cast);
}

/** Those of one entity end together, since its bounds are worked out anew each time. */
function expire(world: WorldState, effects: readonly HeldEffect[]): void {
  const byTarget = new Map<EntityState, HeldEffect[]>();
  for (const effect of effects) {
    if (byTarget.get(effect.target)?.push(effect) === undefined) byTarget.set(effect.target, [effect]);
  }
  for (const [target, due] of byTarget) {
    // A listener may have refreshed one.
    const ending = due.filter(({ endsAt }) => endsAt <= world.tick);
    world.calls.attempt(() => endEffects(world, target, ending, 'expired'));
  }
}
