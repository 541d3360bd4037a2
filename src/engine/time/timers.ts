export interface Timed {
  /** Orders those due on one tick. */
  readonly serial: number;
  dueTick: number;
  dueIndex: number;
}

/** Who is due on which tick. Setting and clearing take constant time. */
export class Timers<Entry extends Timed> {
  readonly #due = new Map<number, Entry[]>();

  set(entry: Entry, tick: number): void {
    this.clear(entry);
    if (tick === Infinity) return;
    const entries = this.#due.get(tick);
    entry.dueTick = tick;
    entry.dueIndex = entries === undefined ? 0 : entries.length;
    if (entries === undefined) this.#due.set(tick, [entry]);
    else entries.push(entry);
  }

  clear(entry: Entry): void {
    if (entry.dueIndex < 0) return;
    const entries = this.#due.get(entry.dueTick)!;
    const last = entries.pop()!;
    if (last !== entry) {
      entries[entry.dueIndex] = last;
      last.dueIndex = entry.dueIndex;
    }
    if (entries.length === 0) this.#due.delete(entry.dueTick);
    entry.dueIndex = -1;
  }

  /** Removes and returns those due on this tick, oldest first. */
  take(tick: number): Entry[] | undefined {
    const entries = this.#due.get(tick);
    if (entries === undefined) return undefined;
    this.#due.delete(tick);
    let sorted = true;
    let previous = -1;
    for (const entry of entries) {
      entry.dueIndex = -1;
      if (entry.serial < previous) sorted = false;
      previous = entry.serial;
    }
    return sorted ? entries : entries.sort((a, b) => a.serial - b.serial);
  }
}
