import { z } from 'zod';
import type { Kit } from '../format/kit.ts';
import { amount, entityId, marks } from '../format/values.ts';
import { scenarioLimits } from '../limits.ts';
import { playFight } from '../play/fight.ts';
import { defineVerb } from './line.ts';

const pace = z.number().min(0.01);

const move = (kit: Kit) =>
  z.union([
    z.string().transform((name) => ({ move: name })),
    z
      .strictObject({
        move: z.string().describe('A move of the held weapon'),
        amount: amount.describe('Makes it a plain hit instead of a move'),
        cause: kit.id('cause'),
        spread: amount,
        marks: marks(kit),
        every: pace.describe('Seconds from this swing to the next'),
      })
      .partial()
      .refine(
        (given) => (given.amount === undefined ? (given.cause ?? given.spread) : given.move) === undefined,
        'give either "move", or "amount" with its "cause" and "spread".',
      ),
  ]);

const fighter = (kit: Kit) =>
  z.strictObject({
    every: pace.describe('Seconds between swings'),
    moves: z.array(move(kit)).min(1).optional().describe("Used in turn; by default the weapon's first"),
    start: amount.optional().describe('Seconds before the first swing'),
    accuracy: amount.max(1).optional().describe('The chance that a swing lands, from 0 to 1'),
    target: entityId.optional().describe('Attacked for as long as it lives; by default the first living foe'),
  });

export const fight = defineVerb({
  description: 'Fighters repeat their moves until one side is left or time is up',
  args: (kit) =>
    z.strictObject({
      seconds: z.number().positive().default(60).describe('The time limit'),
      fighters: kit
        .table(fighter(kit))
        .refine(
          (fighters) => Object.keys(fighters).length <= scenarioLimits.fighters,
          `there are more than ${scenarioLimits.fighters} fighters, which is the limit.`,
        ),
    }),
  play: (stage, plan) => playFight(stage, plan),
  seconds: ({ seconds }) => seconds,
});
