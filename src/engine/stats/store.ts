export const VALUE = 0;
export const MIN = 1;
export const MAX = 2;

/** Value, minimum and maximum of every stat, one column a stat, so that regeneration walks memory in order. */
export class StatStore {
  readonly #count: number;
  #capacity = 4;
  cells: Float64Array;

  constructor(count: number) {
    this.#count = count;
    this.cells = new Float64Array(count * this.#capacity * 3);
  }

  at(stat: number, slot: number): number {
    return (stat * this.#capacity + slot) * 3;
  }

  reserve(slot: number): void {
    if (slot < this.#capacity) return;
    const old = this.cells;
    const column = this.#capacity * 3;
    this.#capacity = Math.ceil((slot + 4) * 1.5);
    this.cells = new Float64Array(this.#count * this.#capacity * 3);
    for (let stat = 0; stat < this.#count; stat++) {
      this.cells.set(old.subarray(stat * column, (stat + 1) * column), this.at(stat, 0));
    }
  }

  row(slot: number): number[] {
    const row: number[] = [];
    for (let stat = 0; stat < this.#count; stat++) {
      const at = this.at(stat, slot);
      row.push(this.cells[at + VALUE]!, this.cells[at + MIN]!, this.cells[at + MAX]!);
    }
    return row;
  }
}
