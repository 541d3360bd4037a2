import { type Actor, type Dying, defineDeathStep, type Entity } from '../../engine/index.ts';
import type { Legacy } from './state.ts';

/** The notice to whoever gets a kill, sent even if they have left. */
export interface Kill {
  readonly killer: Actor;
  readonly target: Entity;
  /** What it added to the killer's score. */
  readonly score: number;
}

export const killScore = defineDeathStep({
  name: 'kill-score',
  run({ killer, target }: Dying<Legacy>, world) {
    if (killer === null) return;
    const score = Math.max(0, target.state.deathScore ?? world.options.killScore);
    const present = world.entityOf(killer);
    if (present !== null) world.setState(present, { score: present.state.score + score });
    world.emit('kill', { killer, target, score } satisfies Kill);
  },
});
