import { checkNumber, checkWhole } from '../checks.ts';
import type { Core } from '../core.ts';
import type { Body } from '../entities/body.ts';
import { consume, wear } from '../equipment/gear.ts';
import { take } from '../equipment/inventory.ts';
import { type ItemStack, SLOTS } from '../equipment/item.ts';
import { BARE, type Stack } from '../equipment/stack.ts';
import { ScatheError } from '../errors.ts';
import { Changed } from '../sync/changes.ts';
import type { Death } from './death.ts';

export function carriedBy(body: Body): readonly Stack[] {
  return body.equipment === BARE
    ? body.inventory
    : [...SLOTS.flatMap((slot) => body.equipment[slot] ?? []), ...body.inventory];
}

/** What the death steps have asked to drop and to wear. Nothing moves until `settle`. */
export class ItemLoss {
  readonly #body: Body;
  readonly #carried: ReadonlySet<ItemStack>;
  readonly #drops = new Map<Stack, number>();
  readonly #wear = new Map<Stack, number>();

  constructor(body: Body) {
    this.#body = body;
    this.#carried = new Set(carriedBy(body));
  }

  get planned(): Stack[] {
    return Array.from(this.#drops, ([stack, count]) => stack.copy(Math.min(count, stack.count)));
  }

  drop(stack: ItemStack, count: number): void {
    if (checkWhole(count, ['count'], 0) > 0) this.#add(this.#drops, stack, count);
  }

  wear(stack: ItemStack, amount: number): void {
    this.#add(this.#wear, stack, checkNumber(amount, ['amount'], 0));
  }

  settle(core: Core): Pick<Death, 'drops' | 'worn'> {
    const body = this.#body;
    const carried = new Set(carriedBy(body));
    const slotOf = (stack: Stack) => SLOTS.find((slot) => body.equipment[slot] === stack);
    const worn: Death['worn'][number][] = [];
    for (const [stack, amount] of this.#wear) {
      const lost = Math.min(amount, (stack.durability ?? 0) - (core.book.keepsBrokenItems ? 0 : 1));
      if (lost <= 0 || !carried.has(stack)) continue;
      const slot = slotOf(stack);
      if (slot === undefined) stack.durability! -= lost;
      else wear(core, body, slot, lost);
      core.touch(body, Changed.inventory);
      worn.push({ item: stack.item, lost });
    }
    const drops: Stack[] = [];
    const whole: Stack[] = [];
    for (const [stack, count] of this.#drops) {
      if (!carried.has(stack)) continue;
      const slot = slotOf(stack);
      drops.push(stack.copy(Math.min(count, stack.count)));
      if (slot !== undefined) consume(core, body, slot, count);
      else if (count < stack.count) take(core, body, [stack], count);
      else whole.push(stack);
    }
    // Together, since taking a whole stack copies the inventory.
    take(core, body, whole, Infinity);
    return { drops, worn };
  }

  #add(amounts: Map<Stack, number>, stack: ItemStack, amount: number): void {
    if (!this.#carried.has(stack) && !carriedBy(this.#body).includes(stack as Stack)) {
      throw new ScatheError(
        'only a stack from death.carried can be dropped or worn. For a new item, use death.addLoot.',
      );
    }
    amounts.set(stack as Stack, (amounts.get(stack as Stack) ?? 0) + amount);
  }
}
