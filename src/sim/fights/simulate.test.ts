import { serialize } from 'node:v8';
import { loadScenario, parseScenario, playScenario, prepareScenario } from 'scathe/scenario';
import { simulate, sweep } from 'scathe/sim';
import { describe, expect, test } from 'vitest';
import { playBatch } from './batch.ts';

const DUEL = 'examples/sim/duel.yaml';
const blows = (amount, more = {}) => ({ every: 1, moves: [{ cause: 'physical', amount }], ...more });
const sourceOf = (script, entities = { ada: {}, bo: {} }) => parseScenario(JSON.stringify({ entities, script }));
const scenarioOf = (...args) => prepareScenario(sourceOf(...args));
const fight = (fighters, seconds = 60) => ({ fight: { seconds, fighters } });

/** Four standard errors: chance alone gets past it once in 16,000. */
function expectRate(count, runs, exact) {
  expect(Math.abs(count / runs - exact)).toBeLessThan(4 * Math.sqrt((exact * (1 - exact)) / runs));
}

describe('fights whose odds can be worked out exactly', () => {
  test('first blood: 0.3 against an answer of 0.5 wins 6 in 13', async () => {
    const runs = 40_000;
    const { sides, timeToKill } = await simulate(await loadScenario('examples/sim/exact-odds.yaml'), { runs });
    expectRate(sides[0].wins.count, runs, 6 / 13);
    expect(sides[0].wins.count + sides[1].wins.count).toBe(runs);
    // It is over by second 0, 1, 2, 3, 4, 5 with chance 0.3, 0.65, 0.755, 0.8775, 0.914, 0.957.
    expect(timeToKill.percentiles).toMatchObject({ p5: 0, p25: 0, p50: 1, p95: 5 });
    // The mean m = 0.35 × 1 + 0.35 × (2 + m).
    expect(timeToKill.mean).toBeCloseTo(21 / 13, 1);
  });

  test('a race: Ada needs 3 hits at 70%, Bo 2 hits at 40%, and she swings first', async () => {
    // A round in which both miss starts over, which is the division.
    const odds = (ada, bo) => {
      const boAnswers = (left) => (bo === 1 ? 0 : 0.4 * odds(left, bo - 1));
      const afterHit = ada === 1 ? 1 : boAnswers(ada - 1) + 0.6 * odds(ada - 1, bo);
      return (0.7 * afterHit + 0.3 * boAnswers(ada)) / (1 - 0.3 * 0.6);
    };
    const race = fight({ ada: blows(34, { accuracy: 0.7 }), bo: blows(50, { accuracy: 0.4, start: 0.5 }) });
    const { sides } = await simulate(await scenarioOf([race]), { runs: 40_000 });
    expectRate(sides[0].wins.count, 40_000, odds(3, 2));
  });

  test('time is up when two swings at 50% both miss', async () => {
    const scenario = await scenarioOf([fight({ ada: blows(100, { accuracy: 0.5, target: 'bo' }) }, 2)]);
    const { timeouts, timeToKill, longest } = await simulate(scenario, { runs: 10_000 });
    expectRate(timeouts.count, 10_000, 1 / 4);
    expect(timeToKill.histogram.reduce((sum, { count }) => sum + count, 0)).toBe(10_000 - timeouts.count);
    expect(longest).toMatchObject({ outcome: 'timeout', winner: null, seconds: 2 });
  });
});

test('counts damage, steps and health left during the fight, and nothing before or after it', async () => {
  const jab = { damage: { target: 'ada', cause: 'magic', amount: 10 } };
  const script = [jab, fight({ ada: blows(52), bo: blows(15, { start: 0.5 }) }), jab];
  const report = await simulate(await scenarioOf(script, { ada: {}, bo: { equipment: { chest: 'plate_armor' } } }));
  // Flat 2 and 30% turn 52 into 35, so Ada needs 3 swings, and Bo lands 2 in that time.
  expect(report.damage).toEqual([
    { attacker: 'ada', source: 'physical', cause: 'physical', hits: 3, misses: 0, dealt: 100, share: 100 / 130 },
    { attacker: 'bo', source: 'physical', cause: 'physical', hits: 2, misses: 0, dealt: 30, share: 30 / 130 },
  ]);
  expect(report.steps).toEqual([{ target: 'bo', step: 'armor', prevented: 51, added: 0, cancelled: 0 }]);
  expect(report.sides.map(({ healthLeft }) => healthLeft)).toEqual([0.6, null]);
});

