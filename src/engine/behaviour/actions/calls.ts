import type { Json } from '../../base/values.ts';
import { NOTHING } from '../../base/values.ts';
import type { Landing, PerformOptions } from '../../contract/actions.ts';
import type { Attack, AttackOptions, Moves } from '../../contract/moves.ts';
import { looseActions } from '../../rulebook/actions.ts';
import type { Checked } from '../../state/checked.ts';
import type { EntityState } from '../../state/entity-state.ts';
import { collecting } from '../../state/landed.ts';
import type { WorldState } from '../../state/world-state.ts';
import { attack, moveSetOf } from './attack.ts';
import { Run, runActions } from './run.ts';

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

export function perform(
  world: WorldState,
  target: EntityState,
  written: object,
  options: Checked<PerformOptions>,
): Landing {
  const { source = null, scale = 1, marks = NOTHING } = options;
  const data = (options.data ?? null) as Json;
  const actions = looseActions(written, world.rules.scope);
  const run = new Run(world, 'action', source, target);
  run.own = { level: 1, magnitude: 1, stacks: 1, data, source };
  run.marks = marks;
  run.data = data;
  run.boost = scale;
  return collecting(world, () => runActions(world, actions, run));
}
