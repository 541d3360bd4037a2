import type { Core } from '../core.ts';
import type { Body } from '../entities/body.ts';
import { Changed } from '../sync/changes.ts';
import type { Stack } from './stack.ts';

function isPlain(stack: Stack): boolean {
  return (
    stack.durability === null &&
    stack.name === null &&
    stack.data === null &&
    Object.keys(stack.enchantments).length === 0
  );
}

/** Plain items of one id share a stack. How much fits is the host's affair. */
export function give(core: Core, body: Body, stack: Stack): void {
  const same = isPlain(stack) ? body.inventory.find((other) => other.item === stack.item && isPlain(other)) : undefined;
  if (same === undefined) body.inventory = [...body.inventory, stack];
  else same.count += stack.count;
  core.touch(body, Changed.inventory);
}

/** Takes up to `count` from the given stacks of the inventory, first to last, and says how many it got. */
export function take(core: Core, body: Body, stacks: readonly Stack[], count: number): number {
  const emptied = new Set<Stack>();
  let taken = 0;
  for (const stack of stacks) {
    const part = Math.min(stack.count, count - taken);
    if (part === stack.count) emptied.add(stack);
    else stack.count -= part;
    taken += part;
  }
  if (emptied.size > 0) body.inventory = body.inventory.filter((stack) => !emptied.has(stack));
  if (taken > 0) core.touch(body, Changed.inventory);
  return taken;
}
