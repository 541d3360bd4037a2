// Lightning that a player or a mob calls down. Run: node examples/death-messages/called-lightning.js
import { createWorld } from 'scathe';
import { lce } from 'scathe/lce';

const rules = lce({ difficulty: 'hard' }).extend({
  causes: {
    lightning: {
      tags: ['bypasses_armor'],
      text: {
        attacker: '{victim} was struck by lightning from {attacker}',
        default: '{victim} was struck by lightning',
      },
    },
  },
});

const world = createWorld({ rules });
world.on('broadcast', ({ message }) => console.log(world.format(message)));

const ada = world.spawn({ kind: 'player', name: 'Ada' });
const bo = world.spawn({ kind: 'player', name: 'Bo' });
const witch = world.spawn({ kind: 'mob', species: 'Witch' });

world.damage(ada, { cause: 'lightning', amount: 20, attacker: bo });
// A mob's hit scales with difficulty: 14 becomes 21.
world.damage(bo, { cause: 'lightning', amount: 14, attacker: witch });
