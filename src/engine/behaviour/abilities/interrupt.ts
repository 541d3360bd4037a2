import { wholeTicks } from '../../base/ticks.ts';
import type { Cast, InterruptOptions } from '../../contract/abilities.ts';
import type { Actor } from '../../contract/actors.ts';
import { cooldownKey } from '../../rulebook/abilities.ts';
import { isBlocked } from '../../rulebook/blockers.ts';
import type { Checked } from '../../state/checked.ts';
import type { EntityState } from '../../state/entity-state.ts';
import type { HeldCast, Order } from '../../state/held-cast.ts';
import type { WorldState } from '../../state/world-state.ts';
import { tagKey } from './cooldowns.ts';

/** Sends one of the events of a cast, built only if someone would hear it. */
export function tell(world: WorldState, type: string, order: Order, more?: object): void {
  if (!world.events.wants(type)) return;
  const { spell, source, targets, area, data } = order;
  const target = area ? null : (targets[0] ?? null);
  const cast: Cast = {
    ability: spell.type.id,
    rank: spell.number,
    caster: source as EntityState,
    target,
    targets,
    data,
  };
  world.events.post(type, { ...cast, ...more });
}

export function setCast(entity: EntityState, place: 'casting' | 'queued', cast: HeldCast | null): void {
  const old = entity.abilityState[place];
  if (old === cast) return;
  old?.stop();
  entity.ownAbilities()[place] = cast?.start() ?? null;
}

/** Ends what the entity is casting or channelling. A cast that never went off cost nothing. */
export function breakOff(
  world: WorldState,
  entity: EntityState,
  reason: string,
  by: Actor | null = null,
  lockout: number = 0,
): void {
  const { casting } = entity.abilityState;
  // Otherwise what is queued gets its turn, and is judged for itself.
  if (reason === 'dead' || reason === 'interrupted') setCast(entity, 'queued', null);
  if (casting === null) return;
  setCast(entity, 'casting', null);
  if (casting.refundsGlobal) entity.ownAbilities().globalUntil = world.tick;
  tell(world, 'castInterrupt', casting, { reason, by, lockout });
}

export function interrupt(world: WorldState, entity: EntityState, options: Checked<InterruptOptions>): boolean {
  const { source = null, lockout = 0, tags } = options;
  const type = entity.abilityState.casting?.spell.type;
  const forced = lockout > 0 || (source !== null && source !== entity);
  if (forced && (type === undefined || type.def.interruptible === false)) return false;
  breakOff(world, entity, 'interrupted', source, lockout);
  if (type === undefined) return false;
  if (lockout === 0) return true;
  const lockouts = new Map(entity.abilityState.lockouts);
  const until = world.tick + wholeTicks(lockout, world.rules.tickRate);
  const locked = [...type.tags].filter((tag) => tags?.includes(tag) ?? true).map(tagKey);
  for (const key of [cooldownKey('ability', type.id), ...locked])
    lockouts.set(key, Math.max(until, lockouts.get(key) ?? until));
  entity.ownAbilities().lockouts = lockouts;
  return true;
}

/** After an effect or a tag has arrived. */
export function interruptIfBlocked(world: WorldState, entity: EntityState, by: Actor | null): void {
  const { casting } = entity.abilityState;
  if (casting !== null && isBlocked(entity, casting.spell.type.blockers)) breakOff(world, entity, 'blocked', by);
}
