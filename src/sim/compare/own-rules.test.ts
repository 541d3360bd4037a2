import { basic, defineAction, ScatheError } from 'scathe';
import { withItems } from 'scathe/packs';
import { diff, rank } from 'scathe/sim';
import { expect, test } from 'vitest';
import { run } from '../../scenario/fixtures/run.ts';

const base = basic();
const flaming = (fire) => ({ procs: [{ on: 'hit', do: [{ damage: { fire } }] }] });
// It has a stat and an action of the names that Java Edition's have.
const game = base.extend({
  stats: { attack_speed: { max: 2, keep: 'full' } },
  actions: { swing: defineAction({ params: {}, run() {} }) },
  items: { club: { moves: { bash: { damage: { physical: 10 } } } }, vest: { slot: 'chest' }, cap: { slot: 'head' } },
  species: { Ghoul: { tags: ['undead'], stats: { health: { max: 50 } } } },
  enchantments: { flaming: flaming(5) },
});
const paced = game.extend({ settings: { swing: (fighter) => ({ seconds: 1 / fighter.value('attack_speed') }) } });
const rowOf = (rules, name) => rank(rules, { base }).enchantments.find(({ names }) => names.includes(name));

test('with no pace, an enchantment is ranked by what it adds to a hit', () => {
  expect(rank(game, { base }).weapons).toMatchObject([{ perSecond: null }]);
  expect(rowOf(game, 'flaming')).toMatchObject({
    on: ['club'],
    level: 1,
    perSecond: null,
    perHit: { from: 10, to: 15 },
  });
});

test('the setting swing gives weapons and enchantments a damage a second', () => {
  expect(rank(paced, { base }).weapons).toMatchObject([{ names: ['club'], perSecond: 20 }]);
  expect(rowOf(paced, 'flaming')).toMatchObject({ perSecond: { against: null, from: 20, to: 30 }, perHit: null });
  const { changed } = diff(paced, paced.extend({ enchantments: { flaming: flaming(7) } }), base);
  const { from, to } = changed[0].changes.find(({ figure }) => figure === 'damage a second at level 1');
  expect(to - from).toBeCloseTo(4);
});

test.each([
  [{ unknown: 'it waits for the beat.' }, 'it waits for the beat.'],
  [{ seconds: 0 }, 'its swing takes 0 seconds'],
  [{ seconds: Infinity }, 'its swing takes Infinity seconds'],
])('a swing of %o gives no figure', (swing, why) => {
  const [club] = rank(game.extend({ settings: { swing: () => swing } }), { base }).weapons;
  expect(club).toMatchObject({ perSecond: null, unknownPace: expect.stringContaining(why) });
});

test('the setting enchantmentTrial picks the level and the gear', () => {
  const rules = paced.extend({
    enchantments: { stout: { maxLevel: 9, modifiers: [{ stat: 'health', add: 10 }] } },
    settings: {
      enchantmentTrial: () => ({ level: 2, equipment: { chest: 'vest', head: 'cap' }, on: ['chest', 'head'] }),
    },
  });
  expect(rowOf(rules, 'stout')).toMatchObject({
    level: 2,
    on: ['vest', 'cap'],
    effectiveHealth: { from: 100, to: 140 },
  });
});

test('an enchantment shows the foe that it is for, and what it costs', () => {
  const filter = (hit) => {
    hit.amount *= hit.target.hasTag('undead') ? 3 : 0.5;
  };
  const resistances = { fire: { fraction: 0.5 }, magic: { fraction: -1 } };
  const rules = paced.extend({ enchantments: { holy: { steps: [{ side: 'dealt', filter }], resistances } } });
  expect(rowOf(rules, 'holy')).toMatchObject({
    perSecond: { against: 'Ghoul', from: 20, to: 60 },
    effectiveHealth: { against: 'fire', from: 100, to: 200 },
    drawbacks: [
      { figure: 'perSecond', against: null, from: 20, to: 10 },
      { figure: 'effectiveHealth', against: 'magic', from: 100, to: 50 },
    ],
  });
});

const typed = game.extend({
  settings: {
    typedItems(text) {
      const damage = Number(/^club\[(\d+)\]$/.exec(text)?.[1]);
      if (Number.isNaN(damage)) throw new ScatheError('expected its damage.', [5]);
      return { moves: { bash: { damage: { physical: damage } } } };
    },
  },
});
const duel = (item) => `entities: { ada: { equipment: { mainhand: "${item}" } }, bob: {} }
script:
  - attack: { attacker: ada, target: bob }
  - expect: { bob: { stats: { health: 58 } } }
`;

test('the setting typedItems reads the items of a scenario, and places their faults', async () => {
  expect(await run(duel('club[42]'), { rules: typed })).toMatchObject({ passed: true });
  await expect(run(duel('club[x]'), { rules: typed })).rejects.toThrow(/1:49 .*expected its damage/);
});

test('typed items need a reader that there is', () => {
  expect(() => withItems(game, ['club[1]'])).toThrow('by its id alone');
  expect(() => withItems(game.extend({ settings: { typedItems: 'jave' } }), ['club[1]'])).toThrow(
    'Did you mean "java"?',
  );
});

test('diff names a changed trait, modifier, formula and step', () => {
  const tuned = (percent, amount) =>
    base.extend({ traits: { keen: { modifiers: [{ of: 'damage', percent }] } }, steps: [{ name: 'curve', amount }] });
  expect(diff(tuned(5, 'hit.amount / 2'), tuned(10, 'hit.amount / 3'), base).changed).toEqual([
    { kind: 'trait', id: 'keen', changes: [{ figure: 'modifiers.damage.percent', from: 5, to: 10 }] },
    { kind: 'step', id: 'curve', changes: [{ figure: 'amount', from: 'hit.amount / 2', to: 'hit.amount / 3' }] },
  ]);
});
