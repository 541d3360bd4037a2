import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

type Generator = ReturnType<typeof xoroshiro128plusFromState>;
export type DicePlace = Generator;

/** The library's own seeding gives neighbouring seeds alike first draws, which would bias runs with seeds 1, 2, 3. */
function seeded(seed: number): Generator {
  const high = scramble(Math.floor(seed / 2 ** 32));
  return xoroshiro128plusFromState(
    [1, 2, 3, 4].map((word) => scramble(scramble((seed | 0) ^ high) + word * 0x9e3779b9)),
  );
}

export const freshSeed = (): number => Math.floor(Math.random() * 2 ** 47);

function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** A world's seeded numbers. Holding a place costs nothing until the next roll. */
export class Dice {
  #generator: Generator;
  /** Someone holds the generator as a place, so the next roll works on a copy. */
  #held = false;
  #halves: boolean;

  /** With `halves` every roll is 0.5: the likelier side of each chance, and the middle of each spread. */
  constructor(seed: number, halves: boolean = false) {
    this.#generator = seeded(seed);
    this.#halves = halves;
  }

  roll(): number {
    if (this.#halves) return 0.5;
    if (this.#held) {
      this.#generator = this.#generator.clone();
      this.#held = false;
    }
    return uniformFloat64(this.#generator);
  }

  /** Runs the work as a world made with `halves` would. */
  halved<Result>(work: () => Result): Result {
    const before = this.#halves;
    this.#halves = true;
    try {
      return work();
    } finally {
      this.#halves = before;
    }
  }

  /** What came before still counts, so a recording that is played with other seeds still has other rolls. */
  reseed(seed: number): void {
    this.#generator = seeded(seed + Math.floor(this.roll() * 2 ** 47));
  }

  place(): DicePlace {
    this.#held = true;
    return this.#generator;
  }

  goBackTo(place: DicePlace): void {
    this.#generator = place;
    this.#held = true;
  }

  get words(): readonly number[] {
    return this.#generator.getState();
  }

  set words(words: readonly number[]) {
    this.#generator = xoroshiro128plusFromState(words);
  }
}
