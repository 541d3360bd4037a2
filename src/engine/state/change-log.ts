export const Changed = {
  nothing: 0,
  spawned: 1,
  effects: 2,
  life: 4,
  equipment: 8,
  inventory: 16,
  state: 32,
  identity: 64,
  abilities: 128,
  traits: 256,
  turn: 512,
  /** Every part of an entity that clients already know. */
  everything: 2 ** 30 - 2,
} as const;

/** Stats share the remaining bits, so with very many a change may also send a neighbour. */
export function statChanged(index: number): number {
  return 1024 << (index % 20);
}

/** The row is in the list, even if its entity has since gone. */
const LISTED = 2 ** 30;

/** What has changed since clients were last told, by row. */
export class ChangeLog {
  #flags = new Int32Array(16);
  #rows: number[] = [];
  #removed: string[] = [];

  mark(row: number, changed: number): void {
    if (changed === Changed.nothing) return;
    if (row >= this.#flags.length) this.#grow(row);
    const before = this.#flags[row]!;
    if (before === 0) this.#rows.push(row);
    this.#flags[row] = before | changed | LISTED;
  }

  remove(row: number, id: string): void {
    const flags = this.#flags[row] ?? 0;
    if ((flags & Changed.spawned) === 0) this.#removed.push(id);
    if (flags !== 0) this.#flags[row] = LISTED;
  }

  drain<Change>(describe: (row: number, changed: number) => Change): { removed: string[]; changed: Change[] } {
    const drained = { removed: this.#removed, changed: [] as Change[] };
    for (const row of this.#rows) {
      if (this.#flags[row] !== LISTED) drained.changed.push(describe(row, this.#flags[row]!));
      this.#flags[row] = 0;
    }
    this.#rows = [];
    this.#removed = [];
    return drained;
  }

  #grow(row: number): void {
    const flags = new Int32Array(row * 2);
    flags.set(this.#flags);
    this.#flags = flags;
  }
}