test('a cancelled hit is prevented damage', async () => {
  const entities = { ada: {}, bo: { state: { invulnerable: true } } };
  const report = await simulate(await scenarioOf([fight({ ada: blows(7, { target: 'bo' }) }, 3)], entities));
  expect(report.steps).toEqual([{ target: 'bo', step: 'invulnerable', prevented: 21, added: 0, cancelled: 3 }]);
  expect(report).toMatchObject({ damage: [], timeToKill: null });
});

test('the shortest and longest fights are those of their seeds', async () => {
  const scenario = await loadScenario(DUEL);
  const times = Array.from({ length: 300 }, (_, run) => playScenario(scenario, { seed: 50 + run }).fight.seconds);
  const { shortest, longest } = await simulate(scenario, { runs: 300, seed: 50 });
  const first = (seconds) => ({ seconds, seed: 50 + times.indexOf(seconds) });
  expect(shortest).toMatchObject(first(Math.min(...times)));
  expect(longest).toMatchObject(first(Math.max(...times)));
});

test('what is kept of 4,000 fights is about the size of what is kept of 200', async () => {
  const scenario = await loadScenario(DUEL);
  const size = (count) => serialize(playBatch(scenario, { seed: 0, count })).length;
  expect(size(4000)).toBeLessThan(size(200) * 1.25);
});

test('stopped early, it reports exactly the fights that it played', async () => {
  const scenario = await loadScenario(DUEL);
  const stopper = new AbortController();
  const onProgress = ({ done }) => done > 50 && stopper.abort();
  const stopped = await simulate(scenario, { runs: 1e9, signal: stopper.signal, onProgress });
  expect(stopped).toEqual({ ...(await simulate(scenario, { runs: stopped.runs })), requested: 1e9 });
});

test('counts the runs in which an expect fails', async () => {
  const script = [fight({ ada: blows(100), bo: blows(100) }), { expect: { ada: { alive: true } } }];
  const scenario = await scenarioOf(script);
  const { failed, sides } = await simulate(scenario);
  expect(failed.count).toBe(sides[1].wins.count);
  expect(playScenario(scenario, { seed: failed.seed }).failures).toHaveLength(1);
});

describe('a sweep', () => {
  const source = sourceOf([fight({ ada: blows(10, { target: 'bo' }) })], { ada: {}, bo: { stats: { health: 50 } } });
  const path = 'entities.bo.stats.health';

  test('changes one number', async () => {
    const { points } = await sweep(source, { path, values: [10, 30, 55] }, { runs: 5 });
    expect(points.map(({ value, report }) => [value, report.timeToKill.mean])).toEqual([
      [10, 0],
      [30, 2],
      [55, 5],
    ]);
  });

  test('refuses a bad last value before it starts', async () => {
    const seen = [];
    const playing = sweep(source, { path, values: [50, 0] }, { onProgress: (progress) => seen.push(progress) });
    await expect(playing).rejects.toThrow(/would spawn dead/);
    expect(seen).toEqual([]);
  });
});

test('refuses a scenario with no fight, and counts that make no sense', async () => {
  await expect(simulate(await scenarioOf([{ wait: 1 }]))).rejects.toThrow(/has no fight/);
  const scenario = await loadScenario(DUEL);
  await expect(simulate(scenario, { runs: 0 })).rejects.toThrow(/runs must be a whole number/);
  await expect(simulate(scenario, { seed: Number.MAX_SAFE_INTEGER })).rejects.toThrow(/seed must be/);
});
