import type { Entity, Hit, Rules, With, World } from 'scathe';
import { basic, createWorld, defineAction, defineEvent, defineReaction, defineStep, defineSystem } from 'scathe';

const guard = defineStep({
  name: 'guard',
  filter(hit: Hit<With<{ state: { blocking: boolean } }>>) {
    if (!hit.target.state.blocking) return;
    // @ts-expect-error
    hit.stage('blokcing', false);
    return hit.amount;
  },
  commit(hit, world, note) {
    world.addStat(hit.target, 'rage', note ?? 0);
  },
});

const rules = basic().extend({
  stats: { rage: { initial: 0, max: 50 }, strength: { max: 5, keep: 'full' }, health: { maxFrom: { strength: 5 } } },
  causes: { lightning: { parent: 'magic' }, chain: { parent: 'lightning' } },
  effects: {
    shock: {
      pulse: { every: 1, damage: { chain: 2 } },
      onPulse: (effect, world) => world.addStat(effect.target, 'rage', 1),
    },
  },
  items: { rod: { moves: { zap: { damage: { lightning: 3 }, effects: ['shock'] } } } },
  state: {
    blocking: { initial: false },
    mode: { initial: 'calm', oneOf: ['calm', 'wild'] },
    home: { initial: null, type: 'vector' },
  },
  options: { pvp: { initial: false } },
  events: { thunder: defineEvent<{ loud: number }>() },
  actions: {
    land: defineAction({
      params: { speed: { type: 'number' }, roll: { initial: false } },
      run: (entity, { speed }, world) => void world.damage(entity, { amount: speed }),
    }),
  },
  steps: [
    { ...guard, before: 'armor' },
    {
      name: 'ward',
      after: 'guard',
      causes: ['lightning'],
      filter(hit, world) {
        if (hit.is('chain') && hit.target.state.mode === 'wild' && world.options.pvp) hit.amount /= 2;
        // @ts-expect-error
        hit.is('chian');
      },
      react: (_hit, world) => world.emit('thunder', { loud: 1 }),
    },
  ],
  systems: [defineSystem({ name: 'fume', run: (entity, world) => void world.addStat(entity, 'rage', 1) })],
  reactions: [defineReaction({ name: 'greet', on: 'spawn', run: ({ target }, world) => world.protect(target, 1) })],
  deathSteps: [{ name: 'keep', before: 'item-loss', run: (death) => void death.target.value('rage') }],
});

const world = createWorld({ rules, seed: 1 });
const ada = world.spawn({ stats: { rage: 3 }, equipment: { mainhand: 'rod' }, state: { mode: 'wild' } });
world.damage(ada, { cause: 'chain', amount: 1, attacker: ada, direct: { species: 'Arrow' } });
world.damage(ada, { cause: rules.id('cause', 'CHAIN'), amount: 1 });
world.act(ada, 'land', { speed: 3 });
world.on('thunder', ({ loud }) => loud.toFixed());
world.on('death', (death) => world.format(death.message));
createWorld().stat('ada', 'health');
rules.extend({ steps: [{ name: 'late', after: 'ward' }], remove: { steps: ['guard'] } });

export const anyRules: Rules = rules;
export const anyWorld: World = world;
export const anyEntity: Entity = ada;

// @ts-expect-error
createWorld().stat('ada', 'rage');
// @ts-expect-error
world.damage(ada, { cause: 'lightnin', amount: 1 });
// @ts-expect-error
world.damage(ada, { cause: rules.id('stat', 'rage'), amount: 1 });
// @ts-expect-error
world.addEffect(ada, 'shok');
// @ts-expect-error
world.equip(ada, 'mainhand', 'rood');
// @ts-expect-error
world.setState(ada, { mode: 'tame' });
// @ts-expect-error
world.spawn({ stats: { rgae: 1 } });
// @ts-expect-error
world.act(ada, 'land', {});
// @ts-expect-error
world.on('thnuder', () => {});
// @ts-expect-error
rules.withOptions({ pvpp: true });
// @ts-expect-error
rules.extend({ causes: { bolt: { parent: 'lightnin' } } });
// @ts-expect-error
rules.extend({ effects: { zap: { pulse: { damage: { lightnin: 1 } } } } });
// @ts-expect-error
rules.extend({ steps: [{ name: 'late', after: 'wrad' }] });
// @ts-expect-error
rules.extend({ items: { cap: { modifiers: [{ stat: 'helth', add: 1 }] } } });
