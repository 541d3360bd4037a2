import { type FieldPath, invalid, ScatheError, show } from '../../base/errors.ts';
import { limits } from '../../base/limits.ts';
import { entriesOf, type Json, NONE, NOTHING } from '../../base/values.ts';
import type { ItemSpec } from '../../contract/stacks.ts';
import type { ById } from '../../contract/vocabulary.ts';
import type { CompiledRules } from '../../rulebook/compile.ts';
import type { CompiledGrants } from '../../rulebook/grants.ts';
import { NO_GRANTS } from '../../rulebook/grants.ts';
import type { CompiledItem } from '../../rulebook/items.ts';
import { compileRolled } from '../../rulebook/modifiers.ts';
import type { StackParts } from '../../state/stack.ts';
import { type Gear, Stack } from '../../state/stack.ts';
import type { WorldState } from '../../state/world-state.ts';

/** Undefined for a list or a table with nothing in it, so that such a stack still counts as plain. */
function frozen<Parts extends object>(parts: Parts | undefined): Parts | undefined {
  if (parts === undefined || Object.keys(parts).length === 0) return undefined;
  for (const part of Object.values(parts)) if (typeof part === 'object') frozen(part);
  return Object.freeze(parts);
}

function rolledGrants(
  world: WorldState,
  id: string,
  { modifiers, resistances }: StackParts,
  path: FieldPath,
): CompiledGrants | null {
  if (modifiers === undefined && resistances === undefined) return null;
  const rolled = compileRolled(modifiers ?? NONE, [...path, 'modifiers'], world.rules.scope);
  if (rolled.otherModifiers.length > 0) world.hasRolledModifiers = true;
  return { ...NO_GRANTS, id, ...rolled, resistances: resistances ?? null };
}

/** From a spec whose shape has been checked. */
export function createStack(world: WorldState, spec: ItemSpec, path: FieldPath): Stack {
  const { rules } = world;
  const given = typeof spec === 'string' ? { item: spec } : spec;
  const type = rules.items.get(given.item);
  const { initial } = type.def;
  const enchantments = initial?.enchantments ? { ...initial.enchantments, ...given.enchantments } : given.enchantments;
  const durability = type.durability === null ? null : (given.durability ?? initial?.durability ?? type.durability);
  if (durability! > type.durability!) throw invalid([...path, 'durability'], `${type.durability} or less`, durability);
  for (const [id, level] of entriesOf(enchantments)) {
    const { maxLevel = limits.level } = rules.enchantments.get(id).def;
    if (level <= maxLevel) continue;
    throw new ScatheError(`${show(id)} goes up to level ${maxLevel}, not ${level}`, [...path, 'enchantments', id]);
  }
  const parts = {
    count: given.count ?? 1,
    durability,
    enchantments: frozen(enchantments) ?? NOTHING,
    modifiers: frozen(given.modifiers),
    resistances: frozen(given.resistances),
    name: given.name ?? initial?.name ?? null,
    data: (given.data ?? null) as Json,
  };
  const stack = new Stack(type, parts, rolledGrants(world, type.id, parts, path), world.history.stamp);
  for (const check of rules.checks) {
    const problem = check.stack?.(stack);
    if (problem !== undefined) throw new ScatheError(problem, path);
  }
  return stack;
}

export function fitsSlot(rules: CompiledRules, type: CompiledItem, slot: string): boolean {
  return type.slots.includes(slot) || rules.slots.get(slot)?.holdsAnything === true;
}

export function requireFit(rules: CompiledRules, stack: Stack, slot: string, path: FieldPath): Stack {
  if (fitsSlot(rules, stack.type, slot)) return stack;
  const { slots } = stack.type;
  const place = slots.length === 0 ? 'no slot' : `the ${slots.join(' or ')} slot`;
  throw new ScatheError(`${show(stack.item)} goes in ${place}, not ${slot}`, path);
}

export function createGear(world: WorldState, given: ById<string, ItemSpec | null>, path: FieldPath): Gear {
  const gear: Record<string, Stack | null> = { ...world.rules.bare };
  for (const [slot, spec] of entriesOf(given)) {
    const at = [...path, slot];
    if (spec !== null) gear[slot] = requireFit(world.rules, createStack(world, spec, at), slot, at);
  }
  return gear as Gear;
}

/** The item behind a hit. A stack that an entity holds stays itself, so that a step can tell it from a copy. */
export function weaponOf(world: WorldState, spec: ItemSpec | null | undefined): Stack | null {
  if (spec === undefined || spec === null) return null;
  return spec instanceof Stack ? spec : createStack(world, spec, ['weapon']);
}
