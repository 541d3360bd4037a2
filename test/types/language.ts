import { basic, createWorld } from 'scathe';

const rules = basic().extend({
  stats: { power: { max: 'health / 10' } },
  abilities: { zap: { flight: 'host', do: [{ damage: { fire: '2d6 + power' }, if: 'target.alive' }] } },
  traits: { keen: { modifiers: [{ of: 'damage', causes: ['fire'], percent: 5 }] } },
  steps: [{ name: 'ward', absorb: { power: 'hit.amount' } }],
});
const world = createWorld({ rules });
const ada = world.spawn({ traits: { keen: 2 } });
world.setTrait(ada, 'keen');
export const level: number | undefined = ada.traits.keen;

// @ts-expect-error
world.setTrait(ada, 'kene');
// @ts-expect-error
world.spawn({ traits: ['kene'] });
// @ts-expect-error
world.land(ada, 'zop', ada);
// @ts-expect-error
world.perform(ada, [{ effect: 'brun' }]);
// @ts-expect-error
rules.extend({ traits: { odd: { modifiers: [{ of: 'damage', causes: ['fier'], add: 1 }] } } });
// @ts-expect-error
rules.extend({ traits: { odd: { procs: [{ on: 'turnstart', do: [] }] } } });
// @ts-expect-error
rules.extend({ abilities: { odd: { do: [{ cast: 'zop' }] } } });
// @ts-expect-error
rules.extend({ steps: [{ name: 'odd', absorb: { powr: 1 } }] });
