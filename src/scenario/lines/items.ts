import { z } from 'zod';
import { count, item, slot } from '../format/values.ts';
import { defineVerb } from './line.ts';
import { onTarget } from './on-target.ts';

export const equip = defineVerb({
  description: 'Puts an item in a slot, by default its own; null empties the slot',
  args: (kit) =>
    onTarget({ slot: slot(kit).optional(), item: item(kit).nullable() }).refine(
      (args) => args.item !== null || args.slot !== undefined,
      'name the "slot" to empty.',
    ),
  play(stage, args) {
    const id = typeof args.item === 'string' ? args.item : args.item?.item;
    const place = args.slot ?? stage.world.rules.items.get(id ?? '')?.slot ?? 'mainhand';
    stage.world.equip(stage.entity(args.target), place, args.item);
  },
});

export const wear = defineVerb({
  description: 'Takes durability from what is in a slot; a negative amount repairs',
  args: (kit) => onTarget({ slot: slot(kit), amount: z.number() }),
  play: (stage, args) => stage.world.wear(stage.entity(args.target), args.slot, args.amount),
});

export const consume = defineVerb({
  description: 'Uses up what is in a slot, by default one of it',
  args: (kit) => onTarget({ slot: slot(kit), count: count.optional() }),
  play: (stage, args) => stage.world.consume(stage.entity(args.target), args.slot, args.count),
});

export const give = defineVerb({
  description: 'Adds to the inventory',
  args: (kit) => onTarget({ item: item(kit) }),
  play: (stage, args) => stage.world.give(stage.entity(args.target), args.item),
});

export const take = defineVerb({
  description: 'Takes from the inventory, by default all of that item',
  args: (kit) => onTarget({ item: kit.id('item'), count: count.optional() }),
  play: (stage, args) => stage.world.take(stage.entity(args.target), args.item, args.count),
});
