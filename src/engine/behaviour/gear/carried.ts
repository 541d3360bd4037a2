import { ScatheError, show } from '../../base/errors.ts';
import { limits } from '../../base/limits.ts';
import type { StackRef } from '../../contract/stacks.ts';
import { Changed } from '../../state/change-log.ts';
import type { EntityState } from '../../state/entity-state.ts';
import type { Stack } from '../../state/stack.ts';
import type { WorldState } from '../../state/world-state.ts';

/** Plain items of one id share a stack. How much fits is the host's affair. */
export function addToInventory(world: WorldState, entity: EntityState, stack: Stack): void {
  const same = stack.plain ? entity.bag.plainStack(stack.item) : undefined;
  if (same === undefined) entity.ownInventory().add(stack);
  else if (same.count + stack.count <= limits.count) entity.changeStack(same, same.count + stack.count, null);
  else throw new ScatheError(`a stack holds at most ${limits.count} of ${show(stack.item)}`, ['item', 'count']);
  world.touch(entity, Changed.inventory);
}

/** Takes up to `count` from one stack of the inventory, and says how many it got. */
export function takeFrom(world: WorldState, entity: EntityState, stack: Stack, count: number): number {
  if (count === 0) return 0;
  const taken = Math.min(count, stack.count);
  if (taken === stack.count) entity.ownInventory().remove(stack);
  else entity.changeStack(stack, stack.count - taken, stack.durability);
  world.touch(entity, Changed.inventory);
  return taken;
}

export function carriedStack(entity: EntityState, ref: StackRef, role: string): Stack {
  const stack = typeof ref === 'number' ? entity.inventory[ref] : (ref as Stack);
  if (stack !== undefined && entity.bag.has(stack)) return stack;
  const which = typeof ref === 'number' ? `no stack at index ${ref}` : 'no such stack';
  throw new ScatheError(`the inventory of ${show(entity.id)} has ${which}`, [role]);
}
