import { createWorld } from 'scathe';
import { attackCharge, attributeModifier, java, type TextComponent, toComponent } from 'scathe/java';

const rules = java({ difficulty: 'hard' }).extend({
  causes: { acid: { tags: ['bypasses_armor'], data: { messageId: 'acid', scaling: 'never' } } },
  steps: [{ name: 'ward', before: 'armor', filter: (hit) => void (hit.target.state.onGround && hit.cancel()) }],
});
const world = createWorld({ rules });
const ada = world.spawn({ kind: 'player', equipment: { head: 'copper_helmet', mainhand: 'netherite_axe' } });

world.damage(ada, { cause: 'sonic_boom', amount: attackCharge(ada) });
world.damage(ada, { cause: rules.id('cause', 'create:crush'), amount: 1 });
world.putModifier(ada, 'armor_toughness', 'ring', attributeModifier('add_value', 2));
world.setState(ada, { lastClimbed: 'ladder', blocking: true });
world.act(ada, 'land', { height: 9 });
world.addEffect(ada, 'absorption');
world.on('death', (death): TextComponent => toComponent(rules, death.message));
world.on('shieldDisabled', ({ seconds }) => seconds.toFixed());

// @ts-expect-error
java({ difficulty: 'brutal' });
// @ts-expect-error
world.damage(ada, { cause: 'sonicBoom', amount: 1 });
// @ts-expect-error
world.equip(ada, 'mainhand', 'leather_sword');
// @ts-expect-error
world.addEffect(ada, 'absorbtion');
// @ts-expect-error
world.setState(ada, { lastClimbed: 'rope' });
// @ts-expect-error
world.act(ada, 'land', { blocks: 9 });
// @ts-expect-error
attributeModifier('multiply', 2);
// @ts-expect-error
java().extend({ causes: { acid: { data: { scaling: 'sometimes' } } } });
// @ts-expect-error
java().extend({ steps: [{ name: 'ward', before: 'armour' }] });
