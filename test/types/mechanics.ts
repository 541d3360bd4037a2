import { basic, createWorld } from 'scathe';
import {
  antiHeal,
  armorPenetration,
  criticalHits,
  dodge,
  downed,
  friendlyFire,
  lifesteal,
  reflect,
  shield,
} from 'scathe/mechanics';

const rules = basic()
  .extend({
    stats: { luck: { max: 0.1, keep: 'full' }, ward: { max: 20 } },
    causes: { thorns: {} },
    effects: { wounded: {} },
    steps: [
      { ...friendlyFire(), before: 'invulnerable' },
      { ...dodge({ chance: 'luck' }), before: 'armor', causes: ['physical'] },
      { ...criticalHits({ chance: 'luck', multiplier: (entity) => 1 + entity.value('luck') }), after: 'dodge' },
      ...armorPenetration({ fraction: 'luck' }),
      shield({ stat: 'ward' }),
      lifesteal({ fraction: 0.1 }),
      { ...reflect({ fraction: 'luck', cause: 'thorns' }), name: 'spikes' },
    ],
    healSteps: [antiHeal({ effect: 'wounded', fraction: 0.5 })],
  })
  .extend(downed({ seconds: 'ward' }));

rules.extend({ steps: [{ name: 'late', after: 'armor-penetration' }], remove: { steps: ['spikes', 'downed'] } });

const world = createWorld({ rules });
const ada = world.spawn();
world.act(ada, 'revive', { fraction: 0.5 });
world.on('downed', ({ target, hit }) => target.id + hit.cause);
world.kill(ada, { cause: 'bleed_out' });
export const isDown: boolean = ada.state.downed;

// @ts-expect-error
rules.extend({ steps: [dodge({ chance: 'lcuk' })] });
// @ts-expect-error
rules.extend({ steps: [{ ...criticalHits({ chance: 'luck', multiplier: 'mihgt' }), before: 'armor' }] });
// @ts-expect-error
rules.extend({ steps: [shield({ stat: 'wrad' })] });
// @ts-expect-error
rules.extend({ steps: [reflect({ fraction: 1, cause: 'thrns' })] });
// @ts-expect-error
rules.extend({ steps: [...armorPenetration({ fraction: 1, step: 'armour' })] });
// @ts-expect-error
rules.extend({ healSteps: [antiHeal({ fraction: 1, effect: 'wonded' })] });
// @ts-expect-error
rules.extend({ steps: [{ name: 'late', after: 'sheild-pool' }] });
// @ts-expect-error
basic().extend(downed({ seconds: 'grit' }));
// @ts-expect-error
world.act(ada, 'revive', { fractoin: 1 });
// @ts-expect-error
world.damage(ada, { cause: 'bled_out', amount: 1 });
// @ts-expect-error
world.stat(ada, 'lcuk');
