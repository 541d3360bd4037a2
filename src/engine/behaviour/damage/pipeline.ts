import { MIN } from '../../base/cells.ts';
import { ScatheError } from '../../base/errors.ts';
import type { Blow } from '../../contract/hits.ts';
import { pipelineOf } from '../../rulebook/steps.ts';
import type { WorldState } from '../../state/world-state.ts';
import { afterHit } from '../actions/moments.ts';
import { enterCombat, remember } from '../death/credit.ts';
import { die } from '../death/die.ts';
import { warnOfCap } from '../stats/amounts.ts';
import { refusal } from '../stats/refusal.ts';
import { storeValue, writeStat } from '../stats/values.ts';
import { settleFirings, withAttached } from './attached-steps.ts';
import { appliesTo, filterHit, measure, refuse } from './filter.ts';
import type { LiveHit } from './live-hit.ts';
import { absorb } from './shields.ts';

/** One hit: filter, apply, then tell. */
export function land(
  world: WorldState,
  hit: LiveHit,
  { spread, explain, quiet }: Pick<Blow, 'spread' | 'explain' | 'quiet'>,
): LiveHit {
  const { calls, events } = world;
  const { target } = hit;
  // A hit is told before whatever it brings about. An outermost one is first anyway, and skips the queue.
  const outermost = calls.idle;
  if (!outermost) nest(world, hit);
  calls.enter();
  try {
    calls.landed?.addHit(hit);
    const since = world.timerSerial;
    const refused = outermost && target.alive ? null : refusal(world, target, hit.rally);
    if (refused !== null) refuse(hit, refused);
    else {
      if (world.rules.attachedSteps) attachSteps(hit);
      if (filterHit(world, hit, spread, calls.previewing || (explain ?? world.host.explain))) {
        const heard = events.hit.heard || hit.pipeline.reacts.length > 0;
        if (heard && !outermost) calls.later(tell, hit);
        apply(world, hit);
        if (world.rules.hitMoments) afterHit(world, hit, since);
        if (heard && outermost) tellNow(world, hit);
        return hit;
      }
    }
    stopped(world, hit, since, quiet);
    return hit;
  } finally {
    calls.leave();
  }
}

/** It missed, or was cancelled. */
function stopped(world: WorldState, hit: LiveHit, since: number, quiet: boolean | undefined): void {
  if (hit.missed) enterCombat(world.tick, hit.target.edit(), hit.attacker);
  if (hit.outcome !== 'cancelled') world.events.post('hit', hit);
  else if (!quiet) world.events.post('cancel', hit);
  if (hit.missed && hit.firings.length > 0) settleFirings(world, hit);
  if (hit.missed && world.rules.hitMoments) afterHit(world, hit, since);
}

function attachSteps(hit: LiveHit): void {
  const { all } = hit.type.pipeline;
  const steps = withAttached(all, 'steps', hit);
  if (steps !== all) hit.ownExtras().pipeline = pipelineOf(steps);
}

function nest({ calls }: WorldState, hit: LiveHit): void {
  calls.requireNotApplying('damage');
  const rally = calls.rallyOf(hit.attacker, hit.target);
  if (rally > 0) hit.ownExtras().rally = rally;
}

function tellNow(world: WorldState, hit: LiveHit): void {
  world.calls.startReacting();
  tell(hit);
  world.calls.stopReacting();
}

function apply(world: WorldState, hit: LiveHit): void {
  const { target, type } = hit;
  const { rules } = world;
  if (type.caveat !== undefined) world.warn(type.caveat);
  if (!hit.plain) settleExtras(world, hit);
  if (rules.absorbs && target.loadout.absorbs) absorb(world, hit);
  measure(world, hit);
  if (hit.pipeline.commits.length > 0) {
    commit(world, hit);
    measure(world, hit);
  }
  if (hit.outcome === 'killed' || !target.alive) applyLethal(world, hit);
  else {
    remember(world, target, hit.attacker, hit.dealt, hit.details);
    storeValue(world, target, rules.health, hit.healthAfter);
  }
}

function settleExtras(world: WorldState, hit: LiveHit): void {
  if (hit.capped) warnOfCap(world, 'a hit');
  hit.keepStaged(world);
  if (hit.firings.length > 0) settleFirings(world, hit);
}

function applyLethal(world: WorldState, hit: LiveHit): void {
  const { target } = hit;
  const { health } = world.rules;
  const settled = hit.firings.length;
  offerRescue(world, hit);
  if (hit.firings.length > settled) settleFirings(world, hit, settled);
  if (target.alive) {
    remember(world, target, hit.attacker, hit.dealt, hit.details);
    if (hit.outcome === 'killed') die(world, target, hit, hit.type);
    else {
      const min = target.cell(health, MIN);
      hit.ownExtras().rescued = writeStat(world, target, health, min + hit.rescueAskedFor) - min;
    }
  }
  // A hook may have killed it some other way.
  if (!target.alive) hit.outcome = 'killed';
  hit.healthAfter = target.health;
}

function commit(world: WorldState, hit: LiveHit): void {
  const { commits } = hit.pipeline;
  const { amount } = hit;
  world.calls.startApplying();
  for (let index = 0; index < commits.length; index++) {
    const step = commits[index]!;
    try {
      if (appliesTo(step, hit.target, hit.tagBits)) step.commit!(hit, world.api, hit.note(step.noteIndex));
    } catch (error) {
      world.calls.fail(error);
    }
  }
  world.calls.stopApplying();
  if (hit.amount !== amount) keepAmount(world, hit, amount);
}

/** Nothing would clamp it, so it could heal or leave health NaN. */
function keepAmount(world: WorldState, hit: LiveHit, amount: number): void {
  hit.amount = amount;
  world.calls.fail(new ScatheError('hit.amount is set in a step\'s "filter", not in its "commit"'));
}

function offerRescue(world: WorldState, hit: LiveHit): void {
  for (const step of hit.pipeline.lethals) {
    if (!hit.target.alive || !appliesTo(step, hit.target, hit.tagBits)) continue;
    world.calls.apply(() => step.lethal!(hit, world.api));
    if (hit.rescueAskedFor === 0) continue;
    hit.mark('rescued', step.name);
    hit.outcome = 'hurt';
    return;
  }
}

function tell(hit: LiveHit): void {
  const world = hit.target.home;
  const { reacts } = hit.pipeline;
  world.calls.answer(hit);
  for (let index = 0; index < reacts.length; index++) {
    const step = reacts[index]!;
    try {
      if (appliesTo(step, hit.target, hit.tagBits)) step.react!(hit, world.api, hit.note(step.noteIndex));
    } catch (error) {
      world.calls.fail(error);
    }
  }
  world.events.deliver(world.events.hit, hit);
  world.calls.answer(null);
}
