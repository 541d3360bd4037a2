import { createWorld, type Rules } from 'scathe';
import { type ChatMessageId, deathPacket, lce, packetMessage, protectionPoints, velocityAfter } from 'scathe/lce';

const rules = lce({ difficulty: 'hard' }).extend({
  causes: {
    lightning: { parent: 'magic', tags: ['bypasses_armor'], data: { exhaustion: 1 }, text: '{victim} was struck' },
  },
  items: { rod: { moves: { zap: { damage: { lightning: 3 } } } } },
  species: { lich: { data: { loot: [{ item: 'rod', max: 1 }] } } },
  steps: [{ name: 'ward', before: 'armor', filter: (hit) => void (hit.is('lightning') && hit.target.state.blocking) }],
  deathSteps: [{ name: 'grave', before: 'item-loss', run: (death) => void death.target.state.score.toFixed() }],
});

const world = createWorld({ rules });
const ada = world.spawn({ kind: 'player', equipment: { chest: 'iron_chestplate', mainhand: 'golden_axe' } });
const numbering = { messages: {}, entityTypes: {} };
const hit = world.damage(ada, { cause: 'lightning', amount: 5 });
protectionPoints(ada, hit.type).toFixed();
world.addEffect(ada, 'poison', { seconds: 5 });
world.act(ada, 'exert', { activity: 'sprint', amount: 3 });
world.on('knockback', (knockback) => velocityAfter({ x: 0, y: 0, z: 0 }, knockback));
world.on('kill', ({ score }) => score.toFixed());
world.on('death', (death) => packetMessage(deathPacket(death, numbering), numbering, rules));

export const anyRules: Rules = rules;
export const id: ChatMessageId = 'e_ChatPlayerMaxBoats';

// @ts-expect-error
export const typo: ChatMessageId = 'e_ChatDeathLavva';
// @ts-expect-error
world.damage(ada, { cause: 'lightnin', amount: 5 });
// @ts-expect-error
createWorld({ rules: lce() }).damage('ada', { cause: 'lightning', amount: 5 });
// @ts-expect-error
world.equip(ada, 'chest', 'netherite_chestplate');
// @ts-expect-error
world.equip(ada, 'mainhand', 'iron_swrod');
// @ts-expect-error
world.addEffect(ada, 'poisen');
// @ts-expect-error
world.stat(ada, 'hunger');
// @ts-expect-error
world.setState(ada, { gameMode: 'hardcore' });
// @ts-expect-error
world.act(ada, 'exert', { activity: 'dance' });
// @ts-expect-error
world.act(ada, 'land', {});
// @ts-expect-error
lce({ difficulty: 'brutal' });
// @ts-expect-error
lce().extend({ causes: { geyser: { parent: 'lavva' } } });
// @ts-expect-error
lce().extend({ causes: { geyser: { data: { scaling: 'sometimes' } } } });
// @ts-expect-error
lce().extend({ causes: { geyser: { text: { atacker: '{victim} was boiled' } } } });
// @ts-expect-error
lce().extend({ steps: [{ name: 'ward', before: 'armour' }] });
