import { expect, test } from 'vitest';
import { basic } from '../../index.ts';
import { dodge } from '../../rules/mechanics/index.ts';
import { parseScenario, prepareScenario } from '../../scenario/browser.ts';
import { simulate } from '../browser.ts';

const rules = basic().extend({
  stats: { evasion: { max: 0, keep: 'full' } },
  steps: [dodge({ chance: 'evasion' })],
  abilities: { call: { cooldown: 1, target: 'self' }, jab: { cooldown: 1, do: [{ damage: { physical: 10 } }] } },
  species: { Imp: { stats: { health: { max: 20 } }, abilities: ['jab'] } },
});
const play = async (text) => simulate(await prepareScenario(parseScenario(text), { rules }), { runs: 2 });

test('counts hits and misses apart', async () => {
  const report = await play(`entities: { ada: { abilities: [jab] }, bo: { stats: { evasion: 1 } } }
script: [fight: { seconds: 10, fighters: { ada: { target: bo, priority: [jab] } } }]`);
  expect(report.fighters[0].parts).toMatchObject([{ id: 'jab', casts: 10, hits: 0, misses: 10 }]);
  expect(report.damage).toMatchObject([{ source: 'jab', hits: 0, misses: 10 }]);
});

test('gives summons one row for their species, and counts their health when their owner has died', async () => {
  const report = await play(`entities: { ada: { abilities: [call] }, bo: {} }
script:
  - at: { event: castFinish, do: [spawn: { species: Imp, owner: ada }, spawn: { species: Imp, owner: ada }] }
  - fight:
      fighters:
        ada: { priority: [call], pets: { priority: [jab] } }
        bo: { start: 0.5, every: 100, target: ada, moves: [amount: 100] }`);
  expect(report.fighters.map(({ id, dealt }) => [id, dealt])).toEqual([
    ['ada', 0],
    ['bo', 100],
    ["ada's Imp", 100],
  ]);
  expect(report.damage.map(({ attacker }) => attacker).sort()).toEqual(["ada's Imp", 'bo']);
  // Two unhurt imps of 20, beside her own 100.
  expect(report.sides[0].healthLeft).toBeCloseTo(40 / 140);
});
