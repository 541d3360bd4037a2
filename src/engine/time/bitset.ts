const EMPTY = new Int32Array(0);

/** A set of entity slots that is walked in slot order, so the order never depends on how the set came about. */
export class Bitset {
  words: Int32Array = EMPTY;
  size = 0;

  has(slot: number): boolean {
    const word = slot >>> 5;
    return word < this.words.length && (this.words[word]! & (1 << slot)) !== 0;
  }

  add(slot: number): void {
    if (this.has(slot)) return;
    const word = slot >>> 5;
    if (word >= this.words.length) {
      const grown = new Int32Array(word * 2 + 1);
      grown.set(this.words);
      this.words = grown;
    }
    this.words[word]! |= 1 << slot;
    this.size++;
  }

  delete(slot: number): void {
    if (!this.has(slot)) return;
    this.words[slot >>> 5]! &= ~(1 << slot);
    this.size--;
  }

  /** The first member at or after `slot`, or -1. Safe while the set changes. */
  next(slot: number): number {
    if (this.size === 0) return -1;
    let mask = -1 << slot;
    for (let word = slot >>> 5; word < this.words.length; word++) {
      const bits = this.words[word]! & mask;
      if (bits !== 0) return word * 32 + lowestBit(bits);
      mask = -1;
    }
    return -1;
  }
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
