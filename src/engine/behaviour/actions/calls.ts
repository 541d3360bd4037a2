import { NOTHING } from '../../base/values.ts';
import type { Attack, AttackOptions, Moves } from '../../contract/moves.ts';
import type { Checked } from '../../state/checked.ts';
import type { EntityState } from '../../state/entity-state.ts';
import type { WorldState } from '../../state/world-state.ts';
import { attack, moveSetOf } from './attack.ts';

export { attack };

export function previewAttack(
  world: WorldState,
  attacker: EntityState,
  target: EntityState,
  options: Checked<AttackOptions>,
): Attack {
  return world.preview(() => attack(world, attacker, target, options));
}

export function moves(world: WorldState, entity: EntityState): Moves {
  return moveSetOf(world, entity)?.defs ?? NOTHING;
}
