// Where two parts of the language meet.

import { basic, createWorld } from 'scathe';
import { describe, expect, it } from 'vitest';
import { duel, heard, throughJson } from '../../../../test/engine-helpers.ts';

const hit = (amount, more = {}) => ({ damage: { magic: amount }, ...more });
const drink = { heal: 'dealt', to: 'self' };

/** Ada has every ability and trait, and half her health. */
function gifted(content, level = 1) {
  const made = duel(content);
  const { world, ada, bo } = made;
  for (const id of Object.keys(content.abilities ?? {})) world.learn(ada, id);
  for (const id of Object.keys(content.traits ?? {})) world.setTrait(ada, id, level);
  world.setStat(ada, 'health', 50);
  const jab = () => world.damage(bo, { amount: 0.5, attacker: ada });
  return { ...made, jab, cast: (options = { target: bo }) => world.cast(ada, 'spell', options) };
}

describe('a proc', () => {
  it('does not set itself off through what it sends flying', () => {
    const { world, jab } = gifted({
      abilities: { dart: { flight: 0.1, do: [hit(0.1)] } },
      traits: { echo: { procs: [{ on: 'hit', do: [{ cast: 'dart', times: 2 }] }] } },
    });
    const hits = heard(world, 'hit');
    jab();
    world.advance(1);
    expect(hits).toHaveLength(3);
  });

  it('casts an ability for self on its holder, and one for all foes with no other party', () => {
    const { world, ada, bo } = gifted({
      abilities: { mend: { target: 'self', do: [{ heal: 5 }] }, nova: { do: [hit(7, { to: 'foes' })] } },
      traits: {
        both: {
          procs: [
            { on: 'hurt', do: [{ cast: 'mend' }] },
            { on: 'turnStart', do: [{ cast: 'nova' }] },
          ],
        },
      },
    });
    world.startTurn(ada);
    world.damage(ada, { amount: 1, attacker: bo });
    expect([ada.health, bo.health]).toEqual([54, 93]);
  });

  it("counts as health lost for its target's own procs", () => {
    const { bo, world, jab } = gifted({
      traits: { fiery: { procs: [{ on: 'hit', do: [hit(60)] }] } },
      effects: { wary: { procs: [{ on: 'healthLost', if: 'health < 50', do: [{ effect: 'burn', to: 'self' }] }] } },
    });
    world.addEffect(bo, 'wary');
    jab();
    expect(bo.stacks('burn')).toBe(1);
  });

  it('is refused if it needs another party that its moment never has', () => {
    expect(() => gifted({ traits: { odd: { procs: [{ on: 'turnStart', do: [{ heal: 5 }] }] } } })).toThrow(
      'Give it "to"',
    );
  });
});

describe('a scale', () => {
  it('counts once for a level that is read through a name', () => {
    const procs = [{ on: 'hit', do: [{ let: { n: '2 * own.level' } }, hit('n')] }];
    const { bo, jab } = gifted({ traits: { keen: { procs } } }, 3);
    jab();
    expect(bo.health).toBe(100 - 0.5 - 6);
  });

  it('counts once for what a list has dealt', () => {
    const { world, ada, bo } = gifted({
      effects: { leech: { pulse: { do: [hit(5), drink] } } },
      abilities: { spell: { flight: 'host', do: [hit(20), drink] } },
    });
    world.addEffect(bo, 'leech', { level: 3, source: ada });
    world.land(ada, 'spell', bo, { scale: 0.5 });
    expect([ada.health, bo.health]).toEqual([50 + 15 + 10, 100 - 15 - 10]);
  });
});

it.each([
  [[hit(10, { to: 'foes' }), drink], 20],
  [[hit(10), { let: { n: 'dealt' }, heal: 'n', to: 'self' }], 20],
  [[{ heal: 5, to: 'self', if: 'target.is(imp)' }], 5],
])('in an area, %j heals by %d', (actions, healed) => {
  const { world, ada, bo, cast } = gifted({ abilities: { spell: { do: actions } } });
  cast({ targets: [bo, world.spawn({ tags: ['imp'] })] });
  expect(ada.health - 50).toBe(healed);
});

