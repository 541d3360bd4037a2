import { NONE } from '../../base/values.ts';
import { concernsCause } from '../../rulebook/steps.ts';
import { Changed } from '../../state/change-log.ts';
import type { WorldState } from '../../state/world-state.ts';
import { endEffects } from '../effects/remove.ts';
import { DUST } from '../stats/values.ts';
import type { LiveHit } from './live-hit.ts';

/** The effects that absorb take the hit, the one that ends soonest first. */
export function absorb(world: WorldState, hit: LiveHit): void {
  const { target } = hit;
  if (hit.amount === 0 || hit.has('bypasses_absorbs')) return;
  const shields = target.effects
    .filter(({ absorbLeft, type }) => absorbLeft > 0 && concernsCause(type.def.absorbCauses, hit.type.lineage))
    .sort((one, other) => one.endsAt - other.endsAt || 0);
  for (const shield of shields) {
    const before = hit.amount;
    const taken = hit.takeOff(shield.absorbLeft);
    if (taken === 0) break;
    shield.edit().absorbLeft = shield.absorbLeft - taken > DUST ? shield.absorbLeft - taken : 0;
    if (hit.steps !== NONE) hit.steps = [...hit.steps, { name: shield.id, before, after: hit.amount }];
  }
  if (shields.length === 0) return;
  world.touch(target, Changed.effects);
  endEffects(
    world,
    target,
    shields.filter(({ absorbLeft }) => absorbLeft === 0),
    'depleted',
  );
}
