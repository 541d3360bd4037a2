// Lightning with nobody behind it. Run: node examples/death-messages/lightning.js
import { createWorld } from 'scathe';
import { lce } from 'scathe/lce';

const rules = lce().extend({
  causes: { lightning: { tags: ['bypasses_armor'], text: '{victim} was struck by lightning' } },
});

const world = createWorld({ rules });
world.on('broadcast', ({ message }) => console.log(world.format(message)));

const ada = world.spawn({ kind: 'player', name: 'Ada', equipment: { chest: 'diamond_chestplate' } });
world.damage(ada, { cause: 'lightning', amount: 20 });
