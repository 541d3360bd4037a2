import { createWorld } from 'scathe';
import { describe, expect, it } from 'vitest';
import { duel, throughJson } from '../../../test/engine-helpers.ts';

// biome-ignore format: one row a line
const content = {
  stats: { power: { max: 5, keep: 'full' } },
  effects: {
    zeal: { modifiers: [{ stat: 'power', add: 5 }], steps: [{ side: 'dealt', filter: (hit, _world, own) => { hit.amount *= own.level; } }] },
    combo: { overlap: 'stack', per: 'source' },
    frenzy: {},
  },
  items: { orb: { steps: [{ side: 'dealt', filter: (hit) => { hit.amount += 1; } }] } },
  abilities: {
    bolt: { flight: 1, do: [{ damage: { fire: { from: { power: 1 } } } }] },
    finisher: { do: [{ damage: { physical: 50 } }, { effect: 'frenzy', to: 'self', seconds: { base: 1, perStack: { combo: 1 } } }] },
  },
};

describe.each([
  ['stays', () => {}],
  ['leaves', (world) => world.despawn('ada')],
  ['dies', (world) => world.kill('ada')],
  [
    'dies, drops its gear and leaves',
    (world) => [world.kill('ada'), world.equip('ada', 'mainhand', null), world.despawn('ada')],
  ],
])('a shot whose caster %s', (_what, go) => {
  it.each([false, true])('has its stats, gear and effects (saved: %s)', (saved) => {
    const { rules, world, ada, bo } = duel(content);
    world.learn(ada, 'bolt');
    world.equip(ada, 'mainhand', 'orb');
    world.addEffect(ada, 'zeal', { level: 2 });
    world.cast(ada, 'bolt', { target: bo });
    go(world);
    const later = saved ? createWorld({ rules, restore: throughJson(world.save()) }) : world;
    later.advance(1);
    expect(100 - later.get('bo').health).toBe((15 + 1) * 2);
  });
});

it.each([100, 50])('a finisher counts five points on a target of %d health', (health) => {
  const { world, ada, bo } = duel(content);
  world.learn(ada, 'finisher');
  world.setStat(bo, 'health', health);
  for (let point = 0; point < 5; point++) world.addEffect(bo, 'combo', { source: ada });
  world.cast(ada, 'finisher', { target: bo });
  expect([bo.alive, ada.effects[0].secondsLeft]).toEqual([health > 50, 6]);
});
