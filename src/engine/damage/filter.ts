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

export function appliesTo(step: LoadedStep, target: Body, tagBits: number): boolean {
  return step.tagBit === 0 || ((step.tagBit & tagBits) !== 0 && (step.tag === null || target.hasTag(step.tag)));
}

/** The filter stage. Returns whether the hit lands. If not, all that is left of it is the rolls of a miss. */
export function filterHit(core: Core, hit: LiveHit, spread: number | undefined, explain: boolean): boolean {
  let lands = false;
  core.calls.reading++;
  try {
    if (spread) vary(hit, checkNumber(spread, ['spread'], 0));
    lands = runFilters(core, hit, explain ? [] : null);
  } finally {
    core.calls.reading--;
    if (!lands) {
      if (hit.outcome !== 'negated') hit.takeBackRolls(core);
      hit.takeBackStaged();
    }
  }
  return lands;
}

function vary(hit: LiveHit, spread: number): void {
  hit.raw = amountAfter('spread', hit.raw * (1 + (hit.random() * 2 - 1) * spread));
  hit.amount = hit.raw;
}

function runFilters(core: Core, hit: LiveHit, changes: StepChange[] | null): boolean {
  const { target } = hit;
  const { world } = core;
  const { filters } = hit.type.pipeline;
  if (changes !== null) hit.steps = changes;
  for (let index = 0; index < filters.length; index++) {
    const step = filters[index]!;
    if (!appliesTo(step, target, target.tagBits)) continue;
    const before = hit.amount;
    const note = step.filter!(hit, world);
    if (hit.outcome !== 'hurt') {
      changes?.push({ name: step.name, before, after: 0 });
      return hit.outcome === 'cancelled' ? refuse(hit, step.name) : missed(hit, step.name);
    }
    const after = hit.amount;
    if (typeof after !== 'number' || !(after > 0 && after <= limits.amount)) hit.amount = amountAfter(step.name, after);
    if (note !== undefined && step.noteIndex >= 0) hit.leaveNote(step.noteIndex, note);
    if (changes !== null) changes.push({ name: step.name, before, after: hit.amount });
  }
  if (core.book.round !== null) round(hit, core.book.round, changes);
  return true;
}

function round(hit: LiveHit, rounded: (amount: number) => number, changes: StepChange[] | null): void {
  const before = hit.amount;
  hit.amount = rounded(before);
  if (hit.amount !== before) changes?.push({ name: 'rounding', before, after: hit.amount });
}

function missed(hit: LiveHit, by: string): false {
  hit.mark('missed', by);
  hit.amount = 0;
  return false;
}

export function refuse(hit: LiveHit, by: string): false {
  hit.outcome = 'cancelled';
  hit.cancelledBy = by;
  hit.amount = 0;
  return false;
}

/** Fills in what the amount comes to against the target's health as it is now. */
export function measure(core: Core, hit: LiveHit): void {
  const { index } = core.book.health;
  const { slot } = hit.target;
  const room = core.stats.get(index, VALUE, slot) - core.stats.get(index, MIN, slot);
  const { amount } = hit;
  const kills = amount > 0 && amount >= room - DUST;
  hit.dealt = kills ? room : amount;
  hit.overkill = amount > room ? amount - room : 0;
  hit.outcome = kills ? 'killed' : amount > 0 ? 'hurt' : 'negated';
}
