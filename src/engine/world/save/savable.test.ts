import { createWorld, limits } from 'scathe';
import { expect, it } from 'vitest';
import { duel, throughJson } from '../../../../test/engine-helpers.ts';

// Any state that the engine accepts can be saved and read back.

function expectReadBack(world) {
  const { rules } = world;
  const saved = world.save();
  expect(createWorld({ rules, restore: throughJson(saved) }).save()).toEqual(saved);
  for (const entity of world.entities()) {
    expect(createWorld({ rules }).importEntity(throughJson(world.exportEntity(entity))).missing).toEqual([]);
  }
}

const onDeath = (run) => ({ deathSteps: [{ name: 'odd', run }] });
const kill = (world) => world.kill('bo');
const nested = (depth) => (depth === 0 ? 1 : [nested(depth - 1)]);
const state = {
  count: { initial: 0, type: 'integer' },
  speed: { initial: 0 },
  at: { initial: null, type: 'tick' },
  bag: { initial: null, type: 'json' },
};
const MOST = limits.stat;

// biome-ignore format: one row a line
it.each([
  ["Infinity in a death's data", onDeath((death) => Object.assign(death.data, { calm: death.target.secondsSinceCombat })), kill, /death.data.calm/],
  ["Infinity written into a death's message", onDeath((death) => Object.assign(death.message.args, { calm: Infinity })), kill, TypeError],
  ['a fraction staged in an integer field', { state, steps: [{ name: 'odd', filter: (hit) => hit.stage('count', 2.5) }] }, (world) => world.damage('bo', { amount: 1 }), /count must be a whole number/],
  ['Infinity in a state', { state }, (world) => world.setState('bo', { speed: Infinity }), /speed/],
  ['one coin too many', {}, (world) => [{ item: 'coin', count: limits.count }, 'coin'].map((item) => world.give('bo', item)), /a stack holds at most/],
  ['a change to JSON state in place', { state }, (world) => world.setState('bo', { bag: [1] }) ?? world.get('bo').state.bag.push(2), TypeError],
  ['data nested too deep', {}, (world) => world.update('bo', { data: nested(limits.dataDepth + 1) }), /nested more than 64 deep/],
])('refuses %s', (_what, content, call, error) => {
  const { world } = duel(content);
  expect(() => call(world)).toThrow(error);
  expectReadBack(world);
});

const odd = JSON.parse('{ "__proto__": 1, "constructor": 2, "prototype": 3 }');
const effects = {
  huge: {
    overlap: 'extend',
    carryOver: 1,
    absorb: MOST,
    modifiers: [{ stat: 'health', add: MOST, multiply: 0 }],
    pulse: { every: limits.seconds, heal: { from: { health: 1 } } },
  },
};

// biome-ignore format: one row a line
it.each([
  ['keys that objects have already', { state }, (world) => [world.setState('bo', { bag: odd }), world.update('bo', { data: odd }), world.give('bo', { item: 'coin', data: odd }), world.putModifier('bo', 'health', '__proto__', { add: 1 })]],
  ["such keys in a death's data", onDeath((death) => Object.assign(death.data, { constructor: 'Ada', prototype: true })), kill],
  ['the deepest data', { state, ...onDeath((death) => Object.assign(death.data, { deep: nested(64) })) }, (world) => [world.addEffect('ada', 'burn', { data: nested(64), source: { data: nested(64) } }), world.give('bo', { item: 'coin', data: nested(64) }), world.setState('bo', { bag: nested(64) }), kill(world)]],
  ['the largest numbers', { effects, state }, (world) => [MOST, MOST, -MOST].map((magnitude) => [world.addEffect('bo', 'huge', { magnitude, level: 255, seconds: limits.seconds, source: 'ada' }), world.setState('bo', { at: Math.sign(magnitude) * limits.count }), world.protect('bo', limits.seconds)])],
  ['empty ids and names', {}, (world) => world.damage('bo', { amount: 100, attacker: world.spawn({ id: '', name: '', kind: '', species: '', team: '' }), direct: { id: '' } })],
  ['a source that is a record with an owner', {}, (world) => world.addEffect('bo', 'burn', { source: { name: 'Totem', owner: { name: 'Imp', owner: 'ada' } } })],
  ['a pet whose owner left and came back as its pet', {}, (world) => [world.update('bo', { owner: 'ada' }), world.despawn('ada'), world.spawn({ id: 'ada', owner: 'bo' })]],
  ['an effect on the dead, from a source that has left', { remove: { deathSteps: ['effects'] } }, (world) => [world.addEffect('bo', 'burn', { source: 'ada' }), kill(world), world.despawn('ada')]],
  ['a worn-out stack', {}, (world) => world.equip('bo', 'head', { item: 'helmet', count: 2, durability: 0 })],
  ['a stat with the name of a prototype', { stats: JSON.parse('{ "__proto__": { "max": 5 }, "constructor": { "max": 5 } }'), effects }, (world) => world.addEffect('bo', 'huge', { source: { name: 'Shrine' } })],
])('holds %s', (_what, content, call) => {
  const { world } = duel(content);
  call(world);
  expectReadBack(world);
});
