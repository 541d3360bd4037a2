import { HeldCast } from '../../state/held-cast.ts';
import type { HeldEffect } from '../../state/held-effect.ts';
import type { WorldState } from '../../state/world-state.ts';
import { runDueCast } from '../abilities/progress.ts';
import { pulse } from '../actions/run.ts';
import { endEach } from '../effects/fade.ts';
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
  // A listener may refresh one before its turn.
  if (expiring.length > 0) endEach(world, expiring, 'expired', ({ endsAt }) => endsAt <= tick);
  for (const cast of casts) if (cast.phase !== 'queued') runDueCast(world, cast);
  for (const cast of casts) if (cast.phase === 'queued') runDueCast(world, cast);
}
