import { hytale } from 'scathe/hytale';
import { loadSources } from 'scathe/packs';
import { rank } from 'scathe/sim';
import { expect, test } from 'vitest';
import { hit, hytalePack, swing } from '../../../../test/hytale-pack.ts';
import { eventsOf, run } from '../../../scenario/fixtures/run.ts';

const base = hytale();
const roots = {
  'root/Jab': { Interactions: [swing(10, 0.5)] },
  'root/Hook': { Interactions: [swing(30, 0.5)] },
  'root/Raise': { Interactions: [{ Type: 'Wielding', DamageModifiers: { Physical: 0 } }] },
  'root/Draw': { Interactions: [{ Type: 'Charging', Next: { 0: hit(2), 1: hit(40) } }] },
};
const attack = (Attack, pause = 2, rest = {}) => ({
  Type: 'Attack',
  Attack,
  AttackPauseRange: [pause, pause],
  ...rest,
});
const any = (...Actions) => ({ Actions });
const inTurn = (...Actions) => ({ ActionsBlocking: true, Actions });
const packOf = (role) => hytalePack({ ...roots, 'role/Mob': { Type: 'Generic', MaxHealth: 50, ...role } });
const ranked = async (role) => rank(base.withPack(await loadSources([packOf(role)])), { base }).mobs[0];
const evaluator = (BasicAttacks, AvailableActions = {}) => ({
  CombatConfig: { CombatActionEvaluator: { ActionSets: { Default: { BasicAttacks } }, AvailableActions } },
});
const both = { Attacks: ['Jab', 'Hook'], CooldownRange: [1, 3] };

test.each([
  ['a guard is no attack', [any(attack('Jab')), any(attack('Raise'))], 5],
  ['a rotation is 40 in 1 + 3 s', [inTurn(attack('Jab', 1), attack('Hook', 3))], 10],
  ['one attack twice in a rotation is 50 in 5 s', [inTurn(attack('Jab', 1), attack('Jab', 1), attack('Hook', 3))], 10],
  ['sparring is no fight', [any(attack('Hook', 1, { DamageFriendlies: true })), any(attack('Jab'))], 5],
  [
    'nor is idling',
    [{ Sensor: { Type: 'State', State: 'Idle' }, Instructions: [any(attack('Hook'))] }, any(attack('Jab'))],
    5,
  ],
  ['it holds for ChargeFor', [any(attack('Draw', 2, { ChargeFor: 1.5 }))], 20],
])('%s', async (_, Instructions, perSecond) => {
  const mob = await ranked({ Instructions });
  expect([mob.perSecond, mob.least]).toEqual([perSecond, undefined]);
});

test.each([
  [{ Instructions: [any(attack('Jab')), any(attack('Hook'))] }, 5, 15],
  [{ Instructions: [inTurn(attack('Jab'), attack('Hook')), any(attack('Jab', 5))] }, 2, 10],
  [evaluator(both), undefined, 10],
  [evaluator({ ...both, Randomise: true }), 5, 15],
  [evaluator(both, { Slam: { Type: 'Ability', Ability: 'Hook' } }), 10, 60],
])('a mob that chooses has a least and a most (%#)', async (role, least, most) => {
  const mob = await ranked(role);
  expect([mob.least, mob.perSecond]).toEqual([least, most]);
});

test('one unknown attack leaves a mob that chooses with no bounds', async () => {
  expect(await ranked({ Instructions: [any(attack('Jab')), any(attack('Game_Bite'))] })).toMatchObject({
    perSecond: null,
    unknownPace: expect.stringContaining('"Game_Bite"'),
  });
});

test('in a fight, a rotation goes in order with each pause', async () => {
  const pack = packOf({ Instructions: [inTurn(attack('Jab', 1), attack('Hook', 3))] });
  const text = `rules: hytale
packs: [pack]
entities: { mob: { species: Mob }, dummy: {} }
script: [fight: { seconds: 6, fighters: { mob: { target: dummy } } }]`;
  const hits = eventsOf(await run(text, { openPack: () => pack }), 'hit');
  expect(hits.map(({ time, dealt }) => [time, dealt])).toEqual([
    [0.5, 10],
    [1.5, 30],
    [4.5, 10],
    [5.5, 30],
  ]);
});
