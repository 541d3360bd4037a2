import { defineAction, defineEvent, limits } from 'scathe';
import { expect, it } from 'vitest';
import { duel, heard } from '../../../../../test/engine-helpers.ts';

function party(actions, { abilities, ...content } = {}) {
  const made = duel({ ...content, abilities: { ...abilities, spell: { do: actions } } });
  const { world, ada, bo } = made;
  world.update(ada, { team: 'us' });
  world.learn(ada, 'spell');
  const [cy, dee] = [world.spawn({ id: 'cy', team: 'us' }), world.spawn({ id: 'dee', stats: { health: 50 } })];
  const lost = () => [ada, bo, cy, dee].map((each) => (each === dee ? 50 : 100) - each.health);
  return { ...made, cy, dee, lost, cast: () => world.cast(ada, 'spell', { target: bo }) };
}

const sting = { damage: { magic: 5 } };

it.each([
  [{ times: 3 }, [0, 15, 0, 0]],
  [{ if: 'target.health < 50' }, [0, 0, 0, 0]],
  [{ to: 'foes' }, [0, 5, 0, 5]],
  [{ to: 'allies' }, [5, 0, 5, 0]],
  [{ to: 'foes', if: 'target.health <= 50' }, [0, 0, 0, 5]],
  [{ to: 'foes', pick: '1 / health', times: 12 }, [0, 10, 0, 50]],
])('with %j, lands as %j', (how, expected) => {
  const { cast, lost } = party([{ ...sting, ...how }]);
  cast();
  expect(lost()).toEqual(expected);
});

it('refuses more repeats than the limit, and ends a spell that casts itself', () => {
  expect(party([{ ...sting, times: '1e9' }]).cast).toThrow(`the limit is ${limits.times}`);
  expect(party([{ cast: 'spell' }]).cast).toThrow('keeps being cast');
});

it('casts another ability for nothing, under its own name', () => {
  const { cast } = party([{ cast: 'zap' }], { abilities: { zap: { cost: { health: 50 }, cast: 9, do: [sting] } } });
  expect(cast().hits).toMatchObject([{ ability: 'zap', dealt: 5, attacker: { health: 100 } }]);
});

it('summons a pet where its owner stands', () => {
  const { world, ada, cast } = party([{ summon: 'Wolf', times: 2 }], { species: { Wolf: {} } });
  world.setState(ada, { position: { x: 1, y: 2, z: 3 } });
  cast();
  const wolf = { species: 'Wolf', team: 'us', state: { position: { x: 1, y: 2, z: 3 } } };
  expect(ada.pets).toMatchObject([wolf, wolf]);
});

it('emits an event with amounts, and none of those of the engine', () => {
  const events = { shove: defineEvent() };
  const { world, ada, bo, cast } = party([sting, { emit: 'shove', args: { metres: 'dealt * 2' } }], { events });
  const shoves = heard(world, 'shove');
  cast();
  expect(shoves).toEqual([{ metres: 10, source: ada, target: bo, ability: 'spell', data: null }]);
  expect(() => party([{ emit: 'death' }])).toThrow('only the engine sends "death"');
});

it("runs an action of the rules' own, whose arguments are checked at load and shown in the tooltip", () => {
  const swap = defineAction({
    params: { most: { type: 'number', min: 0 } },
    run(target, { most }, world, { source }) {
      world.addStat(source, 'health', -most);
      world.addStat(target, 'health', -most);
    },
  });
  const { world, ada, cast, lost } = party([{ act: 'swap', args: { most: 'health / 10' } }], { actions: { swap } });
  expect(world.explainAbility(ada, 'spell').do[0].args).toEqual({ most: 10 });
  cast();
  expect(lost()).toEqual([10, 10, 0, 0]);
  expect(() => party([{ act: 'swap', args: { mots: 1 } }], { actions: { swap } })).toThrow('Did you mean "most"?');
});

it('cuts a channel short, with the ticks that were still to come', () => {
  const { world, ada, bo, lost } = party([], {
    abilities: { beam: { channel: { seconds: 4, ticks: 4 }, do: [sting] } },
  });
  world.learn(ada, 'beam');
  world.cast(ada, 'beam', { target: bo });
  world.perform(ada, [{ delayCast: -1 }]);
  world.advance(3);
  expect([ada.casting, lost()[1]]).toEqual([null, 15]);
});

it('performs a list that belongs to nothing, and checks it', () => {
  const { rules, world, ada, bo } = party([]);
  const { hits } = world.perform(bo, [{ damage: { magic: 'own.data.base' } }], {
    source: ada,
    scale: 2,
    data: { base: 3 },
  });
  expect(hits).toMatchObject([{ dealt: 6, attacker: { id: 'ada' } }]);
  expect(() => rules.checkActions([{ effect: 'brun' }])).toThrow('Did you mean "burn"?');
});

it('ends a line of summons that summon', () => {
  const species = { Cell: { procs: [{ on: 'spawn', do: [{ summon: 'Cell' }] }] } };
  expect(party([{ summon: 'Cell' }], { species }).cast).toThrow('owners above it');
  const swarm = party([{ summon: 'Cell' }], {
    species: { Cell: { procs: [{ on: 'spawn', do: [{ summon: 'Cell', times: 2 }] }] } },
  });
  expect(swarm.cast).toThrow();
  expect([...swarm.world.entities()].length).toBeLessThanOrEqual(limits.times + 4);
});
