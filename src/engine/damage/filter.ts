import { checkNumber } from '../checks.ts';
import type { Core } from '../core.ts';
import type { Body } from '../entities/body.ts';
import { limits } from '../limits.ts';
import { MIN, VALUE } from '../stats/store.ts';
import { DUST } from '../stats/values.ts';
import type { StepChange } from './hit.ts';
import { amountAfter } from './limits.ts';
import type { LiveHit } from './live-hit.ts';
import type { LoadedStep } from './step.ts';

const MOST = limits.amount;

export function appliesTo(step: LoadedStep, target: Body, tagBits: number): boolean {
  return step.tagBit === 0 || ((step.tagBit & tagBits) !== 0 && (step.tag === null || target.hasTag(step.tag)));
}

/** The filter stage. Returns whether the hit lands. If not, all that is left of it is the rolls of a miss. */
export function filterHit(core: Core, hit: LiveHit, spread: number | undefined, explain: boolean): boolean {
  const { calls, world } = core;
  const { target } = hit;
  const { filters } = hit.type.pipeline;
  const changes: StepChange[] | null = explain ? [] : null;
  if (changes !== null) hit.steps = changes;
  calls.reading++;
  try {
    if (spread) vary(hit, spread);
    for (let index = 0; index < filters.length; index++) {
      const step = filters[index]!;
      if (step.tagBit !== 0 && !appliesTo(step, target, target.tagBits)) continue;
      const before = hit.amount;
      const note = step.filter!(hit, world);
      if (hit.outcome !== 'hurt') return stop(core, hit, step.name, before, changes);
      const after = hit.amount;
      if (typeof after !== 'number' || !(after > 0 && after <= MOST)) hit.amount = amountAfter(step.name, after);
      if (note !== undefined && step.noteIndex >= 0) hit.leaveNote(step.noteIndex, note);
      if (changes !== null) changes.push({ name: step.name, before, after: hit.amount });
    }
  } catch (error) {
    hit.takeBackRolls(core);
    hit.takeBackStaged();
    throw error;
  } finally {
    calls.reading--;
  }
  if (core.book.round !== null) round(hit, core.book.round, changes);
  return true;
}

function vary(hit: LiveHit, spread: number): void {
  hit.raw = amountAfter('spread', hit.raw * (1 + (hit.random() * 2 - 1) * checkNumber(spread, ['spread'], 0)));
  hit.amount = hit.raw;
}

function round(hit: LiveHit, rounded: (amount: number) => number, changes: StepChange[] | null): void {
  const before = hit.amount;
  hit.amount = rounded(before);
  if (hit.amount !== before) changes?.push({ name: 'rounding', before, after: hit.amount });
}

function stop(core: Core, hit: LiveHit, name: string, before: number, changes: StepChange[] | null): false {
  changes?.push({ name, before, after: 0 });
  hit.takeBackStaged();
  hit.amount = 0;
  if (hit.outcome === 'negated') hit.mark('missed', name);
  else {
    hit.takeBackRolls(core);
    refuse(hit, name);
  }
  return false;
}

export function refuse(hit: LiveHit, by: string): void {
  hit.outcome = 'cancelled';
  hit.cancelledBy = by;
  hit.amount = 0;
}

/** Fills in what the amount comes to against the target's health as it is now. */
export function measure(core: Core, hit: LiveHit): void {
  const { index } = core.book.health;
  const value = core.stats.get(index, VALUE, hit.target.slot);
  const min = core.stats.get(index, MIN, hit.target.slot);
  const room = value - min;
  const { amount } = hit;
  // Far from 0, what is left can round to the minimum.
  const kills = amount > 0 && (amount >= room - DUST || value - amount <= min);
  hit.dealt = kills ? room : amount;
  hit.overkill = amount > room ? amount - room : 0;
  hit.outcome = kills ? 'killed' : amount > 0 ? 'hurt' : 'negated';
}
