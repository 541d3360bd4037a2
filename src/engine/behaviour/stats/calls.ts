import { VALUE } from '../../base/cells.ts';
import { ScatheError, show } from '../../base/errors.ts';
import type { BoundExplanation, Modifier, StatReading } from '../../contract/stats.ts';
import { NO_SUBJECT } from '../../rulebook/narrowing.ts';
import type { CompiledStat } from '../../rulebook/stats.ts';
import { checkTraitLevel } from '../../rulebook/traits.ts';
import { Changed } from '../../state/change-log.ts';
import type { EntityState } from '../../state/entity-state.ts';
import type { WorldState } from '../../state/world-state.ts';
import { refit } from '../gear/worn.ts';
import { explanationOf } from './bounds.ts';
import type { Modifying } from './modify.ts';
import { modified } from './modify.ts';
import { readStat, resetValue, updateBounds, writeStat } from './values.ts';

export { explainRegeneration } from './regeneration.ts';

/** A write by a caller must not vanish without a word. */
function writable(world: WorldState, id: string): CompiledStat {
  const stat = world.rules.stats.get(id);
  if (!stat.alwaysFull) return stat;
  throw new ScatheError(`${show(id)} always equals its maximum. Change it with putModifier.`, ['stat']);
}

export function stat(world: WorldState, entity: EntityState, id: string): StatReading {
  return readStat(entity, world.rules.stats.get(id));
}

export function setStat(
  world: WorldState,
  entity: EntityState,
  id: string,
  value: number | 'min' | 'max' | 'reset',
): number {
  const stat = writable(world, id);
  if (typeof value === 'number') return writeStat(world, entity, stat, value);
  const reading = readStat(entity, stat);
  return writeStat(world, entity, stat, value === 'reset' ? resetValue(stat, reading.max) : reading[value]);
}

export function addStat(world: WorldState, entity: EntityState, id: string, amount: number): number {
  const stat = writable(world, id);
  return writeStat(world, entity, stat, entity.cell(stat, VALUE) + amount);
}

export function putModifier(world: WorldState, entity: EntityState, id: string, key: string, modifier: Modifier): void {
  entity.ownModifiers().put(id, key, modifier);
  updateBounds(world, entity, world.rules.stats.get(id));
}

export function getModifier(_world: WorldState, entity: EntityState, id: string, key: string): Modifier | undefined {
  return entity.keyed?.of(id)?.get(key);
}

export function removeModifier(world: WorldState, entity: EntityState, id: string, key: string): boolean {
  if (getModifier(world, entity, id, key) === undefined) return false;
  entity.ownModifiers().remove(id, key);
  updateBounds(world, entity, world.rules.stats.get(id));
  return true;
}

export function explainBound(
  world: WorldState,
  entity: EntityState,
  id: string,
  bound: 'min' | 'max' = 'max',
): BoundExplanation {
  return explanationOf(entity, world.rules.stats.get(id), bound);
}

export function setTrait(world: WorldState, entity: EntityState, id: string, level: number = 1): void {
  checkTraitLevel(world.rules.traits.get(id), level, ['level']);
  if (level === (entity.traitLevels.get(id) ?? 0)) return;
  const levels = new Map(entity.traitLevels).set(id, level);
  if (level === 0) levels.delete(id);
  else world.warn(world.rules.traits.get(id).def.caveat);
  refit(world, entity, () => entity.setTraits(levels), Changed.traits);
}

export function modifiedThreat(world: WorldState, entity: EntityState, amount: number, behind?: Modifying): number {
  if (!world.modifies) return amount;
  return modified(world, entity, 'threat', amount, behind ?? { ...NO_SUBJECT, doer: entity, target: null });
}
