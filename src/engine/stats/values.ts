import type { Core } from '../core.ts';
import { NO_SOURCE, type Source } from '../damage/source.ts';
import { die } from '../death/die.ts';
import type { Body } from '../entities/body.ts';
import { ScatheError, show } from '../errors.ts';
import { Changed, statChanged } from '../sync/changes.ts';
import { boundsOf } from './bounds.ts';
import type { LoadedStat, StatReading } from './stat.ts';
import { MAX, MIN, VALUE } from './store.ts';
import { queueTriggers } from './triggers.ts';

/** A value this close to a bound is at it, so that rounding error never leaves someone alive on 1e-14 health. */
export const DUST = 1e-9;

export function readStat(body: Body, stat: LoadedStat): StatReading {
  const value = body.cell(stat, VALUE);
  const min = body.cell(stat, MIN);
  const max = body.cell(stat, MAX);
  return { value, min, max, fraction: max > min ? (value - min) / (max - min) : 0 };
}

function clamp(value: number, min: number, max: number): number {
  return value <= min + DUST ? min : value >= max - DUST ? max : value;
}

/** Sets every bound and value afresh, with no events: for a spawn, a respawn or a restore. */
export function fillStats(body: Body, startOf: (stat: LoadedStat, max: number) => number): void {
  const { book, stats } = body.core;
  for (const stat of book.statOrder) {
    const { min, max } = boundsOf(body, stat);
    const value = stat.alwaysFull ? max : startOf(stat, max);
    stats.set(stat.index, VALUE, body.slot, stat === book.health && !body.alive ? min : clamp(value, min, max));
    stats.set(stat.index, MIN, body.slot, min);
    stats.set(stat.index, MAX, body.slot, max);
  }
}

export function resetValue(stat: LoadedStat, max: number): number {
  return stat.resetsToMax ? max : stat.initial;
}

/** A write by a caller, which must not vanish without a word. */
export function requireWritable(stat: LoadedStat): LoadedStat {
  if (!stat.alwaysFull) return stat;
  throw new ScatheError(`${show(stat.id)} always equals its maximum. Change it with putModifier.`, ['stat']);
}

/** Clamps and stores. Health that reaches its minimum kills, blaming `source`; the dead stay at the minimum. */
export function writeStat(core: Core, body: Body, stat: LoadedStat, value: number, source: Source = NO_SOURCE): number {
  const min = body.cell(stat, MIN);
  const max = body.cell(stat, MAX);
  const next = stat.alwaysFull ? max : clamp(value, min, max);
  if (stat !== core.book.health || (body.alive && next > min)) storeValue(core, body, stat, next);
  else if (body.alive) die(core, body, source);
  else storeValue(core, body, stat, min);
  return body.cell(stat, VALUE);
}

/** Stores a value that is within bounds, and tells whatever depends on it. */
export function storeValue(core: Core, body: Body, stat: LoadedStat, value: number): void {
  const { stats } = core;
  const { slot } = body;
  const before = stats.get(stat.index, VALUE, slot);
  if (value === before) return;
  stats.set(stat.index, VALUE, slot, value);
  if (stat.followed || core.changes !== null) noteChange(core, body, stat);
  // A value can only arrive at the bound that it is moving towards.
  const atBound = value === stats.get(stat.index, value < before ? MIN : MAX, slot);
  if (atBound || stat.triggers.length > 0 || stat.dependents.length > 0) propagate(core, body, stat, before, atBound);
}

function propagate(core: Core, body: Body, stat: LoadedStat, before: number, atBound: boolean): void {
  const value = body.cell(stat, VALUE);
  const bound = atBound ? (value < before ? 'min' : 'max') : null;
  if (bound !== null) core.events.post('statBound', { target: body, stat: stat.id, bound });
  queueTriggers(core, body, stat, before, value, bound);
  for (const dependent of stat.dependents) updateBounds(core, body, dependent);
}

function noteChange(core: Core, body: Body, stat: LoadedStat): void {
  const { rosters } = core;
  core.changes?.mark(body, statChanged(stat.index));
  if (rosters === null) return;
  if (stat.watched) core.touch(body, Changed.nothing);
  for (let index = 0; index < stat.regeneration.length; index++)
    rosters.wake(stat.regeneration[index]!.roster, body.slot);
}

export function updateBounds(core: Core, body: Body, stat: LoadedStat): void {
  // Its sources settle first, or trading Strength for Vitality would clamp health in between.
  for (const source of stat.derivedFrom) updateBounds(core, body, source.stat);
  const old = readStat(body, stat);
  const { min, max } = boundsOf(body, stat);
  if (min === old.min && max === old.max) return;
  core.stats.set(stat.index, MIN, body.slot, min);
  core.stats.set(stat.index, MAX, body.slot, max);
  noteChange(core, body, stat);
  writeStat(core, body, stat, stat.def.keep === 'fraction' ? min + old.fraction * (max - min) : old.value);
}

/** After gear or effects have changed, and with them the `modifiers` that they supplied or now supply. */
export function updateBoundsOf(core: Core, body: Body, modifiers: readonly { readonly stat: string }[]): void {
  if (modifiers.length === 0) return;
  for (const stat of core.book.statOrder) {
    if (modifiers.some((modifier) => modifier.stat === stat.id)) updateBounds(core, body, stat);
  }
}
