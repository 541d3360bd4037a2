// Mechanics from six kinds of game. Their figures are model-worked from each stated rule, and none was measured in a game.

import { blankRules, createWorld } from 'scathe';
import { expect, onTestFinished, vi } from 'vitest';
import { Dice } from '../../src/engine/base/dice.ts';

const base = blankRules().extend({
  settings: { defaultCause: 'physical' },
  stats: { health: { max: 100 } },
  causes: { physical: {}, fire: {} },
});

/** Ada against Bo, who both know every ability. The content has to be JSON alone. */
export function play(content, adas = {}, bos = {}) {
  expect(JSON.parse(JSON.stringify(content))).toStrictEqual(content);
  const world = createWorld({ rules: base.extend(content), seed: 1 });
  const abilities = Object.keys(content.abilities ?? {});
  const join = (team, options = {}) => world.spawn({ team, abilities, ...options });
  const [ada, bo] = [join('us', { id: 'ada', ...adas }), join('them', { id: 'bo', ...bos })];
  const cast = (ability, target = bo, caster = ada) => world.cast(caster, ability, { target });
  const turn = (entity, act = () => {}) => {
    world.startTurn(entity);
    act();
    world.endTurn(entity);
  };
  return { world, ada, bo, join, cast, turn };
}

/** The next rolls, from 0 to 1. It is an error to roll more, or fewer. */
export function force(...rolls) {
  const roll = vi.spyOn(Dice.prototype, 'roll').mockImplementation(() => {
    if (rolls.length === 0) throw new Error('one roll too many');
    return rolls.shift();
  });
  onTestFinished(() => {
    roll.mockRestore();
    expect(rolls).toEqual([]);
  });
}

/** The rolls that show these faces on a die. */
export const faces = (sides, ...shown) => shown.map((face) => (face - 0.5) / sides);

/** A stat that starts at `initial`, and that modifiers raise. */
export const score = (initial = 0) => ({ initial, keep: 'full' });

export const lost = (entity) => entity.max('health') - entity.health;

export const has = (entity, effect) => entity.effectLevel(effect) > 0;
