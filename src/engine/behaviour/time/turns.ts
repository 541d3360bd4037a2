import { ScatheError, show } from '../../base/errors.ts';
import { NONE } from '../../base/values.ts';
import { Changed } from '../../state/change-log.ts';
import type { EntityState } from '../../state/entity-state.ts';
import type { WorldState } from '../../state/world-state.ts';
import { happen } from '../actions/moments.ts';
import { fadingAt } from '../effects/fade.ts';

export function startTurn(world: WorldState, entity: EntityState): void {
  if (entity.inTurn)
    throw new ScatheError(`the turn of ${show(entity.id)} has already started. Call endTurn first.`, ['target']);
  turn(world, entity, 'turnStart');
}

export function endTurn(world: WorldState, entity: EntityState): void {
  if (!entity.inTurn)
    throw new ScatheError(`the turn of ${show(entity.id)} has not started. Call startTurn first.`, ['target']);
  const { turnWaits } = entity.abilityState;
  if (turnWaits.size > 0)
    entity.ownAbilities().turnWaits = new Map(
      [...turnWaits].flatMap(([key, turns]) => (turns > 1 ? [[key, turns - 1]] : [])),
    );
  if (entity.present) turn(world, entity, 'turnEnd');
  else entity.edit().inTurn = false;
}

function turn(world: WorldState, entity: EntityState, name: 'turnStart' | 'turnEnd'): void {
  entity.edit().inTurn = name === 'turnStart';
  world.touch(entity, Changed.turn);
  const event = { target: entity };
  world.events.post(name, event);
  const others = world.rules.appliersTurns ? [...world.entities.all()].filter((other) => other !== entity) : NONE;
  happen(
    world,
    name,
    entity,
    null,
    event,
    others.flatMap((other) => fadingAt(entity, (moment) => moment.name === name, other)),
  );
}
