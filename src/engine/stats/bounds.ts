import { NONE } from '../checks.ts';
import type { Body } from '../entities/body.ts';
import { gearInUse } from '../equipment/stack.ts';
import { limits } from '../limits.ts';
import type { Modifier } from './modifier.ts';
import type { BaseBounds, LoadedStat } from './stat.ts';
import { MAX, MIN, VALUE } from './store.ts';

/** One thing that moves a bound. `id` is the other stat, the modifier's key, the item or the effect. */
export interface BoundTerm extends Modifier {
  readonly from: 'stat' | 'modifier' | 'item' | 'effect';
  readonly id: string;
}

export interface BoundExplanation {
  readonly base: number;
  readonly terms: readonly BoundTerm[];
  /** What the terms come to. `value` differs when a ceiling or the other bound held it. */
  readonly total: number;
  readonly value: number;
}

function termsOf(body: Body, stat: LoadedStat): readonly BoundTerm[] {
  const gear = gearInUse(body.equipment);
  if (stat.derivedFrom.length + body.modifiers.length + gear.length + body.effects.length === 0) return NONE;
  const terms: BoundTerm[] = [];
  for (const { bound, stat: source, factor } of stat.derivedFrom) {
    terms.push({ from: 'stat', id: source.id, bound, add: factor * body.cell(source, VALUE) });
  }
  for (const keyed of body.modifiers) {
    if (keyed.stat === stat.id) terms.push({ from: 'modifier', id: keyed.key, ...keyed.modifier });
  }
  for (const stack of gear) {
    for (const modifier of stack.type.modifiers) {
      if (modifier.stat === stat.id) terms.push(term('item', stack.item, modifier, 1));
    }
  }
  for (const effect of body.effects) {
    for (const modifier of effect.type.modifiers) {
      if (modifier.stat === stat.id) terms.push(term('effect', effect.id, modifier, effect.level));
    }
  }
  return terms;
}

function term(
  from: BoundTerm['from'],
  id: string,
  { bound = 'max', add, percent, multiply }: Modifier,
  level: number,
): BoundTerm {
  return {
    from,
    id,
    bound,
    ...(add !== undefined && { add: add * level }),
    ...(percent !== undefined && { percent: percent * level }),
    ...(multiply !== undefined && { multiply: withinLimits(multiply ** level) }),
  };
}

function total(base: number, terms: readonly BoundTerm[], bound: 'min' | 'max', sumMultipliers: boolean): number {
  let sum = base;
  let percents = 100;
  let factor: number | undefined;
  for (const { bound: moved, add = 0, percent = 0, multiply } of terms) {
    if (moved !== bound) continue;
    sum += add;
    percents += percent;
    if (multiply === undefined) continue;
    factor = factor === undefined ? multiply : withinLimits(sumMultipliers ? factor + multiply : factor * multiply);
  }
  return withinLimits((percents === 100 ? sum : (sum * percents) / 100) * (factor ?? 1));
}

function withinLimits(value: number): number {
  return Math.max(-limits.stat, Math.min(limits.stat, value)) + 0;
}

export function boundsOf(body: Body, stat: LoadedStat): BaseBounds {
  const { health, sumsMultipliers } = body.core.book;
  const own = body.bases?.get(stat);
  const terms = termsOf(body, stat);
  const min = total(own?.min ?? stat.min, terms, 'min', sumsMultipliers);
  const max = Math.min(total(own?.max ?? stat.max, terms, 'max', sumsMultipliers), stat.def.ceiling ?? Infinity);
  // Health keeps room to be alive in, or a respawn would die at once.
  return { min, max: Math.max(max, stat === health ? min + 1 : min) };
}

export function explainBound(body: Body, stat: LoadedStat, bound: 'min' | 'max'): BoundExplanation {
  const base = body.bases?.get(stat)?.[bound] ?? stat[bound];
  const terms = termsOf(body, stat).filter((each) => each.bound === bound);
  const value = body.cell(stat, bound === 'min' ? MIN : MAX);
  return { base, terms, total: total(base, terms, bound, body.core.book.sumsMultipliers), value };
}
