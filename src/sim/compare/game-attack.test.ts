import { expect, test } from 'vitest';
import { basic } from '../../index.ts';
import { compare, rank } from '../browser.ts';

const base = basic();
const HALVED = {
  name: 'plate',
  filter(hit) {
    if (hit.marks.melee) hit.amount *= 1 - hit.target.value('plate');
  },
};
const game = (swing) =>
  base.extend({
    stats: { plate: { max: 0, keep: 'full' }, rage: { max: 0 } },
    abilities: { swing: { target: 'foe', cooldown: 4, ...swing } },
    items: {
      club: { moves: { bash: { damage: { physical: 20 } }, poke: { damage: { physical: 10 } } } },
      mail: { slot: 'chest', modifiers: [{ stat: 'plate', add: 0.5 }] },
    },
    species: {
      Knight: { abilities: ['swing'] },
      Cow: {},
      Wolf: { abilities: ['swing'], moves: { bite: { damage: { physical: 5 } } } },
    },
    steps: [HALVED],
  });
const tags = ['usual-attack'];
const STRIKE = [{ strike: true, bonus: 5, marks: { melee: true } }];
const CODE = [
  ({ source, target }, world) => world.damage(target, { attacker: source, amount: 25, marks: { melee: true } }),
];

test.each([
  ['a strike', STRIKE, undefined],
  ["a class's strike", STRIKE, { species: 'Knight' }],
  ['a function', CODE, undefined],
  ['a strike that no class has', STRIKE, undefined, { Knight: { abilities: [] } }],
])("figures come from the game's own attack, which is %s", (_, does, player, species = {}) => {
  const rules = game({ tags, cast: 1, do: does }).extend({ species });
  const { moves, effectiveHealth, warnings } = compare(rules, { base, player });
  // The mail halves what is marked. The first move has the swing's 5 more, and the other only its marks.
  expect(moves.map(({ against }) => against.map(({ damage }) => damage.mean))).toEqual([
    [25, 12.5],
    [10, 5],
  ]);
  expect(moves[0].against.map(({ hitsToKill, effectDamage }) => [hitsToKill.mean, effectDamage])).toEqual([
    [4, 0],
    [8, 0],
  ]);
  expect(effectiveHealth[0].against.map(({ mean }) => mean)).toEqual([100, 200]);
  expect(warnings).toEqual([expect.stringContaining('the ability "swing"')]);
  // A cast of 1 s, and then a cooldown of 4.
  expect(rank(rules, { base, player }).weapons).toMatchObject([{ perSecond: 5 }]);
});

test('says that marks are left out where no ability is the usual attack', () => {
  const note = expect.stringMatching(/plain attacks.*"swing".*"usual-attack"/);
  expect(compare(game({ do: STRIKE }), { base }).warnings).toEqual([note]);
  expect(rank(game({ do: STRIKE }), { base }).attackNote).toEqual(note);
});

test('a class is not ranked as a mob', () => {
  const { mobs, unarmed } = rank(game({ tags, do: STRIKE }), { base });
  expect([mobs.flatMap(({ names }) => names), unarmed]).toEqual([['Wolf', 'Cow'], ['Knight']]);
  expect(mobs[0].strongest.damage).toBe(10);
});

test('without a species, players are of the first class, on which its attack may depend', () => {
  const rules = game({ tags, do: [({ source, target }, world) => world.cast(source, 'blow', { target })] }).extend({
    abilities: { blow: { do: STRIKE } },
    species: { Knight: { abilities: ['swing', 'blow'] } },
  });
  const { weapons, attackNote } = rank(rules, { base });
  expect([weapons[0].usual.damage, attackNote]).toEqual([25, expect.stringContaining('species Knight')]);
});
