import type { Stack } from './stack.ts';

/** Adding and removing a stack take constant time. The list that users see is made when they ask. */
export class Inventory {
  private readonly stacks = new Set<Stack>();
  /** For each item, the stack that more of it joins. */
  private readonly plain = new Map<string, Stack>();
  #list: readonly Stack[] | null = null;

  constructor(stacks: Iterable<Stack> = []) {
    for (const stack of stacks) this.add(stack);
  }

  get list(): readonly Stack[] {
    this.#list ??= Object.freeze([...this.stacks]);
    return this.#list;
  }

  has(stack: Stack): boolean {
    return this.stacks.has(stack);
  }

  plainStack(item: string): Stack | undefined {
    return this.plain.get(item);
  }

  add(stack: Stack): void {
    this.stacks.add(stack);
    this.#list = null;
    if (stack.plain && !this.plain.has(stack.item)) this.plain.set(stack.item, stack);
  }

  remove(stack: Stack): void {
    this.stacks.delete(stack);
    this.#list = null;
    if (this.plain.get(stack.item) !== stack) return;
    this.plain.delete(stack.item);
    // A spawn may have been given two.
    for (const other of this.stacks) {
      if (other.item !== stack.item || !other.plain) continue;
      this.plain.set(other.item, other);
      return;
    }
  }

  clone(): Inventory {
    return new Inventory(this.stacks);
  }
}

export type ReadonlyInventory = Readonly<Pick<Inventory, 'list' | 'has' | 'plainStack' | 'clone'>>;

export const NO_INVENTORY: ReadonlyInventory = new Inventory();
