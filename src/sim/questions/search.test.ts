import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { basic } from '../../index.ts';
import { parseScenario } from '../../scenario/browser.ts';
import { search, sweep } from '../browser.ts';

const content = { abilities: { bolt: { cooldown: 1, data: { range: 1 }, do: [{ damage: { magic: 25 } }] } } };
const FIGHT = `entities: { ada: { abilities: [bolt] }, bo: {} }
script: [fight: { fighters: { ada: { target: bo, priority: [bolt] } } }]`;
const COOLDOWN = 'content.abilities.bolt.cooldown';
const DAMAGE = 'content.abilities.bolt.do[0].damage.magic';
const host = { importModule: async () => ({ rules: basic().extend(content) }) };
const source = parseScenario(`module: rules.js\n${FIGHT}`);
const find = (wanted) => search(source, wanted, { runs: 2, host });

test('finds the accuracy that makes a duel even', async () => {
  // Ada wins p / (1 - (1 - p) / 2) of the fights, which is a half at a third.
  const duel = parseScenario(readFileSync('examples/sim/exact-odds.yaml', 'utf8'));
  const wanted = { path: 'script[0].fight.fighters.ada.accuracy', from: 0, to: 1, winRate: 0.5, side: 'bo' };
  const found = await search(duel, wanted, { runs: 1000 });
  expect(found).toMatchObject({ outcome: 'found', side: 'bo', step: 0.01 });
  expect(Math.abs(found.value - 1 / 3)).toBeLessThan(0.03);
});

test.each([
  ['a module', source, host],
  ['a pack', parseScenario(FIGHT), { rules: basic().withPack({ name: 'pack', content: () => content }) }],
  ['the scenario', parseScenario(`content: ${JSON.stringify(content)}\n${FIGHT}`), {}],
])('searches and sweeps a number in %s', async (_, source, host) => {
  // Four bolts kill, with three cooldowns between them.
  const wanted = { path: COOLDOWN, from: 10, to: 1, step: 0.1, timeToKill: 12.9 };
  expect(await search(source, wanted, { runs: 2, host })).toMatchObject({ outcome: 'found', value: 4.3 });
  const { points } = await sweep(source, { path: DAMAGE, values: [10, 50] }, { runs: 1, host });
  expect(points.map(({ report }) => report.seconds)).toEqual([9, 1]);
});

test("reaches an id with a dot in it, as a Hytale weapon's abilities have", async () => {
  const rules = basic().extend({ abilities: { 'Rod.Primary': content.abilities.bolt } });
  const range = { path: 'content.abilities.Rod.Primary.cooldown', values: [2] };
  const { points } = await sweep(parseScenario(FIGHT.replaceAll('bolt', 'Rod.Primary')), range, {
    host: { rules },
    runs: 1,
  });
  expect(points[0].report.seconds).toBe(6);
});

test("reaches a module's settings", async () => {
  const range = { path: 'content.settings.globalCooldown', values: [2] };
  const { points } = await sweep(source, range, { host, runs: 1 });
  expect(points[0].report.seconds).toBe(6);
});

test.each([
  // 25 damage takes four bolts, and anything less takes five.
  [
    { path: DAMAGE, from: 10, to: 50, timeToKill: 3.5 },
    { outcome: 'jump', between: [24.9, 25] },
  ],
  [{ path: COOLDOWN, from: 1, to: 3, timeToKill: 12 }, { outcome: 'out-of-range' }],
  [{ path: COOLDOWN, from: 1, to: 40, timeToKill: 90 }, { outcome: 'time-up' }],
  [{ path: COOLDOWN, from: 1, to: 40, step: 1, timeToKill: 60 }, { outcome: 'time-up' }],
])('says that no value gives %j', async (wanted, answer) => {
  expect(await find(wanted)).toMatchObject({ ...answer, value: null });
});

test.each([
  [{ path: 'content.abilities.blot.cooldown' }, /Did you mean "bolt"/],
  [{ path: 'content.abilities.bolt.coldown' }, /Did you mean "cooldown"/],
  [{ path: 'content.abilities.bolt.data.rang' }, /Did you mean "range"/],
  [{ path: 'content.abilities.bolt.do' }, /not a number/],
  [{ from: -1 }, /0 or more/],
  [{ to: 1 }, /two different ends/],
  [{ step: 0 }, /the step must be/],
  [{ side: 'adda' }, /Did you mean "ada"/],
  [{ timeToKill: 3 }, /one of winRate and timeToKill/],
])('refuses %j', (change, message) =>
  expect(find({ path: COOLDOWN, from: 1, to: 3, winRate: 0.5, ...change })).rejects.toThrow(message),
);

const SWORDS = parseScenario(`rules: java
entities: { ada: { equipment: { mainhand: iron_sword } }, bo: { equipment: { mainhand: iron_sword } } }
script: [fight: { fighters: { ada: { every: 1, accuracy: 0.5 }, bo: { every: 1, accuracy: 0.5 } } }]`);

test('says that a number changes nothing, and names one that does', async () => {
  const path = 'content.items.iron_sword.moves.attack.damage.player_attack';
  const inert = {
    path,
    deciders: [{ path: 'content.items.iron_sword.modifiers[0].add', stat: 'attack_damage', value: 5 }],
  };
  expect((await sweep(SWORDS, { path, values: [1, 20] }, { runs: 20 })).inert).toEqual([inert]);
  // The duel is even at any value, which is no answer.
  const found = await search(SWORDS, { path, from: 1, to: 20, winRate: 0.5 }, { runs: 20 });
  expect(found).toMatchObject({ outcome: 'inert', value: null, inert });
});

test('plays each pair of two sweeps, and finds which of the two changes nothing', async () => {
  const { points, inert } = await sweep(
    source,
    { path: DAMAGE, values: [25, 50], by: { path: COOLDOWN, values: [1, 3] } },
    { runs: 1, host },
  );
  // Four bolts or two, with a cooldown between each two.
  expect(points.map(({ value, by, report }) => [value, by, report.seconds])).toEqual([
    [25, 1, 3],
    [25, 3, 9],
    [50, 1, 1],
    [50, 3, 3],
  ]);
  expect(inert).toEqual([]);
  const names = { path: DAMAGE, values: [25, 50], by: { path: 'entities.bo.name', values: ['Bo', 'Bob'] } };
  expect((await sweep(source, names, { runs: 1, host })).inert).toEqual([{ path: 'entities.bo.name', deciders: [] }]);
});
