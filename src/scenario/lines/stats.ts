import { z } from 'zod';
import { actor, amount, duration, modifier as modifierParts, overlap } from '../format/values.ts';
import { defineVerb } from './line.ts';
import { onTarget, targetOr } from './on-target.ts';

const isGiven = (value: unknown): boolean => value !== undefined;

export const stat = defineVerb({
  description: 'Sets a stat or adds to it, without the damage and heal steps',
  args: (kit) =>
    onTarget({
      stat: kit.id('stat'),
      set: z.union([z.number(), kit.choice('value', ['min', 'max', 'reset'])]).optional(),
      add: z.number().optional(),
    }).refine(({ set, add }) => isGiven(set) !== isGiven(add), 'give one of "set" and "add".'),
  play(stage, { target, stat: id, set, add = 0 }) {
    const entity = stage.entity(target);
    if (set === undefined) stage.world.addStat(entity, id, add);
    else stage.world.setStat(entity, id, set);
    stage.observer?.stat(entity, id, null);
  },
});

export const modifier = defineVerb({
  description: 'Puts or removes a keyed modifier on a bound of a stat',
  args: (kit) =>
    onTarget({ stat: kit.id('stat'), key: z.string(), ...modifierParts(kit), remove: z.boolean().optional() }).refine(
      ({ add, percent, multiply, remove = false }) => [add, percent, multiply].some(isGiven) !== remove,
      'give "add", "percent" or "multiply", or else "remove: true".',
    ),
  play(stage, { target, stat: id, key, remove, ...parts }) {
    const entity = stage.entity(target);
    if (remove) stage.world.removeModifier(entity, id, key);
    else stage.world.putModifier(entity, id, key, parts);
    stage.observer?.stat(entity, id, key);
  },
});

export const effect = defineVerb({
  description: 'Adds or removes an effect',
  args: (kit) =>
    onTarget({
      id: kit.id('effect'),
      seconds: duration.optional(),
      level: z.int().min(1).optional(),
      source: actor.optional(),
      overlap: overlap(kit).optional(),
      remove: z.boolean().optional(),
    }),
  play(stage, { target, id, remove, source, ...options }) {
    if (remove) stage.world.removeEffect(stage.entity(target), id);
    else stage.world.addEffect(stage.entity(target), id, { ...options, source: stage.actor(source, 'source') });
  },
});

export const clearEffects = defineVerb({
  description: 'Removes every effect, or those with a tag',
  args: () => targetOr({ tag: z.string() }),
  play: (stage, { target, tag }) => stage.world.clearEffects(stage.entity(target), tag),
});

export const heal = defineVerb({
  description: 'Heals, through the heal steps',
  args: () => onTarget({ amount, source: actor.optional(), reason: z.string().optional() }),
  play: (stage, { target, source, ...options }) =>
    stage.world.heal(stage.entity(target), { ...options, source: stage.actor(source, 'source') }),
});
