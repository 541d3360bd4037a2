import { MAX, MIN, VALUE } from '../../base/cells.ts';
import { withinLimits } from '../../base/numbers.ts';
import type { BoundExplanation, BoundTerm } from '../../contract/stats.ts';
import { sceneOf } from '../../rulebook/formulas/scene.ts';
import type { CompiledStat } from '../../rulebook/stats.ts';
import type { EntityState } from '../../state/entity-state.ts';
import { scaled, Totals } from '../../state/modifiers.ts';
import { workedOut } from './modify.ts';

type Bound = 'min' | 'max';

/** What the entity was given, or else what its species has, or else the stat's own. */
function baseOf(entity: EntityState, stat: CompiledStat, bound: Bound): number {
  const base = entity.bases?.get(stat)?.[bound] ?? entity.speciesType?.bases.get(stat)?.[bound] ?? stat.bases[bound];
  return typeof base === 'number' ? base : base.get(sceneOf(entity));
}

function workedTerms(entity: EntityState, stat: CompiledStat, bound: Bound): BoundTerm[] {
  return entity.granted.statModifiers(stat.id).flatMap((held) => {
    const modifier = held.part.bound === bound ? workedOut(held, sceneOf(entity)) : null;
    return modifier === null ? [] : { from: held.own.kind, id: held.own.id, bound, ...modifier };
  });
}

function totalOf(entity: EntityState, stat: CompiledStat, bound: Bound): number {
  const base = baseOf(entity, stat, bound);
  const { outfit, effectList } = entity;
  const keyed = entity.keyed?.totalsOf(stat.id, bound);
  if (keyed === undefined && stat.derivedFrom.length + outfit.length + effectList.all.length === 0) return base;
  const { sumsMultipliers } = entity.home.rules;
  const totals = new Totals(sumsMultipliers);
  totals.add = base;
  for (const from of stat.derivedFrom)
    if (from.bound === bound) totals.add += withinLimits(from.factor * entity.cell(from.stat, VALUE));
  if (keyed) totals.includeTotals(keyed);
  for (const { grants, scale } of outfit) totals.includeGranted(grants.modifiers, scale, stat.id, bound);
  if (effectList.all.length > 0) totals.includeTotals(effectList.totalsOf(stat.id, bound, sumsMultipliers));
  if (stat.worked) for (const term of workedTerms(entity, stat, bound)) totals.include(term);
  return totals.result;
}

export function boundsOf(entity: EntityState, stat: CompiledStat): Record<Bound, number> {
  let min = totalOf(entity, stat, 'min');
  let max = Math.min(totalOf(entity, stat, 'max'), stat.def.ceiling ?? Infinity);
  if (stat.round !== null) [min, max] = [stat.round(min), stat.round(max)];
  // Health keeps room to be alive in, or a respawn would die at once.
  return {
    min,
    max: Math.max(max, stat === entity.home.rules.health ? min + Math.max(1, Math.abs(min) * 1e-15) : min),
  };
}

export function explanationOf(entity: EntityState, stat: CompiledStat, bound: Bound): BoundExplanation {
  const terms: BoundTerm[] = [];
  for (const from of stat.derivedFrom) {
    terms.push({ from: 'stat', id: from.stat.id, bound: from.bound, add: from.factor * entity.cell(from.stat, VALUE) });
  }
  for (const [id, modifier] of entity.keyed?.of(stat.id) ?? []) terms.push({ from: 'modifier', id, ...modifier });
  for (const { kind, id, grants, scale } of entity.attachments) {
    for (const modifier of grants.modifiers) {
      if (modifier.stat === stat.id)
        terms.push({ from: kind, id, bound: modifier.bound ?? 'max', ...scaled(modifier, scale) });
    }
  }
  return {
    base: baseOf(entity, stat, bound),
    terms: [...terms.filter((term) => term.bound === bound), ...workedTerms(entity, stat, bound)],
    total: totalOf(entity, stat, bound),
    value: entity.cell(stat, bound === 'min' ? MIN : MAX),
  };
}
