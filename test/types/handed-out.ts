// The ids and the actors that the engine hands out.
import {
  basic,
  type Content,
  createWorld,
  type Pack,
  type Rules,
  type Vocabulary,
  type VocabularyOf,
  type World,
} from 'scathe';
import { java } from 'scathe/java';

const rules = basic().extend({
  stats: { mana: { max: 100 } },
  slots: { ring1: { accepts: 'ring' } },
  conditions: {
    weaker: {
      test: (entity, _params, asker) => entity.value('mana') < (entity.world.entityOf(asker)?.value('mana') ?? 0),
    },
    // @ts-expect-error
    slip: { test: (entity, _params, asker) => entity.world.entityOf(asker)?.value('mama') === 0 },
  },
  abilities: {
    zap: {
      do: [
        ({ source, target }, world) => {
          const caster = world.entityOf(source);
          if (caster !== null) world.addStat(target, 'mana', caster.value('mana'));
          // @ts-expect-error
          caster?.value('mama');
        },
      ],
    },
  },
});
const world = createWorld({ rules });
declare const typed: string;

// What the rules list, every call takes.
const ada = world.spawn({ abilities: [...rules.abilities.keys()], inventory: [...rules.items.keys()] });
world.spawn({ abilities: Array.from(rules.abilities.values(), ({ id }) => id) });
for (const stat of rules.stats.keys()) ada.value(stat);
for (const [cause] of rules.causes) world.damage(ada, { cause, amount: 1 });
for (const { id } of rules.effects.values()) world.addEffect(ada, id);
for (const slot of rules.slots.keys()) world.equip(ada, slot, ada.equipment[slot] ?? null);
for (const species of rules.species.keys()) world.spawn({ species });
for (const id of rules.enchantments.keys()) world.give(ada, { item: 'sword', enchantments: { [id]: 1 } });
export const looked = [
  rules.abilities.get(typed),
  rules.items.has(typed),
  ada.abilities.includes(rules.id('ability', typed)),
];
export const asMap: ReadonlyMap<string, unknown> = rules.abilities;
// @ts-expect-error
world.spawn({ abilities: [...rules.effects.keys()] });

// An id on an event or a result can be compared with those of the rules, and with text, but not with a typo.
const hit = world.damage(ada, { amount: 1 });
export const right = [
  hit.cause === 'fire',
  hit.ability === 'zap',
  hit.cause === typed,
  hit.cause === rules.id('cause', typed),
];
export const text: string = hit.cause;
world.on('castFinish', ({ ability }) => ability === 'zap' && world.reduceCooldown(ada, ability));
world.on('itemBroken', ({ slot }) => slot === 'ring1' || world.equip(ada, slot, null));
// @ts-expect-error
world.on('castFinish', ({ ability }) => ability === 'zop');
// @ts-expect-error
world.on('effectEnd', ({ effect }) => effect.id === 'brun');
// @ts-expect-error
world.on('statBound', ({ stat }) => stat === 'mama');
// @ts-expect-error
world.on('equip', ({ slot }) => slot === 'ring2');
// @ts-expect-error
world.on('itemBroken', ({ stack }) => stack.item === 'swrod');
// @ts-expect-error
world.on('heal', ({ effect }) => effect === 'regenration');
// @ts-expect-error
world.on('death', ({ cause }) => cause !== 'fier');
// @ts-expect-error
createWorld({ rules: java() }).on('hit', ({ cause }) => cause === 'fal');
switch (hit.ability) {
  case 'zap':
    break;
  // @ts-expect-error
  case 'zop':
}

// A pack or a file may have any id, and its world is still one of the rules that it extends.
declare const pack: Pack;
const packed = createWorld({ rules: rules.withPack(pack).extend({ stats: { rage: { max: 1 } } }) });
const loaded = createWorld({ rules: basic().extend(JSON.parse('{}') as Content) });
packed.on('hit', ({ cause }) => cause === 'quarry:grinder');
loaded.on('hit', ({ cause }) => cause === 'from-the-file');
export const asOwn: World<VocabularyOf<typeof rules>> = packed;
export const asBasic: World<VocabularyOf<ReturnType<typeof basic>>> = loaded;
export const add = <V extends Vocabulary>(to: Rules<V>): Rules<V> => to.withPack(pack);
export let modded = java();
modded = modded.withPack(pack);
// @ts-expect-error
packed.damage('ada', { cause: 'fier', amount: 1 });
