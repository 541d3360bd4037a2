import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { type Sample, timeEach } from '../sample.ts';

export const ENTITIES = Number(process.env.BENCH_ENTITIES ?? 10_000);
export const CAUSES = ['slash', 'pierce', 'blunt', 'flame', 'frost', 'shock', 'venom', 'holy'] as const;
export const HEALTH = 1e7;
/** A 50 ms tick passes after this many hits, which is 20,000 hits a second. */
const HITS_A_TICK = 1000;
const HITS = 250_000;

const random = mersenne(1);
const roll = (below: number): number => uniformInt(random, 0, below - 1);

export interface Armor {
  /** Both by cause. */
  readonly flat: readonly number[];
  readonly fraction: readonly number[];
}

// Sixteenths are exact in binary, so every contender can reach the same checksum to the last bit.
export const ARMORS: readonly Armor[] = Array.from({ length: 16 }, () => ({
  flat: CAUSES.map(() => roll(4)),
  fraction: CAUSES.map(() => roll(8) / 16),
}));

export const TRAITS = ['frail', 'hardy', 'marked', 'warded'] as const;

export const FIGHTERS = Array.from({ length: ENTITIES }, () => ({
  invulnerable: roll(20) === 0,
  blocking: roll(5) === 0,
  armor: roll(ARMORS.length),
  traits: TRAITS.filter(() => roll(10) === 0),
}));

/** The nine further steps of the long pipeline. Each scales a hit of one cause, or on one trait; about one applies. */
export const EXTRA_STEPS: readonly {
  readonly cause?: number;
  readonly trait?: (typeof TRAITS)[number];
  readonly factor: number;
}[] = [
  ...[0, 2, 3, 5, 7].map((cause) => ({ cause, factor: cause % 2 === 0 ? 1.25 : 0.75 })),
  ...TRAITS.map((trait, index) => ({ trait, factor: index % 2 === 0 ? 1.5 : 0.5 })),
];

const column = (below: number, from: number = 0): Int32Array =>
  Int32Array.from({ length: HITS }, () => from + roll(below));
export const script = {
  targets: column(ENTITIES),
  attackers: column(ENTITIES),
  causes: column(CAUSES.length),
  amounts: column(16, 5),
};

export interface Contender {
  /** Plays these lines of the script. */
  play(from: number, to: number): void;
  tick?(): void;
  /** Everyone's health, what the listener heard, and the last attackers. */
  checksum(): number;
}

export function measureHits(contender: Contender): Sample {
  const value = timeEach(HITS, () => {
    for (let from = 0; from < HITS; from += HITS_A_TICK) {
      contender.play(from, from + HITS_A_TICK);
      contender.tick?.();
    }
  });
  return { value, checksum: contender.checksum() };
}

export function checksumOf(
  heard: number,
  each: (index: number) => readonly [health: number, lastAttacker: number],
): number {
  return FIGHTERS.reduce(
    (sum, _, index) => sum + (HEALTH - each(index)[0]) * (1 + (index % 7)) + each(index)[1],
    heard,
  );
}
