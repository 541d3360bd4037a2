import { createWorld } from 'scathe';
import { hytale } from 'scathe/hytale';

const rules = hytale({ pvp: true }).extend({
  stats: { Rage: { initial: 0, min: 0, max: 50 } },
  causes: { Lightning: { parent: 'Elemental', message: 'death.lightning' } },
  messages: { 'en-US': { 'death.lightning': '{victim} was struck by lightning' } },
  steps: [
    {
      name: 'storm-ward',
      before: 'armor',
      filter(hit) {
        if (hit.is('Elemental')) hit.amount /= 2;
      },
    },
  ],
});

const world = createWorld({ rules, seed: 7 });
const ada = world.spawn({ id: 'p1', kind: 'player', name: 'Ada', team: 'red' });
const bones = world.spawn({ kind: 'mob', species: 'Skeleton' });

world.on('death', (death) => console.log(world.format(death.message)));
world.putModifier(ada, 'Health', 'ring', { bound: 'max', add: 20 });
world.addEffect(ada, 'Burn', { seconds: 3, source: bones });

const blow = { cause: 'Projectile', amount: 25, attacker: bones, direct: { species: 'Arrow' } } as const;
world.preview(ada, blow).steps;
world.damage(ada, blow);
world.heal(ada, { amount: 5 });
world.advance(0.05);

const copy = createWorld({ rules, restore: JSON.parse(JSON.stringify(world.save())) });
console.log(JSON.stringify(copy.stat('p1', 'Health')));
