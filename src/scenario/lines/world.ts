import { z } from 'zod';
import { anyOf } from '../format/naming.ts';
import { amount } from '../format/values.ts';
import { defineVerb } from './line.ts';

const MOST_ROLLS = 1000;

export const wait = defineVerb({
  description: 'Lets this many seconds pass',
  args: () => amount,
  play: (stage, seconds) => stage.wait(seconds),
  seconds: (seconds) => seconds,
});

export const reload = defineVerb({
  description: 'Saves the world, then goes on from the save',
  args: () => z.boolean(),
  play(stage, wanted) {
    if (wanted) stage.reload();
  },
});

export const random = defineVerb({
  description: "Draws this many numbers from the world's dice",
  args: () => z.int().min(1).max(MOST_ROLLS),
  play(stage, rolls) {
    for (let roll = 0; roll < rolls; roll++) stage.world.random();
  },
});

export const emit = defineVerb({
  description: "Sends one of the rule set's own events",
  args: (kit) => z.strictObject({ event: kit.word(anyOf('event', kit.rules.events)), data: z.unknown().optional() }),
  play: (stage, { event, data }) => stage.world.emit(event, stage.withEntities(data)),
});

export const warn = defineVerb({
  description: 'Sends a warning event',
  args: () => z.string(),
  play: (stage, text) => stage.world.warn(text),
});
