import { MIN, VALUE } from '../../base/cells.ts';
import type { Vector } from '../../base/geometry.ts';
import { checkPlain } from '../../base/shape.ts';
import { nullable, vector } from '../../base/shapes.ts';
import { NONE } from '../../base/values.ts';
import type { RespawnOptions, RespawnResult } from '../../contract/death.ts';
import type { CompiledStat } from '../../rulebook/stats.ts';
import { Changed } from '../../state/change-log.ts';
import type { EntityState } from '../../state/entity-state.ts';
import type { WorldState } from '../../state/world-state.ts';
import { clearEffects } from '../effects/remove.ts';
import { fillStats, resetValue } from '../stats/values.ts';
import { forget } from './credit.ts';

const PLACE = nullable(vector);

export function respawn(world: WorldState, entity: EntityState, options: RespawnOptions): RespawnResult {
  world.calls.requireNotApplying('respawn');
  if (entity.alive || !entity.present) return { outcome: 'ignored' };
  const controller = world.host.respawn ?? world.rules.settings.respawn;
  const place = options.at !== undefined ? options.at : (controller(entity, world.api) ?? null);
  if (place === 'ask') {
    world.events.post('respawnRequest', { target: entity });
    return { outcome: 'asked' };
  }
  if (typeof place === 'object' && place !== null && 'then' in place) {
    const ticket = {};
    entity.edit().pendingRespawns = [...entity.pendingRespawns, ticket];
    const finish = (at: Vector | null): RespawnResult =>
      entity.pendingRespawns.includes(ticket) ? world.api.respawn(entity, { at: at ?? null }) : { outcome: 'ignored' };
    return { outcome: 'pending', done: Promise.resolve(place).then(finish) };
  }
  const position = checkPlain(PLACE, place, ['at']);
  // The controller may have answered by respawning the entity itself.
  if (!entity.alive && entity.present) startLife(world, entity, position);
  return { outcome: 'respawned', position };
}

/** Keyed modifiers, gear, tags and what is marked to be kept stay. Nothing else of the old life does. */
function startLife(world: WorldState, entity: EntityState, position: Vector | null): void {
  const { health, protectionTicks } = world.rules;
  clearEffects(world, entity);
  forget(entity);
  resetState(world, entity);
  if (position !== null) entity.ownState().position = position;
  const reborn = entity.edit();
  reborn.life++;
  reborn.alive = true;
  reborn.death = null;
  reborn.died = false;
  reborn.remains = null;
  reborn.pendingRespawns = NONE;
  reborn.protectedUntil = world.tick + protectionTicks;
  const startOf = (stat: CompiledStat, max: number): number =>
    stat.survivesRespawn ? entity.cell(stat, VALUE) : resetValue(stat, max);
  fillStats(entity, startOf);
  if (entity.health <= entity.cell(health, MIN))
    fillStats(entity, (stat, max) => (stat === health ? max : startOf(stat, max)));
  world.touch(entity, Changed.everything);
  world.events.post('respawn', { target: entity, position });
}

function resetState({ rules }: WorldState, entity: EntityState): void {
  const old = entity.state;
  entity.clearState();
  for (const name in rules.state) {
    if (rules.state[name]!.keep && old[name] !== rules.initialState[name]) entity.ownState()[name] = old[name];
  }
}
