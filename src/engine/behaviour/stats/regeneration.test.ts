import { basic } from 'scathe';
import { expect, it } from 'vitest';
import { duel, heard } from '../../../../test/engine-helpers.ts';

const mana = (...regeneration) => ({ stats: { mana: { initial: 0, min: -10, max: 200, regeneration } } });

it('runs each rule on its own interval', () => {
  const { world, ada } = duel(mana({ every: 0.5, amount: 1 }, { every: 2, fraction: 0.05 }));
  world.advance(4);
  expect(ada.value('mana')).toBe(8 + 2 * 10);
});

it.each([0.01, 0.07, 0.12])('keeps the rate of an interval of %s s, which is no whole number of ticks', (every) => {
  const { world, ada } = duel(mana({ every, amount: 0.125 }));
  world.advance(8.4);
  expect(ada.value('mana')).toBe(Math.round(8.4 / every) * 0.125);
});

it('wakes after a hit, waits for its conditions, and says which one fails', () => {
  const rule = { every: 1, amount: 5, when: ['alive', { id: 'unhurt', seconds: 3 }] };
  const { world, ada } = duel({ stats: { health: { regeneration: [rule] } } });
  world.advance(10);
  expect(world.explainRegeneration(ada, 'health')).toMatchObject([{ firing: false, reason: 'at bound' }]);
  world.damage(ada, { amount: 50 });
  world.advance(2);
  expect(world.explainRegeneration(ada, 'health')).toMatchObject([
    { reason: 'condition', failing: [{ id: 'unhurt', seconds: 3 }] },
  ]);
  world.advance(2);
  expect(ada.health).toBe(60);
});

it('follows state, and stops a drain at zero', () => {
  const { world, ada } = duel({
    state: { running: { initial: false } },
    ...mana(
      { every: 1, amount: 3, when: [{ id: 'state', running: true, not: true }] },
      { every: 1, amount: -4, stopAtZero: true, when: [{ id: 'state', running: true }] },
    ),
  });
  const values = [false, true, false, true].map((running) => {
    world.setState(ada, { running });
    world.advance(2);
    return ada.value('mana');
  });
  expect(values).toEqual([6, 0, 6, 0]);
});

it('takes conditions of your own, and groups', () => {
  const when = [
    {
      any: [
        { id: 'named', as: 'Bo' },
        { id: 'tag', is: 'wizard' },
      ],
    },
  ];
  const { world, ada, bo } = duel({
    conditions: { named: { test: (entity, { as }) => entity.name === as } },
    ...mana({ every: 1, amount: 1, when }),
  });
  world.advance(2);
  world.update(ada, { tags: ['wizard'] });
  world.advance(1);
  expect([ada.value('mana'), bo.value('mana')]).toEqual([1, 3]);
});

it('comes from gear only while that is worn', () => {
  const { world, ada } = duel({
    ...mana(),
    items: { hat: { slot: 'head', regeneration: { mana: [{ every: 1, amount: 2 }] } } },
  });
  world.equip(ada, 'mainhand', 'hat');
  world.advance(1);
  world.equip(ada, 'head', 'hat');
  world.advance(3);
  world.equip(ada, 'head', null);
  world.advance(1);
  expect(ada.value('mana')).toBe(6);
});

it('goes through the heal steps, and never revives', () => {
  const { world, ada, bo } = duel({
    stats: { health: { regeneration: [{ every: 1, amount: 10 }] } },
    healSteps: [{ name: 'half', filter: (heal) => (heal.amount /= 2) }],
  });
  const heals = heard(world, 'heal');
  world.setStat(ada, 'health', 92);
  world.kill(bo);
  world.advance(5);
  expect(heals.map(({ reason, healed, overheal }) => [reason, healed, overheal])).toEqual([
    ['regeneration', 5, 0],
    ['regeneration', 3, 2],
  ]);
  expect(bo.health).toBe(0);
});

it('reaches every one of many entities', () => {
  const { world } = duel({ stats: { health: { regeneration: [{ every: 0.05, amount: 1 }] } } });
  const crowd = Array.from({ length: 99 }, (_, index) => world.spawn({ stats: { health: index + 1 } }));
  world.advance(1);
  expect(crowd.map((entity) => entity.health)).toEqual(crowd.map((_, index) => Math.min(100, index + 21)));
});

it('names a misspelt condition', () => {
  expect(() => basic().extend(mana({ every: 1, amount: 1, when: ['alvie'] }))).toThrow(
    'unknown name "alvie". Did you mean "alive"?',
  );
});
