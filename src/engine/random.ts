import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

export type Generator = ReturnType<typeof xoroshiro128plusFromState>;

/** The library's own seeding gives neighbouring seeds alike first draws, which would bias runs with seeds 1, 2, 3. */
export function seeded(seed: number): Generator {
  const high = scramble(Math.floor(seed / 2 ** 32));
  return xoroshiro128plusFromState(
    [1, 2, 3, 4].map((word) => scramble(scramble((seed | 0) ^ high) + word * 0x9e3779b9)),
  );
}

function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

export { uniformFloat64 as draw, xoroshiro128plusFromState as resumed };
