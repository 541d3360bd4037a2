import type { Core } from '../core.ts';
import type { Body } from '../entities/body.ts';
import { DUST, updateBoundsOf } from '../stats/values.ts';
import { Changed } from '../sync/changes.ts';
import type { Slot } from './item.ts';
import { type Stack, stackIn } from './stack.ts';

export function equip(core: Core, body: Body, slot: Slot, stack: Stack | null): Stack | null {
  const previous = body.equipment[slot];
  if (previous === stack) return previous;
  body.equipment = { ...body.equipment, [slot]: stack };
  body.knownLoadout = null;
  core.touch(body, Changed.equipment);
  core.events.post('equip', { target: body, slot, stack, previous });
  warnAboutGear(core, stack);
  updateBoundsOf(core, body, [...(previous?.type.modifiers ?? []), ...(stack?.type.modifiers ?? [])]);
  return previous;
}

export function warnAboutGear(core: Core, stack: Stack | null): void {
  core.warn(stack?.type.def.caveat);
}

/** A negative amount repairs. An item breaks when nothing is left. */
export function wear(core: Core, body: Body, slot: Slot, amount: number): void {
  const stack = stackIn(body.equipment, slot);
  if (stack === null || stack.durability === null) return;
  const wasBroken = stack.broken;
  const left = stack.durability - amount;
  stack.durability = left <= DUST ? 0 : amount >= 0 ? left : Math.min(left, stack.type.durability!);
  core.changes?.mark(body, Changed.equipment);
  if (wasBroken || left <= DUST) settleBreak(core, body, slot, wasBroken, amount);
}

function settleBreak(core: Core, body: Body, slot: Slot, wasBroken: boolean, amount: number): void {
  const stack = body.equipment[slot]!;
  if (wasBroken !== stack.broken) {
    body.knownLoadout = null;
    core.touch(body, Changed.equipment);
  }
  if (!stack.broken || amount <= 0 || (wasBroken && core.book.keepsBrokenItems)) return;
  core.events.post('itemBroken', { target: body, slot, stack: stack.copy(1) });
  if (core.book.keepsBrokenItems) return;
  if (stack.count > 1) stack.durability = stack.type.durability;
  body.knownLoadout = null;
  consume(core, body, slot, 1);
}

/** Takes up to `count` out of a slot, and says how many there were to take. */
export function consume(core: Core, body: Body, slot: Slot, count: number): number {
  const stack = body.equipment[slot];
  if (stack === null) return 0;
  if (count >= stack.count) return equip(core, body, slot, null)!.count;
  stack.count -= count;
  core.touch(body, Changed.equipment);
  return count;
}
