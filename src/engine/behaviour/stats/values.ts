import { show } from '../../base/errors.ts';
import { limits } from '../../base/limits.ts';
import type { Source } from '../../contract/hits.ts';
import type { StatReading } from '../../contract/stats.ts';
import type { CompiledStat } from '../../rulebook/stats.ts';
import { Changed, statChanged } from '../../state/change-log.ts';
import { NO_SOURCE } from '../../state/checked.ts';
import type { EntityState } from '../../state/entity-state.ts';
import { MAX, MIN, VALUE } from '../../state/stat-store.ts';
import type { WorldState } from '../../state/world-state.ts';
import { rescaleCooldowns } from '../abilities/cooldowns.ts';
import { warnOfCap } from './amounts.ts';
import { boundsOf } from './bounds.ts';
import { queueTriggers } from './triggers.ts';

/** A value this close to a bound is at it, so that rounding error never leaves someone alive on 1e-14 health. */
export const DUST = 1e-9;

export function readStat(entity: EntityState, stat: CompiledStat): StatReading {
  const value = entity.cell(stat, VALUE);
  const min = entity.cell(stat, MIN);
  const max = entity.cell(stat, MAX);
  return { value, min, max, fraction: max > min ? (value - min) / (max - min) : 0 };
}

function clamp(value: number, min: number, max: number): number {
  return value <= min + DUST ? min : value >= max - DUST ? max : value;
}

/** Sets every bound and value afresh, with no events: for a spawn, a respawn or a restore. */
export function fillStats(
  entity: EntityState,
  startOf: (stat: CompiledStat, max: number, min: number) => number,
): void {
  const { rules, stats } = entity.home;
  const owner = entity.edit();
  for (const stat of rules.statOrder) {
    const { min, max } = boundsOf(entity, stat);
    const value = stat.alwaysFull ? max : startOf(stat, max, min);
    stats.set(stat.index, VALUE, owner, stat === rules.health && !entity.alive ? min : clamp(value, min, max));
    stats.set(stat.index, MIN, owner, min);
    stats.set(stat.index, MAX, owner, max);
  }
  if (rules.cooldownRate !== null) rescaleCooldowns(entity.home, entity);
}

export function resetValue(stat: CompiledStat, max: number): number {
  return stat.resetsToMax ? max : stat.initial;
}

/** Clamps and stores. Health that reaches its minimum kills, blaming `source`; the dead stay at the minimum. */
export function writeStat(
  world: WorldState,
  entity: EntityState,
  stat: CompiledStat,
  value: number,
  source: Source = NO_SOURCE,
): number {
  const min = entity.cell(stat, MIN);
  const max = entity.cell(stat, MAX);
  const next = stat.alwaysFull ? max : clamp(value, min, max);
  if (stat !== world.rules.health || (entity.alive && next > min)) storeValue(world, entity, stat, next);
  else if (entity.alive) world.callbacks.die(world, entity, source);
  else storeValue(world, entity, stat, min);
  return entity.cell(stat, VALUE);
}

/** Stores a value that is within bounds, and tells whatever depends on it. */
export function storeValue(world: WorldState, entity: EntityState, stat: CompiledStat, value: number): void {
  const { stats } = world;
  const { row } = entity;
  const before = stats.get(stat.index, VALUE, row);
  if (value === before) return;
  stats.set(stat.index, VALUE, entity.edit(), value);
  if (stat.followed || world.changes !== null) noteChange(world, entity, stat);
  // A value can only arrive at the bound that it is moving towards.
  const atBound = value === stats.get(stat.index, value < before ? MIN : MAX, row);
  if (atBound || stat.triggers.length > 0 || stat.dependents.length > 0)
    propagate(world, entity, stat, before, atBound);
}

function propagate(world: WorldState, entity: EntityState, stat: CompiledStat, before: number, atBound: boolean): void {
  const value = entity.cell(stat, VALUE);
  const bound = atBound ? (value < before ? 'min' : 'max') : null;
  if (bound !== null) world.events.post('statBound', { target: entity, stat: stat.id, bound });
  queueTriggers(world, entity, stat, before, value, bound);
  for (const dependent of stat.dependents) updateBounds(world, entity, dependent);
}

function noteChange(world: WorldState, entity: EntityState, stat: CompiledStat): void {
  const { rosters } = world;
  world.changes?.mark(entity.row, statChanged(stat.index));
  if (stat === world.rules.cooldownRate) rescaleCooldowns(world, entity);
  if (rosters === null) return;
  if (stat.watched) world.touch(entity, Changed.nothing);
  for (let index = 0; index < stat.regeneration.length; index++)
    rosters.wake(stat.regeneration[index]!.roster, entity.row);
}

export function updateBounds(world: WorldState, entity: EntityState, stat: CompiledStat): void {
  // Its sources settle first, or trading Strength for Vitality would clamp health in between.
  for (const source of stat.derivedFrom) updateBounds(world, entity, source.stat);
  const old = readStat(entity, stat);
  const { min, max } = boundsOf(entity, stat);
  if (min === old.min && max === old.max) return;
  world.stats.set(stat.index, MIN, entity.edit(), min);
  world.stats.set(stat.index, MAX, entity.edit(), max);
  if (max === limits.stat && old.max < max) warnOfCap(world, `the maximum of ${show(stat.id)}`);
  noteChange(world, entity, stat);
  writeStat(world, entity, stat, valueBetween(stat, old, min, max));
}

export type SavedReading = Omit<StatReading, 'fraction'>;

/** What a value becomes when its bounds move, whatever moves them. */
export function valueBetween(stat: CompiledStat, old: SavedReading, min: number, max: number): number {
  if (stat.def.keep !== 'fraction' || (min === old.min && max === old.max)) return old.value;
  return old.max > old.min ? min + ((old.value - old.min) / (old.max - old.min)) * (max - min) : min;
}

/** After gear or effects have changed, and with them the `modifiers` that they supplied or now supply. */
export function updateBoundsOf(
  world: WorldState,
  entity: EntityState,
  modifiers: readonly { readonly stat: string }[],
): void {
  if (modifiers.length === 0) return;
  for (const stat of world.rules.statOrder) {
    if (modifiers.some((modifier) => modifier.stat === stat.id)) updateBounds(world, entity, stat);
  }
}
