import { limits } from '../../base/limits.ts';
import { entriesOf, type Json, NOTHING } from '../../base/values.ts';
import type { ActionContext, CombatActionDef } from '../../contract/actions.ts';
import type { Actor } from '../../contract/actors.ts';
import type { Amount } from '../../contract/amounts.ts';
import type { HitResult, Marks } from '../../contract/hits.ts';
import type { CompiledAction, StatChange } from '../../rulebook/actions.ts';
import { NO_SOURCE } from '../../state/checked.ts';
import type { EntityState } from '../../state/entity-state.ts';
import { lifeOf } from '../../state/held-cast.ts';
import type { HeldEffect } from '../../state/held-effect.ts';
import { MAX, VALUE } from '../../state/stat-store.ts';
import { presentEntity, type WorldState } from '../../state/world-state.ts';
import { reduceCooldown } from '../abilities/cooldowns.ts';
import { interrupt } from '../abilities/interrupt.ts';
import { LiveHit } from '../damage/live-hit.ts';
import { land } from '../damage/pipeline.ts';
import { addEffect } from '../effects/add.ts';
import { clearEffects, removeStacks } from '../effects/remove.ts';
import { applyHeal } from '../healing/heal.ts';
import { amountOf, capped } from '../stats/amounts.ts';
import { writeStat } from '../stats/values.ts';

/** One run of a `do` list on one target. */
export class Run implements ActionContext {
  /** What it belongs to, and so the `reason` of its heals. */
  readonly reason: 'effect' | 'move' | 'ability' | 'proc';
  readonly source: Actor | null;
  readonly target: EntityState;
  readonly scale: number;
  readonly life: number;
  sourceLife: number;
  effect: HeldEffect | null = null;
  ability: string | null = null;
  rank = 1;
  hit: HitResult | null = null;
  marks: Marks = NOTHING;
  data: Json = null;
  dealt = 0;

  constructor(reason: Run['reason'], source: Actor | null, target: EntityState, scale: number) {
    this.reason = reason;
    this.source = source;
    this.target = target;
    this.scale = scale;
    this.life = target.life;
    this.sourceLife = lifeOf(source);
  }

  value(amount: Amount): number {
    return amountOf(this.target.home, amount, this.source, this.target, this.dealt);
  }

  marksFor({ marks }: CombatActionDef): Marks {
    return marks === undefined ? this.marks : this.marks === NOTHING ? marks : { ...this.marks, ...marks };
  }
}

export function runActions(world: WorldState, actions: readonly CompiledAction[], run: Run): void {
  for (let index = 0; index < actions.length; index++) if (!runAction(world, actions[index]!, run)) return;
}

/**
 * False if the rest of the list is off for this target: it avoided a hit, or is in another life. A pulse goes on
 * regardless. An error waits with the others, so that every action gets its turn.
 */
export function runAction(world: WorldState, action: CompiledAction, run: Run): boolean {
  if (run.target.life !== run.life) return false;
  const recipient = action.toSelf ? presentEntity(run.source) : run.target;
  if (recipient === null || (!recipient.alive && action.run === null)) return true;
  if (action.toSelf && recipient.life !== run.sourceLife) return true;
  try {
    if (action.gated && !passes(world, action, run)) return true;
    if (action.damage.length > 0)
      return landParts(world, action, run, recipient) || action.toSelf || run.reason === 'effect';
    if (action.def.strike !== undefined) return strike(world, action.def, run, recipient) || run.reason === 'effect';
    attemptOther(world, action, run, recipient);
  } catch (error) {
    world.calls.fail(error);
  }
  return true;
}

function passes(world: WorldState, { def, ifTarget, ifSelf }: CompiledAction, run: Run): boolean {
  const self = presentEntity(run.source);
  if (ifTarget !== null && !world.calls.ask((target) => ifTarget(target, run.source), run.target)) return false;
  if (ifSelf !== null && (self === null || !world.calls.ask(ifSelf, self))) return false;
  return def.chance === undefined || run.value(def.chance) > world.dice.roll();
}

/** It landed, and a guard did not stop all of it. */
export function gotThrough({ outcome, missed, blocked, amount, absorbed }: HitResult): boolean {
  return outcome !== 'cancelled' && !missed && !(blocked && amount + absorbed === 0);
}

