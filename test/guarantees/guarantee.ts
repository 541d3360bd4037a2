import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fightsUnder } from './arbitraries.ts';
import { RULE_SETS } from './rule-sets.ts';
import { withSpells } from './spellbook.ts';

// For a longer hunt: EFFORT=100 SEED=2 npx vitest run test/guarantees
const effort = Number(process.env.EFFORT ?? 1);
const seed = Number(process.env.SEED ?? 1);

/**
 * One seeded property for each rule set. `check` gets the rules, a random fight and a draw from `also`.
 * `probes` gives content to add to the rules, and `names` what to call entities and items.
 */
export function guarantee(
  title,
  { runs = 25, shrink = !process.env.NO_SHRINK, probes = undefined, names = undefined, also = fc.constant(null) },
  check,
) {
  describe(`guarantee ${title}`, () => {
    it.each(Object.entries(RULE_SETS))(
      'under %s',
      async (_name, plain) => {
        const probed = (rules) => (probes === undefined ? rules : rules.extend(probes(rules)));
        const magical = withSpells(plain);
        const [withThem, without] = [probed(magical), probed(plain)];
        // Some fights go without, since the engine takes shorter paths when the rules have no procs.
        const fights = fc.oneof(
          { arbitrary: fc.tuple(fc.constant(true), fightsUnder(magical, names)), weight: 2 },
          fc.tuple(fc.constant(false), fightsUnder(plain, names)),
        );
        const property = fc.asyncProperty(fights, also, async ([spells, fight], extra) => {
          await check(spells ? withThem : without, fight, extra);
        });
        await fc.assert(property, { seed, numRuns: runs * effort, endOnFailure: !shrink, includeErrorInReport: true });
      },
      120_000 * effort,
    );
  });
}

/** `toEqual`, which is slow on whole worlds and so is kept for wording a difference. */
export function expectSame(actual, expected) {
  if (!isDeepStrictEqual(actual, expected)) expect(actual).toEqual(expected);
}
