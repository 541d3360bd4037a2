import type { Core } from '../core.ts';
import type { Body } from '../entities/body.ts';
import type { LoadedItem } from '../equipment/item.ts';
import type { Loadout } from '../equipment/loadout.ts';
import { gearInUse } from '../equipment/stack.ts';
import { restoreHealth } from '../healing/restore.ts';
import { limits } from '../limits.ts';
import { lowestBit } from '../time/bitset.ts';
import { type Rosters, refreshRosters, stillMember } from '../time/rosters.ts';
import { timesDue } from '../time/ticks.ts';
import { type LoadedRegeneration, stepOf } from './regeneration.ts';
import { MAX, type StatStore, VALUE } from './store.ts';
import { DUST, writeStat } from './values.ts';

export function regenerate(core: Core, rosters: Rosters): void {
  for (const rule of core.book.schedule.regeneration) {
    for (let times = timesDue(core.tick, rule.period); times > 0; times--) {
      refreshRosters(core, rosters);
      if (rosters.awake[rule.roster]!.size > 0) sweep(core, rosters, rule);
    }
  }
  if (core.book.schedule.gearRoster >= 0) regenerateFromGear(core, rosters, core.book.schedule.gearRoster);
}

function sweep(core: Core, rosters: Rosters, rule: LoadedRegeneration): void {
  const awake = rosters.awake[rule.roster]!;
  let slot = awake.next(0);
  while (slot >= 0) {
    if (rosters.stale.size === 0 && isUnobserved(core, rule)) slot = addWhileInBounds(core, awake.words, rule, slot);
    if (slot < 0) return;
    if (stillMember(core, rosters, rule.roster, slot) && !fire(core, core.bodies[slot]!, rule)) awake.delete(slot);
    slot = awake.next(slot + 1);
  }
}

/** True when a change between the bounds is a plain addition: nothing tests it, alters it or hears of it. */
function isUnobserved(core: Core, { stat, test }: LoadedRegeneration): boolean {
  if (test !== null || core.changes !== null || stat.watched || stat.alwaysFull) return false;
  if (
    stat.triggers.length > 0 ||
    stat.dependents.length > 0 ||
    stat.regeneration.some((other) => other.amount < 0 || other.fraction < 0)
  )
    return false;
  return stat !== core.book.health || (core.book.healSteps.length === 0 && !core.events.wants('heal'));
}

/** The dense loop. Returns the first slot from `start` on that would reach a bound, or -1. */
function addWhileInBounds(core: Core, words: Int32Array, rule: LoadedRegeneration, start: number): number {
  let mask = -1 << start;
  for (let word = start >>> 5; word < words.length; word++) {
    let bits = words[word]! & mask;
    mask = -1;
    while (bits !== 0) {
      // Neighbouring slots make one run, which may go on through whole words.
      const from = word * 32 + lowestBit(bits);
      const gaps = ~bits & (-1 << from);
      if (gaps === 0) while (words[word + 1] === -1) word++;
      const to = word * 32 + (gaps === 0 ? 32 : lowestBit(gaps));
      const stop = addToRun(core.stats, rule, from, to);
      if (stop < to) return stop;
      bits = gaps === 0 ? 0 : bits & (-1 << to);
    }
  }
  return -1;
}

function addToRun(stats: StatStore, { stat, amount, fraction }: LoadedRegeneration, from: number, to: number): number {
  const { cells } = stats;
  const values = stats.at(stat.index, VALUE, 0);
  const maxima = stats.at(stat.index, MAX, 0);
  for (let slot = from; slot < to; slot++) {
    const max = cells[maxima + slot]!;
    const step = amount + fraction * max;
    const next = cells[values + slot]! + step;
    if (!(step > DUST && step < limits.amount && next < max - DUST)) return slot;
    cells[values + slot] = next;
  }
  return to;
}

/** False when the value has no room to move, so that the entity can sleep until it changes. */
function fire(core: Core, body: Body, rule: LoadedRegeneration): boolean {
  const step = stepOf(rule, body);
  const isHealth = rule.stat === core.book.health;
  if (step === 0 || (isHealth && !body.alive)) return false;
  if (rule.test !== null && !core.calls.ask(rule.test, body)) return true;
  core.calls.attempt(() => {
    if (isHealth && step > 0) restoreHealth(core, body, step, 'regeneration', null, null);
    else writeStat(core, body, rule.stat, body.cell(rule.stat, VALUE) + step);
  });
  return true;
}

function regenerateFromGear(core: Core, rosters: Rosters, roster: number): void {
  refreshRosters(core, rosters);
  const wearers = rosters.members[roster]!;
  for (let slot = wearers.next(0); slot >= 0; slot = wearers.next(slot + 1)) {
    const body = core.bodies[slot]!;
    for (const rule of body.cached(gearRules)) {
      for (let times = timesDue(core.tick, rule.period); times > 0 && body.present; times--) fire(core, body, rule);
    }
  }
}

export function gearRules({ equipment }: Loadout): LoadedRegeneration[] {
  return gearInUse(equipment).flatMap((worn) => (worn.type as LoadedItem).regeneration);
}
