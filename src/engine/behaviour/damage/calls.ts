import { NOTHING } from '../../base/values.ts';
import type { Blow, HitResult } from '../../contract/hits.ts';
import { type CompiledCause, type HitDetails, hitDetails } from '../../rulebook/causes.ts';
import { ActorRecord } from '../../state/actor-record.ts';
import type { Checked } from '../../state/checked.ts';
import type { EntityState } from '../../state/entity-state.ts';
import type { WorldState } from '../../state/world-state.ts';
import { weaponOf } from '../gear/stacks.ts';
import { capped, givenAmountOf } from '../stats/amounts.ts';
import { LiveHit } from './live-hit.ts';
import { land } from './pipeline.ts';

function causeOf({ rules }: WorldState, { cause }: Checked<Blow>): CompiledCause {
  return cause === undefined ? rules.defaultCause : rules.causes.get(cause);
}

function detailsOf(world: WorldState, cause: CompiledCause, blow: Checked<Blow>): HitDetails {
  const { direct, weapon, environment, command, effect, ability } = blow;
  if ((weapon ?? environment ?? command ?? effect ?? ability ?? null) === null) {
    if (!direct) return cause.plainDetails;
    if (direct instanceof ActorRecord) return direct.detailsOf(cause.id);
  }
  return hitDetails(cause.id, { direct, weapon: weaponOf(world, weapon), environment, command, effect, ability });
}

function landBlow(
  world: WorldState,
  target: EntityState,
  blow: Checked<Blow>,
  cause: CompiledCause,
  details: HitDetails,
): LiveHit {
  const { attacker = null, from, data } = blow;
  const amount = capped(givenAmountOf(world, blow.amount, attacker, target));
  const hit = new LiveHit(target, cause, amount, attacker, details, blow.marks ?? NOTHING);
  if (from) hit.ownExtras().from = from;
  if (data !== undefined) hit.ownExtras().data = data;
  return land(world, hit, blow);
}

export function damage(world: WorldState, target: EntityState, blow: Checked<Blow>): HitResult {
  const cause = causeOf(world, blow);
  return landBlow(world, target, blow, cause, detailsOf(world, cause, blow));
}

/** A filter that throws cancels only its own hit, so the other targets are still hit. */
export function damageEach(world: WorldState, targets: readonly EntityState[], blow: Checked<Blow>): HitResult[] {
  world.calls.requireNotApplying('damageEach');
  const cause = causeOf(world, blow);
  const details = detailsOf(world, cause, blow);
  const hits: HitResult[] = [];
  for (const target of targets) {
    try {
      hits.push(landBlow(world, target, blow, cause, details));
    } catch (error) {
      world.calls.fail(error);
    }
  }
  return hits;
}

export function preview(world: WorldState, target: EntityState, blow: Checked<Blow>): HitResult {
  return world.preview(() => damage(world, target, blow));
}

export function protect(world: WorldState, target: EntityState, seconds: number): void {
  target.edit().protectedUntil = world.tick + world.api.ticks(seconds);
}
