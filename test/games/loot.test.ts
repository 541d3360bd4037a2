import { expect, it } from 'vitest';
import { heard } from '../engine-helpers.ts';
import { lost, play, score } from './play.ts';

/** Ada wears a ring on which these modifiers were rolled. */
const ringed = (modifiers, content = {}) =>
  play(
    { slots: { finger: {} }, items: { ring: { slot: 'finger' } }, ...content },
    { equipment: { finger: { item: 'ring', modifiers } } },
    { stats: { health: { max: 500 } } },
  );

it('summed and compounded', () => {
  const { world, ada, bo } = ringed([
    { of: 'damage', percent: 30 },
    { of: 'damage', percent: 20 },
    { of: 'damage', multiply: 1.2 },
  ]);
  expect(world.damage(bo, { amount: 100, attacker: ada }).dealt).toBe(180);
});

it('for every ten', () => {
  const { world, ada, bo } = play(
    {
      stats: { strength: score(57) },
      items: { belt: { modifiers: [{ of: 'damage', percent: '2 * floor(strength / 10)' }] } },
    },
    { equipment: { mainhand: 'belt' } },
    { stats: { health: { max: 500 } } },
  );
  expect(world.damage(bo, { amount: 100, attacker: ada }).dealt).toBeCloseTo(110, 9);
});

it('conversion', () => {
  // What was converted gains by the modifiers of both causes.
  const { world, cast } = ringed(
    [
      { of: 'damage', causes: ['physical', 'kindled'], percent: 50 },
      { of: 'damage', causes: ['fire'], percent: 25 },
    ],
    {
      causes: { kindled: { parent: 'fire' } },
      stats: { kindling: score(0.4) },
      abilities: { smite: { do: [{ damage: { physical: '100 * (1 - kindling)', kindled: '100 * kindling' } }] } },
    },
  );
  const hits = heard(world, 'hit');
  cast('smite');
  expect(hits.map((hit) => [hit.is('fire'), hit.dealt])).toEqual([
    [false, 90],
    [true, 70],
  ]);
});

it('mana before health', () => {
  const { world, bo } = play(
    { stats: { mana: { max: 10 } }, traits: { mind: { steps: [{ absorb: { mana: 'hit.amount * 0.3' } }] } } },
    {},
    { traits: ['mind'] },
  );
  world.damage(bo, { amount: 50 });
  expect([bo.value('mana'), lost(bo)]).toEqual([0, 40]);
});
