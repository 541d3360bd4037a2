import { createWorld } from 'scathe';
import { expect, it } from 'vitest';
import { duel, expectRefused, heard, throughJson } from '../../../../test/engine-helpers.ts';

const content = {
  effects: { brace: { turns: 2 } },
  abilities: {
    smash: { cooldownTurns: 2 },
    arrow: { flight: 'host', do: [{ damage: { physical: 60 } }] },
  },
};

function turn(world, entity) {
  world.startTurn(entity);
  world.endTurn(entity);
}

it('refuses a turn that starts twice, or ends without a start', () => {
  const { world, ada } = duel();
  expectRefused(world, () => world.endTurn(ada), 'has not started');
  world.startTurn(ada);
  expectRefused(world, () => world.startTurn(ada), 'has already started');
});

it.each(['kill', 'despawn'])('ends the turn of one who is gone by a %s in it', (call) => {
  const { world, ada } = duel();
  world.startTurn(ada);
  world[call](ada);
  world.endTurn(ada);
  expect(ada.inTurn).toBe(false);
});

it("counts an effect in its holder's turns alone, across a save", () => {
  const { rules, world, ada, bo } = duel(content);
  world.addEffect(ada, 'brace');
  turn(world, bo);
  world.advance(1000);
  turn(world, ada);
  const later = createWorld({ rules, restore: throughJson(world.save()) });
  expect(later.get('ada').effects).toMatchObject([{ turnsLeft: 1 }]);
  turn(later, 'ada');
  expect(later.get('ada').effects).toEqual([]);
});

it('holds an ability back for two whole turns after that of its use', () => {
  const { world, ada } = duel(content);
  world.learn(ada, 'smash');
  const outcomes = [1, 2, 3, 4].map(() => {
    world.startTurn(ada);
    const { outcome } = world.cast(ada, 'smash');
    world.endTurn(ada);
    return outcome;
  });
  expect(outcomes).toEqual(['done', 'refused', 'refused', 'done']);
});

it("lands the host's shot with credit after its caster has left, and keeps nothing for it", () => {
  const { world, ada, bo } = duel(content);
  world.learn(ada, 'arrow');
  world.cast(ada, 'arrow');
  expect(world.save().inFlight).toEqual([]);
  world.despawn(ada);
  for (const _ of [1, 2]) world.land(ada, 'arrow', bo);
  expect(bo.death).toMatchObject({ ability: 'arrow', killer: { id: 'ada' } });
});

it('imagines time, nested, unheard, and takes it back even on a throw', () => {
  const { world, bo } = duel({ effects: { drip: { seconds: 9, pulse: { every: 1, damage: { magic: 1 } } } } });
  const [before, hits] = [world.save(), heard(world, 'hit')];
  const healths = world.imagine(() => {
    world.addEffect(bo, 'drip');
    return [world.imagine(() => world.advance(5) && bo.health), world.advance(1) && bo.health];
  });
  expect(healths).toEqual([95, 99]);
  const failing = () => {
    world.kill(bo);
    throw new Error('no');
  };
  expect(() => world.imagine(failing)).toThrow('no');
  expect([world.save(), hits]).toEqual([before, []]);
});