function landParts(world: WorldState, { def, damage }: CompiledAction, run: Run, recipient: EntityState): boolean {
  const { life } = recipient;
  let follows: LiveHit | null = null;
  let through = false;
  for (let index = 0; index < damage.length && recipient.alive && recipient.life === life; index++) {
    const { cause, amount, details } = damage[index]!;
    const hit: LiveHit = new LiveHit(
      recipient,
      cause,
      capped(run.value(amount) * run.scale),
      run.source,
      details,
      run.marksFor(def),
    );
    if (follows !== null) hit.ownExtras().follows = follows;
    if (run.data !== null) hit.ownExtras().data = run.data;
    land(world, hit, def);
    if (recipient === run.target) run.dealt += hit.dealt;
    if (hit.missed) break;
    through ||= gotThrough(hit);
    if (hit.outcome !== 'cancelled') follows = hit;
  }
  return through;
}

function strike(world: WorldState, def: CombatActionDef, run: Run, recipient: EntityState): boolean {
  const attacker = presentEntity(run.source);
  if (attacker === null) return false;
  const options = {
    move: def.strike === true ? undefined : def.strike,
    marks: run.marksFor(def),
    data: run.data,
  };
  const boost = { multiplier: def.multiplier ?? 1, bonus: run.value(def.bonus ?? 0) * run.scale, ability: run.ability };
  const { hits, dealt } = world.calls.change(() => world.callbacks.attack(world, attacker, recipient, options, boost));
  run.dealt += dealt;
  return hits.some(gotThrough);
}

function attemptOther(world: WorldState, action: CompiledAction, run: Run, recipient: EntityState): void {
  const { def } = action;
  const { source } = run;
  world.calls.attempt(() => {
    if (action.run !== null) world.calls.nest(run.ability, () => action.run?.(run, world.api));
    else if (def.heal !== undefined) heal(world, run, recipient, run.value(def.heal) * run.scale, run.marksFor(def));
    else if (def.effect !== undefined) applyEffect(world, def, run, recipient);
    else if (def.removeEffect !== undefined)
      removeStacks(world, recipient, def.removeEffect, def.own ? source : undefined, def.stacks);
    else if (def.clearEffects !== undefined) clearEffects(world, recipient, def.clearEffects);
    else if (def.interrupt !== undefined) interrupt(world, recipient, { source, lockout: def.lockout });
    for (const [id, seconds] of entriesOf(def.reduceCooldowns)) reduceCooldown(world, recipient, id, seconds);
    for (const change of action.changes) if (recipient.alive) changeStat(world, change, run, recipient);
  });
}

function applyEffect(world: WorldState, def: CombatActionDef, run: Run, recipient: EntityState): void {
  const { seconds: given, level, data } = def;
  const seconds = given === undefined || typeof given === 'number' ? given : Math.min(run.value(given), limits.seconds);
  // A duration that works out to nothing is no effect, where a written 0 asks for one pulse.
  if (typeof given !== 'number' && seconds !== undefined && seconds <= 0) return;
  addEffect(world, recipient, def.effect!, {
    source: run.source,
    seconds,
    level,
    data,
    magnitude: run.value(def.magnitude ?? 1),
  });
}

function heal(world: WorldState, run: Run, recipient: EntityState, amount: number, marks: Marks): void {
  const { reason, source, ability } = run;
  applyHeal(world, recipient, amount, { reason, source, ability, marks, effect: run.effect?.id });
}

function changeStat(world: WorldState, { stat, amount, fraction }: StatChange, run: Run, recipient: EntityState): void {
  const step = (run.value(amount) + fraction * recipient.cell(stat, MAX)) * run.scale;
  if (stat === world.rules.health && step > 0) heal(world, run, recipient, step, run.marks);
  else {
    const blamed = { ...NO_SOURCE, attacker: run.source, effect: run.effect?.id ?? null, ability: run.ability };
    writeStat(world, recipient, stat, recipient.cell(stat, VALUE) + step, blamed);
  }
}

export function pulse(world: WorldState, effect: HeldEffect): void {
  const run = new Run('effect', effect.source, effect.target, effect.scale);
  run.effect = effect;
  runActions(world, effect.type.pulse, run);
}
