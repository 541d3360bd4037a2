import { createWorld, type Rules, type World } from 'scathe';
import { type Hytale, hytale, swordGuard } from 'scathe/hytale';

const rules = hytale({ pvp: true }).extend({
  stats: { Rage: { initial: 0, min: 0, max: 50 } },
  causes: { Lightning: { parent: 'Elemental', message: 'death.lightning', data: { durabilityLoss: true } } },
  items: { Buckler: { slot: 'offhand', data: { guard: swordGuard } } },
  messages: { 'en-US': { 'death.lightning': '{victim} was struck by lightning' } },
  steps: [
    {
      name: 'storm-ward',
      before: 'armor',
      filter(hit) {
        if (hit.is('Elemental') && hit.target.state.blocking && hit.type.data.durabilityLoss) hit.amount /= 2;
      },
    },
  ],
  deathSteps: [{ name: 'quiet', before: 'kill-feed', run: (death) => void death.target.value('Rage') }],
});

const world = createWorld({ rules, seed: 7 });
const ada = world.spawn({ kind: 'player', equipment: { mainhand: 'Training_Sword', offhand: 'Buckler' } });
world.addEffect(ada, 'Burn', { seconds: 3 });
world.setState(ada, { gameMode: 'Creative', home: { x: 0, y: 0, z: 0 } });
world.act(ada, 'land', { speed: 30, rolling: true });
world.on('deathScreen', ({ target, reason, lostItems }) => {
  world.format(reason).concat(...lostItems.map((stack) => stack.item));
  world.respawn(target);
});
world.on('knockback', ({ target, velocity }) => target.state.sprinting && velocity?.x.toFixed());

export const plain: Rules<Hytale> = hytale();
export const anyRules: Rules = rules;
export const anyWorld: World = world;

// @ts-expect-error
hytale({ pvpp: true });
// @ts-expect-error
hytale({ itemsLossMode: 'Some' });
// @ts-expect-error
world.stat(ada, 'health');
// @ts-expect-error
world.damage(ada, { cause: 'Fyre', amount: 1 });
// @ts-expect-error
world.addEffect(ada, 'Brun');
// @ts-expect-error
world.setState(ada, { gameMode: 'Survival' });
// @ts-expect-error
world.act(ada, 'land', { sped: 30 });
// @ts-expect-error
world.on('killfeed', () => {});
// @ts-expect-error
hytale().extend({ steps: [{ name: 'late', after: 'armour' }] });
// @ts-expect-error
hytale().extend({ items: { Gem: { data: { dropsOnDeath: true } } } });
