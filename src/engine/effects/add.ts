import { checkDuration, checkWhole } from '../checks.ts';
import type { Core } from '../core.ts';
import type { ActorRef } from '../entities/actor.ts';
import type { Body } from '../entities/body.ts';
import { actorOf } from '../entities/look-up.ts';
import { ScatheError, show } from '../errors.ts';
import { limits } from '../limits.ts';
import { wholeTicks } from '../time/ticks.ts';
import { checkOverlap, type LoadedEffect, type Overlap } from './effect.ts';
import { HeldEffect } from './held-effect.ts';
import { pulse } from './pulses.ts';
import { rivals, setEffects } from './remove.ts';

export interface EffectOptions {
  /** Defaults to the effect's own. Infinity lasts until removed. */
  seconds?: number;
  level?: number;
  /** Gets the credit for its pulses, even after leaving. */
  source?: ActorRef | null;
  /** Defaults to the effect's own. */
  overlap?: Overlap;
}

/** `ignored` by its overlap rule, a failed `while` or the limit on effects; `immune` by another effect or a tag. */
export type EffectOutcome = 'added' | 'refreshed' | 'ignored' | 'immune' | 'dead';

export function addEffect(core: Core, body: Body, type: LoadedEffect, options: EffectOptions): EffectOutcome {
  const { def } = type;
  if (def.unknown !== undefined)
    throw new ScatheError(`the effect ${show(type.id)} cannot be used: ${def.unknown}`, ['effect']);
  const ticks = wholeTicks(checkDuration(options.seconds ?? def.seconds ?? Infinity, ['seconds']), core.book.tickRate);
  const level = checkWhole(options.level ?? 1, ['level'], 1, limits.level);
  const overlap = checkOverlap(options.overlap ?? def.overlap ?? 'overwrite', ['overlap']);
  const source = actorOf(core, options.source, 'source');
  if (!body.alive) return 'dead';
  if (isImmune(body, type)) return 'immune';
  if (type.holds !== null && !core.calls.ask(type.holds, body)) return 'ignored';

  const fresh = new HeldEffect(type, body, core.effectSerial++, level, source, core.tick + ticks);
  fresh.yields = overlap === 'strongest';
  const outcome = ticks === 0 ? 'added' : overlapWith(core, body, fresh, overlap);
  if (outcome === 'ignored') return outcome;
  core.warn(def.caveat);
  if (
    (ticks === 0 || type.periods.length === 0) &&
    (def.pulse !== undefined || def.onPulse !== undefined) &&
    !fresh.waiting
  ) {
    const { life } = body;
    core.calls.later(() => {
      if (body.life === life) core.calls.change(() => pulse(core, fresh));
    });
  }
  return outcome;
}

/** An entity is also immune for good by a tag such as `immune:poison`, naming an effect or one of its tags. */
function isImmune(body: Body, type: LoadedEffect): boolean {
  const matches = (word: string): boolean => word === type.id || type.tags.has(word);
  return (
    body.effects.some((effect) => effect.type.def.immuneTo?.some(matches)) ||
    body.tags.some((tag) => tag.startsWith('immune:') && matches(tag.slice('immune:'.length)))
  );
}

function overlapWith(core: Core, body: Body, fresh: HeldEffect, overlap: Overlap): EffectOutcome {
  const held = body.heldEffects.filter((other) => rivals(other, fresh));
  const current = held.find((other) => !other.waiting);
  if (current === undefined) return hold(core, body, fresh, []);
  switch (overlap) {
    case 'ignore':
      return 'ignored';
    case 'overwrite':
      return refresh(core, current, fresh);
    case 'extend':
      fresh.endsAt = current.endsAt + fresh.endsAt - core.tick;
      fresh.level = Math.max(fresh.level, current.level);
      fresh.source ??= current.source;
      return refresh(core, current, fresh);
    case 'stack': {
      if (held.length < (fresh.type.def.maxStacks ?? Infinity)) return hold(core, body, fresh, []);
      const endingFirst = held.reduce((first, other) => (other.endsAt < first.endsAt ? other : first));
      return refresh(core, endingFirst, fresh);
    }
    case 'upgrade':
      return fresh.level < current.level || covers(current, fresh) ? 'ignored' : refresh(core, current, fresh);
    case 'strongest': {
      if (held.some((other) => covers(other, fresh))) return 'ignored';
      for (const other of held) other.yields = true;
      const equal = held.find((other) => other.level === fresh.level);
      if (equal !== undefined) return refresh(core, equal, fresh);
      const outdone = held.filter((other) => covers(fresh, other));
      return hold(core, body, fresh, outdone);
    }
  }
}

/** At least as strong for at least as long. */
function covers(effect: HeldEffect, other: HeldEffect): boolean {
  return effect.level >= other.level && effect.endsAt >= other.endsAt;
}

function hold(core: Core, body: Body, fresh: HeldEffect, replaced: readonly HeldEffect[]): EffectOutcome {
  if (body.heldEffects.length >= limits.effects) return 'ignored';
  fresh.restartPulse(core.tick);
  fresh.schedule(core);
  core.events.post('effectStart', { target: body, effect: fresh, reason: 'added' });
  setEffects(core, body, [...body.heldEffects, fresh], fresh, replaced, 'replaced');
  return 'added';
}

function refresh(core: Core, held: HeldEffect, fresh: HeldEffect): EffectOutcome {
  const newPace = held.period !== fresh.period;
  held.level = fresh.level;
  held.source = fresh.source;
  held.endsAt = fresh.endsAt;
  if (newPace || held.type.countsDown || held.type.def.refreshResetsPulse) held.restartPulse(core.tick);
  held.schedule(core);
  core.events.post('effectStart', { target: held.target, effect: held, reason: 'refreshed' });
  setEffects(core, held.target, held.target.heldEffects, held, [], 'replaced');
  return 'refreshed';
}
