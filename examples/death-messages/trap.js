// A trap that credits whoever placed it, even after they leave. Run: node examples/death-messages/trap.js
import { createWorld } from 'scathe';
import { lce } from 'scathe/lce';

const rules = lce().extend({
  causes: {
    trap: {
      text: { attacker: '{victim} stepped in a trap set by {attacker}', direct: '{victim} stepped in a {direct}' },
    },
  },
});

const world = createWorld({ rules });
world.on('broadcast', ({ message }) => console.log(world.format(message)));
world.on('kill', ({ killer }) => console.log(`Kill: ${killer.name}`));

const [ada, bo, cy] = ['Ada', 'Bo', 'Cy'].map((name) => world.spawn({ kind: 'player', name }));
const direct = { species: 'Bear Trap' };

world.despawn(bo);
world.damage(ada, { cause: 'trap', amount: 20, direct, attacker: bo });
world.damage(cy, { cause: 'trap', amount: 20, direct });
