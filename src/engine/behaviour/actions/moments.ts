// What each moment sets off: first procs, then the effects that end or decay with it.

import type { Loose } from '../../base/values.ts';
import { NONE } from '../../base/values.ts';
import type { Actor } from '../../contract/actors.ts';
import type { HealResult } from '../../contract/healing.ts';
import type { HitResult } from '../../contract/hits.ts';
import type { CompiledMoment } from '../../rulebook/moments.ts';
import type { Subject } from '../../rulebook/narrowing.ts';
import { concerns, isPulse } from '../../rulebook/narrowing.ts';
import type { CompiledProc } from '../../rulebook/procs.ts';
import { ActorRecord } from '../../state/actor-record.ts';
import { EntityState } from '../../state/entity-state.ts';
import type { Order } from '../../state/held-cast.ts';
import { HeldEffect } from '../../state/held-effect.ts';
import type { WorldState } from '../../state/world-state.ts';
import { presentEntity } from '../../state/world-state.ts';
import type { Fading } from '../effects/fade.ts';
import { fade, fadingAt } from '../effects/fade.ts';
import type { Occasion } from './procs.ts';
import { Armed, queueProcs } from './procs.ts';

type Fits = (moment: CompiledMoment, proc?: CompiledProc) => boolean;

const ANY: Fits = () => true;

function arm(
  world: WorldState,
  list: string,
  occasion: Occasion,
  subject: Subject,
  fits: Fits = ANY,
): readonly Armed[] {
  const procs = occasion.holder.granted.procs(list);
  if (procs.length === 0) return NONE;
  const closed = world.calls.procChain?.open === false;
  const armed: Armed[] = [];
  for (const { own, part: proc } of procs) {
    if (!(closed && proc.moment!.chained) && isFor(proc, subject, occasion.event) && fits(proc.moment!, proc))
      armed.push(new Armed(proc, own, occasion));
  }
  return armed;
}

function isFor({ moment, narrowing, skipsPulses }: CompiledProc, subject: Subject, event: unknown): boolean {
  return moment!.holds(event) && !(skipsPulses && isPulse(subject)) && concerns(narrowing, subject);
}

/** The moment of a hit or a heal is over at once, so the next one already meets what is left. */
function settleAtOnce(world: WorldState, armed: readonly Armed[], fading: readonly Fading[]): void {
  fade(world, fading);
  for (const each of armed) each.spared = each.own.effect?.ended ?? false;
  queueProcs(world, armed);
}

/** `since` is the serial of the first effect that it may itself have added. */
function ofSide(
  world: WorldState,
  list: string,
  occasion: Occasion,
  subject: Subject,
  since: number,
  fits: Fits,
): [readonly Armed[], readonly Fading[]] {
  const { holder, event } = occasion;
  if (!world.rules.awaited.has(list)) return [NONE, NONE];
  const fading = fadingAt(
    holder,
    (moment, effect) =>
      moment.list === list &&
      effect.serial < since &&
      effect.id !== subject.effect &&
      moment.holds(event) &&
      (moment.broad || !isPulse(subject)) &&
      fits(moment),
  );
  return [holder.alive ? arm(world, list, occasion, subject, fits) : NONE, fading];
}

/** Once it has landed or missed. */
export function afterHit(world: WorldState, hit: HitResult, since: number): void {
  const target = hit.target as EntityState;
  const attacker = presentEntity(hit.attacker);
  const fits: Fits = (moment, proc) => {
    if (attacker === target && (!moment.broad || moment.list === 'dealing')) return false;
    // A blow of several causes counts once.
    for (let earlier = hit.follows; earlier !== null; earlier = earlier.follows) {
      if (proc === undefined ? moment.holds(earlier) : isFor(proc, earlier, earlier)) return false;
    }
    return true;
  };
  const [dealing, spent] =
    attacker === null
      ? [NONE, NONE]
      : ofSide(world, 'dealing', { holder: attacker, other: target, event: hit, hit }, hit, since, fits);
  const [taking, broken] = ofSide(
    world,
    'taking',
    { holder: target, other: hit.attacker, event: hit, hit },
    hit,
    since,
    fits,
  );
  if (dealing.length + taking.length + spent.length + broken.length > 0)
    settleAtOnce(world, [...dealing, ...taking], [...spent, ...broken]);
}

export function afterHeal(world: WorldState, heal: HealResult): void {
  const { source, target } = heal;
  const sides = [
    ['healing', presentEntity(source), target],
    ['healed', target as EntityState, source],
  ] as const;
  const found = sides.map(([list, holder, other]) =>
    holder === null
      ? ([NONE, NONE] as const)
      : ofSide(world, list, { holder, other, event: heal, hit: null }, heal, Infinity, ANY),
  );
  settleAtOnce(
    world,
    found.flatMap(([armed]) => armed),
    found.flatMap(([, fading]) => fading),
  );
}

/** Call it as a cast goes off, and call what it returns once the cast has had the good of what it uses up. */
export function beforeCast(world: WorldState, holder: EntityState, { spell, targets, data }: Order): () => void {
  const event = { ability: spell.type.id, effect: null, rank: spell.number, data };
  const [armed, fading] = ofSide(
    world,
    'cast',
    { holder, other: targets[0] ?? null, event, hit: null },
    event,
    Infinity,
    ANY,
  );
  queueProcs(world, armed);
  return () => {
    const lasting = armed.filter(({ own }) => !own.effect?.ended);
    fade(world, fading);
    for (const each of lasting) each.spared = each.own.effect?.ended ?? false;
  };
}

/** Any other moment. `more` are effects on others that go by it. */
export function happen(
  world: WorldState,
  name: string,
  holder: EntityState,
  other: Actor | null,
  event: Loose,
  more: readonly Fading[] = NONE,
): void {
  const list = `on ${name}`;
  const effect: HeldEffect | null = event.effect instanceof HeldEffect ? event.effect : null;
  const subject = { ability: event.ability ?? null, effect: effect?.id ?? event.effect ?? null };
  const armed =
    holder.alive || name === 'death' ? arm(world, list, { holder, other, event, hit: null }, subject) : NONE;
  for (const each of armed) each.spared = name === 'effectEnd' && each.own.effect === effect;
  const fading = [...fadingAt(holder, (moment, held) => moment.list === list && held !== effect), ...more];
  queueProcs(world, armed, fading.length === 0 ? undefined : () => fade(world, fading));
}

/** An event is about its `caster`, or else its `target`. */
export function onEvent(world: WorldState, type: string, event: Loose): void {
  const holder = presentEntity(event?.caster ?? event?.target);
  // One who is imported has had its spawn.
  if (holder === null || (type === 'spawn' && event.imported)) return;
  const other = event.caster
    ? event.target
    : (event.source ?? event.attacker ?? event.by ?? event.effect?.source ?? event.hit?.attacker);
  happen(world, type, holder, other instanceof EntityState || other instanceof ActorRecord ? other : null, event);
}
