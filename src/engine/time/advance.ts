import { checkNumber } from '../checks.ts';
import type { Core } from '../core.ts';
import { runDueEffects } from '../effects/pulses.ts';
import { limits } from '../limits.ts';
import { regenerate } from '../stats/regenerate.ts';
import { openRosters, type Rosters, refreshRosters, stillMember } from './rosters.ts';
import { SLACK, timesDue } from './ticks.ts';

/** Each tick runs the systems, then the effects, then regeneration. A throw is held until the last tick is done. */
export function advance(core: Core, seconds: number): number {
  core.calls.requireIdle('advance');
  const owed = core.remainder + checkNumber(seconds, ['seconds'], 0, limits.advanceSeconds) * core.book.tickRate;
  const ticks = Math.max(0, Math.floor(owed + SLACK));
  core.remainder = owed - ticks;
  core.calls.holdErrors(() => {
    for (let done = 0; done < ticks; done++) {
      core.rosters ??= openRosters(core);
      core.tick++;
      runSystems(core, core.rosters);
      runDueEffects(core);
      regenerate(core, core.rosters);
    }
  });
  return ticks;
}

function runSystems(core: Core, rosters: Rosters): void {
  for (const { system, period, roster } of core.book.schedule.systems) {
    for (let times = timesDue(core.tick, period); times > 0; times--) {
      refreshRosters(core, rosters);
      const members = rosters.members[roster]!;
      for (let slot = members.next(0); slot >= 0; slot = members.next(slot + 1)) {
        if (!stillMember(core, rosters, roster, slot)) continue;
        const body = core.bodies[slot]!;
        core.calls.attempt(() => system.run(body, core.world));
      }
    }
  }
}
