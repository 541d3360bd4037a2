import type { CompiledStat } from '../../rulebook/stats.ts';
import type { EntityState } from '../../state/entity-state.ts';
import type { WorldState } from '../../state/world-state.ts';
import { Run, runActions } from '../actions/run.ts';

/** Triggers wait their turn like any reaction, which also bounds two that feed each other. */
export function queueTriggers(
  world: WorldState,
  entity: EntityState,
  stat: CompiledStat,
  before: number,
  value: number,
  bound: string | null,
): void {
  const crossed = before > 0 && value <= 0 ? 'fallsToZero' : before < 0 && value >= 0 ? 'risesToZero' : null;
  const { life } = entity;
  for (const { def, actions } of stat.triggers) {
    if (def.at !== bound && def.at !== crossed) continue;
    world.calls.later(() => {
      if (!entity.alive || entity.life !== life) return;
      world.calls.change(() => {
        world.warn(def.caveat);
        runActions(world, actions, new Run(world, 'action', null, entity));
      });
    });
  }
}
