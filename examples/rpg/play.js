import { createWorld } from 'scathe';
import { rules } from './rules.js';

let world = createWorld({ rules, seed: 3 });
const hero = { kind: 'player', team: 'heroes' };
world.spawn({ ...hero, id: 'Ada', equipment: { mainhand: 'fang', chest: 'cloak' } });
world.spawn({ ...hero, id: 'Bo', equipment: { mainhand: 'sword', chest: 'bramble_mail', offhand: 'charm' } });
world.spawn({ id: 'Ogre', species: 'Ogre', equipment: { mainhand: 'pick', chest: 'plate_armor' } });

const round = (number) => Math.round(number * 10) / 10;
const say = (text) => console.log(`${world.time.toFixed(1).padStart(4)}s  ${text}`);

function narrate() {
  world.on('hit', ({ attacker, target, cause, dealt, marks, effect }) => {
    const notes = ['crit', 'missed', 'absorbed', 'reflected'].filter((mark) => marks[mark]);
    if (effect === null) say(`${attacker?.id} > ${target.id}: ${[round(dealt), cause, ...notes].join(' ')}`);
  });
  world.on('downed', ({ target }) => say(`${target.id} is down`));
  world.on('revived', ({ target, by }) => say(`${by?.id} revives ${target.id}`));
  world.on('death', ({ message, shares, recap }) => {
    say(world.format(message));
    say(`credit: ${shares.map(({ actor, share }) => `${actor.id} ${round(share * 100)}%`).join(', ')}`);
    say(
      `last hits: ${recap
        .slice(-3)
        .map((hit) => `${round(hit.dealt)} ${hit.cause} by ${hit.attacker?.id}`)
        .join(', ')}`,
    );
  });
}

narrate();
world.addEffect('Bo', 'might', { level: 2 });
const { base, terms, value } = world.explainBound('Bo', 'health');
say(`Bo's health: ${base} ${terms.map((term) => `+ ${term.add} from ${term.id}`).join(' ')} = ${value}`);

while (world.get('Ogre').alive && world.time < 60) {
  world.attack('Ogre', world.time < 3 ? 'Bo' : 'Ada');
  for (const id of ['Ada', 'Bo']) if (world.time >= 2) world.attack(id, 'Ogre');
  world.advance(1);
  if (world.get('Ada').state.downed) {
    world.act('Ada', 'revive', { by: 'Bo' });
    world.clearEffects('Ada', 'debuff');
  }
  // The server restarts in mid-fight, and nobody can tell.
  if (world.time === 4) {
    world = createWorld({ rules, restore: JSON.parse(JSON.stringify(world.save())) });
    narrate();
  }
}

say(`Ada is not healing: ${JSON.stringify(world.explainRegeneration('Ada', 'health')[0].failing)}`);
world.drainChanges();
world.heal('Ada', { amount: 10 });
say(
  `to send to clients: ${world.drainChanges().changed.map(({ entity, stats }) => `${entity.id} ${Object.keys(stats)}`)}`,
);

const town = createWorld({ rules });
const { entity } = town.importEntity(world.exportEntity('Ada'));
say(`Ada reaches town with ${round(entity.health)} health`);
