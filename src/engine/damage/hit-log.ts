import type { Actor } from '../entities/actor.ts';
import type { PastDetails } from './history.ts';

const FIELDS = 3;
const [UNTIL, DEALT, PREVIOUS] = [0, 1, 2];
const NO_NUMBERS = new Float64Array(0);

/**
 * A world's recent hits in one ring, each pointing at its victim's previous hit. Writing in sequence is what makes it
 * cheap: a list on each entity costs several cache misses a hit. Entries are numbered from 1.
 */
export class HitLog {
  #numbers: Float64Array = NO_NUMBERS;
  /** Attacker and details, in pairs. */
  #things: (Actor | PastDetails | null)[] = [];
  #size = 0;
  #next = 1;
  /** Entries before this were overwritten before the ring last grew. */
  #first = 1;

  /** The ring grows rather than overwrite an entry that counts at `now`, until it has `most` entries. */
  append(
    now: number,
    most: number,
    until: number,
    dealt: number,
    previous: number,
    attacker: Actor | null,
    what: PastDetails,
  ): number {
    const entry = this.#next;
    if (this.#size < most && entry - this.#first >= this.#size && (this.#size === 0 || this.until(entry) >= now))
      this.#grow();
    const index = entry & (this.#size - 1);
    const numbers = this.#numbers;
    numbers[index * FIELDS + UNTIL] = until;
    numbers[index * FIELDS + DEALT] = dealt;
    numbers[index * FIELDS + PREVIOUS] = previous;
    this.#things[index * 2] = attacker;
    this.#things[index * 2 + 1] = what;
    this.#next = entry + 1;
    return entry;
  }

  holds(entry: number): boolean {
    return entry >= this.#first && entry >= this.#next - this.#size;
  }

  /** The last tick on which it counts. */
  until(entry: number): number {
    return this.#numbers[this.#index(entry) * FIELDS + UNTIL]!;
  }

  dealt(entry: number): number {
    return this.#numbers[this.#index(entry) * FIELDS + DEALT]!;
  }

  previous(entry: number): number {
    return this.#numbers[this.#index(entry) * FIELDS + PREVIOUS]!;
  }

  attacker(entry: number): Actor | null {
    return this.#things[this.#index(entry) * 2] as Actor | null;
  }

  what(entry: number): PastDetails {
    return this.#things[this.#index(entry) * 2 + 1] as PastDetails;
  }

  #index(entry: number): number {
    return entry & (this.#size - 1);
  }

  /** Two copies of the old ring, end to end, have every entry where the doubled ring looks for it. */
  #grow(): void {
    const old = this.#numbers;
    this.#first = this.#next - this.#size;
    this.#size = this.#size === 0 ? 32 : this.#size * 2;
    this.#numbers = new Float64Array(this.#size * FIELDS);
    this.#numbers.set(old);
    this.#numbers.set(old, old.length);
    this.#things = old.length === 0 ? new Array(this.#size * 2).fill(null) : this.#things.concat(this.#things);
  }
}
