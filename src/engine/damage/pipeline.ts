import type { Core } from '../core.ts';
import { die } from '../death/die.ts';
import type { Body } from '../entities/body.ts';
import { ScatheError } from '../errors.ts';
import { MIN, VALUE } from '../stats/store.ts';
import { storeValue, writeStat } from '../stats/values.ts';
import { appliesTo, filterHit, measure, refuse } from './filter.ts';
import { remember } from './history.ts';
import type { Blow } from './hit.ts';
import { refusal } from './limits.ts';
import { createHit, type LiveHit } from './live-hit.ts';
import type { Attack } from './move.ts';

/** Filter, apply, inspect. */
export function damage(core: Core, target: Body, blow: Blow, attack: Attack | null): LiveHit {
  const { calls, events } = core;
  const hit = createHit(core, target, blow, attack);
  const { tagBits } = target;
  // A hit is told before whatever it brings about. An outermost one is first anyway, and skips the queue.
  const outermost = calls.idle;
  if (outermost) calls.open = 1;
  else enterNested(core);
  try {
    const refused = outermost && target.alive ? null : refusal(core, target);
    if (refused !== null) refuse(hit, refused);
    else if (filterHit(core, hit, blow.spread, blow.explain ?? core.host.explain)) {
      const heard = events.hit.heard || hit.type.pipeline.reacts.length > 0;
      if (heard && !outermost) inspectLater(core, hit, tagBits);
      apply(core, hit, tagBits);
      if (heard && outermost) inspectNow(core, hit, tagBits);
      return hit;
    }
    events.post(hit.outcome === 'cancelled' ? 'cancel' : 'hit', hit);
    return hit;
  } finally {
    calls.leave();
  }
}

function enterNested({ calls }: Core): void {
  calls.requireSettled('damage');
  calls.enter();
}

export function preview(core: Core, target: Body, blow: Blow, attack: Attack | null): LiveHit {
  const hit = createHit(core, target, blow, attack);
  if (!target.alive) refuse(hit, refusal(core, target)!);
  else if (filterHit(core, hit, blow.spread, true)) {
    hit.takeBackStaged();
    measure(core, hit);
  }
  // An attack takes back all its rolls at the end, so that its later hits see the dice that they would.
  if (attack === null) hit.takeBackRolls(core);
  return hit;
}

function inspectNow(core: Core, hit: LiveHit, tagBits: number): void {
  const { calls } = core;
  calls.open = 0;
  calls.depth = 1;
  inspect(core, hit, tagBits);
  calls.depth = 0;
  calls.open = 1;
}

function inspectLater(core: Core, hit: LiveHit, tagBits: number): void {
  core.calls.later(() => inspect(core, hit, tagBits));
}

function apply(core: Core, hit: LiveHit, tagBits: number): void {
  const { target, type } = hit;
  const { health } = core.book;
  if (type.caveat !== undefined) core.warn(type.caveat);
  hit.keepStaged(core);
  measure(core, hit);
  if (type.pipeline.commits.length > 0) {
    commit(core, hit, tagBits);
    measure(core, hit);
  }
  if (hit.outcome === 'killed' || !target.alive) {
    applyLethal(core, hit, tagBits);
    return;
  }
  remember(core, hit);
  storeValue(core, target, health, core.stats.get(health.index, VALUE, target.slot) - hit.dealt);
}

function applyLethal(core: Core, hit: LiveHit, tagBits: number): void {
  const { target } = hit;
  const { health } = core.book;
  offerRescue(core, hit, tagBits);
  if (!target.alive) {
    // A hook killed it some other way.
    hit.outcome = 'killed';
    return;
  }
  remember(core, hit);
  if (hit.outcome === 'killed') die(core, target, hit, hit.type);
  else writeStat(core, target, health, target.cell(health, MIN) + hit.rescuedWith);
}

function commit(core: Core, hit: LiveHit, tagBits: number): void {
  const { commits } = hit.type.pipeline;
  const { amount } = hit;
  core.calls.applying++;
  for (let index = 0; index < commits.length; index++) {
    const step = commits[index]!;
    try {
      if (appliesTo(step, hit.target, tagBits)) step.commit!(hit, core.world, hit.note(step.noteIndex));
    } catch (error) {
      core.calls.fail(error);
    }
  }
  core.calls.applying--;
  if (hit.amount !== amount) keepAmount(core, hit, amount);
}

/** Nothing would clamp it, so it could heal or leave health NaN. */
function keepAmount(core: Core, hit: LiveHit, amount: number): void {
  hit.amount = amount;
  core.calls.fail(new ScatheError('hit.amount is set in a step\'s "filter", not in its "commit"'));
}

function offerRescue(core: Core, hit: LiveHit, tagBits: number): void {
  for (const step of hit.type.pipeline.lethals) {
    if (!hit.target.alive || !appliesTo(step, hit.target, tagBits)) continue;
    core.calls.apply(() => step.lethal!(hit, core.world));
    if (hit.rescuedWith === 0) continue;
    hit.mark('rescued', step.name);
    hit.outcome = 'hurt';
    return;
  }
}

function inspect(core: Core, hit: LiveHit, tagBits: number): void {
  const { reacts } = hit.type.pipeline;
  for (let index = 0; index < reacts.length; index++) {
    const step = reacts[index]!;
    try {
      if (appliesTo(step, hit.target, tagBits)) step.react!(hit, core.world, hit.note(step.noteIndex));
    } catch (error) {
      core.calls.fail(error);
    }
  }
  core.events.deliver(core.events.hit, hit);
}