it('never multiplies two reductions into a gain', () => {
  const modifiers = [{ of: 'damage', add: -10, percent: -120 }];
  expect(gifted({ traits: { feeble: { modifiers } } }).jab().dealt).toBe(0);
});

it('spends one of several stacks on a hit', () => {
  const { world, bo, jab } = gifted({ effects: { ward: { overlap: 'stack', steps: [{ amount: 0, spend: 1 }] } } });
  world.addEffect(bo, 'ward', { stacks: 3 });
  expect([jab().dealt, bo.stacks('ward')]).toEqual([0, 2]);
});

it('settles params before the cost is paid, also for what lands after a save', () => {
  const spell = {
    cost: { mana: 50 },
    flight: 1,
    params: { bolts: 'mana / 25' },
    do: [hit(1, { times: 'params.bolts' })],
  };
  const { rules, world, cast } = gifted({ stats: { mana: { max: 100 } }, abilities: { spell } });
  cast();
  const later = createWorld({ rules, restore: throughJson(world.save()) });
  later.advance(1);
  expect(later.get('bo').health).toBe(96);
});

it('reads the state that a source left with, also after a save', () => {
  const { rules, world, ada, bo } = gifted({
    state: { fury: { initial: 0 } },
    effects: { rend: { seconds: 1, pulse: { every: 1, do: [hit('1 + state.fury')] } } },
  });
  world.setState(ada, { fury: 9 });
  world.addEffect(bo, 'rend', { source: ada });
  world.despawn(ada);
  const worlds = [createWorld({ rules, restore: throughJson(world.save()) }), world];
  expect(worlds.map((each) => each.advance(1) && each.get('bo').health)).toEqual([90, 90]);
});

it('warns of a bound that divides by 0, and can still open the save', () => {
  const { rules, world, ada } = gifted({ stats: { load: { max: 5 }, speed: { max: '100 / load', keep: 'full' } } });
  const warnings = heard(world, 'warning');
  world.setStat(ada, 'load', 0);
  expect(warnings[0].text).toContain('"100 / load"');
  expect(
    createWorld({ rules, restore: throughJson(world.save()) })
      .get('ada')
      .value('speed'),
  ).toBe(ada.value('speed'));
});

describe('after a change of rules', () => {
  it('a counter past its new limit is reported, and held to it', () => {
    const { rules, world, bo } = gifted({ effects: { tally: { overlap: 'count' } } });
    world.addEffect(bo, 'tally', { stacks: 7 });
    const lower = rules.extend({ effects: { tally: { maxStacks: 2 } } });
    expect(() => world.setRules(lower)).toThrow('tally');
    world.setRules(lower, { onMissing() {} });
    expect(bo.stacks('tally')).toBe(2);
  });

  it('a shot in flight keeps its named values, and works out new ones', () => {
    const { rules, world, bo, cast } = gifted({ abilities: { spell: { flight: 1, let: { a: 5 }, do: [hit('a')] } } });
    cast();
    world.setRules(rules.extend({ abilities: { spell: { let: { a: 6, b: 2 }, do: [hit('a * b')] } } }));
    world.advance(1);
    expect(bo.health).toBe(90);
  });
});

it.each([
  [{ abilities: { spell: { cooldown: 'target.health' } } }, 'there is no "target"'],
  [{ traits: { odd: { modifiers: [{ of: 'cooldown', add: 1, if: 'target.alive' }] } } }, 'there is no "target"'],
  [{ abilities: { spell: { requires: '20 < health < 50' } } }, 'comparisons do not chain'],
  [{ abilities: { spell: { cast: 'maxHealth' } } }, 'Did you mean "health.max"?'],
  [{ abilities: { spell: { cast: 'caster.health' } } }, 'Did you mean "source"?'],
  [{ abilities: { spell: { cast: 'if(alive, 1, 2)' } } }, 'test ? yes : no'],
])('refuses %j', (content, words) => expect(() => basic().extend(content)).toThrow(words));

it('refuses a formula on a rolled stack, which would be saved with it', () => {
  const { world, ada } = duel();
  const rolled = { item: 'sword', modifiers: [{ of: 'damage', add: 'health' }] };
  expect(() => world.give(ada, rolled)).toThrow('plain numbers');
});
