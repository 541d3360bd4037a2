import { ScatheError, show } from '../../base/errors.ts';
import { limits } from '../../base/limits.ts';
import { withinLimits } from '../../base/numbers.ts';
import { wholeTicks } from '../../base/ticks.ts';
import { holds, type Json } from '../../base/values.ts';
import type { Actor } from '../../contract/actors.ts';
import type { Application, EffectOptions, EffectOutcome, EffectStep } from '../../contract/effects.ts';
import type { CompiledEffect } from '../../rulebook/effects.ts';
import { areAllies } from '../../state/actor-record.ts';
import type { Checked } from '../../state/checked.ts';
import type { EntityState } from '../../state/entity-state.ts';
import type { Dose } from '../../state/held-effect.ts';
import type { WorldState } from '../../state/world-state.ts';
import { enterCombat } from '../death/credit.ts';
import { amountOf } from '../stats/amounts.ts';

/** An effect on its way to an entity, through immunities and the effect steps. */
export class Applying implements Application {
  #cancelled = false;
  readonly id: string;
  readonly type: CompiledEffect;
  readonly target: EntityState;
  readonly source: Actor | null;
  readonly data: Json;
  seconds: number;
  level: number;
  magnitude: number;

  constructor(target: EntityState, type: CompiledEffect, options: Checked<EffectOptions>) {
    const { unknown, seconds } = type.def;
    if (unknown !== undefined)
      throw new ScatheError(`the effect ${show(type.id)} cannot be used: ${unknown}`, ['effect']);
    this.id = type.id;
    this.type = type;
    this.target = target;
    this.source = options.source ?? null;
    this.data = (options.data ?? null) as Json;
    this.seconds = options.seconds ?? seconds ?? Infinity;
    this.level = options.level ?? 1;
    this.magnitude = amountOf(target.home, options.magnitude ?? 1, this.source, target);
  }

  cancel(): void {
    this.#cancelled = true;
  }

  random(): number {
    const { calls, dice } = this.target.home;
    if (!calls.reading) throw new ScatheError('effect.random belongs in an effect step\'s "filter"');
    return dice.roll();
  }

  /** What it comes to, or why it does not land. */
  dose(world: WorldState): Dose | EffectOutcome {
    const { target, type, source } = this;
    if (!target.alive) return 'dead';
    if (isImmune(target, type)) return 'immune';
    if (type.holds !== null && !world.calls.ask(type.holds, target)) return 'ignored';
    if (world.rules.effectSteps.length > 0 && !this.#filter(world)) return 'immune';
    const { level, magnitude, data, seconds } = this;
    const { absorb } = type.def;
    const size = absorb === undefined ? 0 : withinLimits(amountOf(world, absorb, source, target) * level * magnitude);
    // Shields come after a hit is rounded, so a fraction in one would reach health.
    const absorbLeft = world.rules.round?.(size) ?? size;
    if (absorb !== undefined && absorbLeft <= 0) return 'ignored';
    return {
      level,
      magnitude,
      data,
      source,
      absorbLeft,
      endsAt: world.tick + wholeTicks(seconds, world.rules.tickRate),
    };
  }

  /** Once it has landed. */
  commit(world: WorldState): void {
    const { type, target, source } = this;
    world.warn(type.def.caveat);
    if (type.harmful && source !== null && !areAllies(source, target)) enterCombat(world, target, source);
    for (const step of world.rules.effectSteps) {
      if (step.commit !== undefined && this.#concerns(step)) world.calls.apply(() => step.commit!(this, world.api));
    }
  }

  #concerns({ tag }: EffectStep): boolean {
    return tag === undefined || this.target.hasTag(tag);
  }

  #filter(world: WorldState): boolean {
    const instant = this.seconds === 0;
    const place = world.dice.place();
    world.calls.startReading();
    try {
      for (const step of world.rules.effectSteps) {
        if (step.filter === undefined || !this.#concerns(step)) continue;
        step.filter(this, world.api);
        this.#holdInRange(step.name);
        if (this.#cancelled || (this.seconds === 0 && !instant)) return false;
      }
      return true;
    } catch (error) {
      world.dice.goBackTo(place);
      throw error;
    } finally {
      world.calls.stopReading();
    }
  }

  #holdInRange(step: string): void {
    for (const field of ['seconds', 'level', 'magnitude'] as const) {
      if (typeof this[field] === 'number' && !Number.isNaN(this[field])) continue;
      throw new ScatheError(`the step ${show(step)} set the ${field} to ${show(this[field])}`);
    }
    if (this.seconds !== Infinity) this.seconds = Math.max(0, Math.min(this.seconds, limits.seconds));
    this.level = Math.max(1, Math.min(Math.round(this.level), limits.level));
    this.magnitude = withinLimits(this.magnitude);
  }
}

function isImmune(entity: EntityState, { keptOffBy, immunityTags }: CompiledEffect): boolean {
  return keptOffBy.some((id) => entity.effectLevel(id) > 0) || entity.tags.some((tag) => holds(immunityTags, tag));
}
