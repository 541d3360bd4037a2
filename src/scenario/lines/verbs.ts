import { z } from 'zod';
import { anyOf } from '../format/naming.ts';
import * as combat from './combat.ts';
import * as entities from './entities.ts';
import { expect } from './expect.ts';
import { fight } from './fight.ts';
import * as items from './items.ts';
import { defineVerb, type Line, type Verb } from './line.ts';
import * as stats from './stats.ts';
import { emit, random, reload, wait, warn } from './world.ts';

const { damage, attack, preview, previewAttack, kill, protect, extendCredit } = combat;

/** The lines that a listener could play. */
export const CALLS: Readonly<Record<string, Verb>> = {
  ...{ damage, attack, preview, previewAttack, kill, protect, extendCredit },
  ...stats,
  ...items,
  ...entities,
  ...{ random, emit, warn, expect },
};

const at = defineVerb({
  description: 'Plays lines from inside a later event, as a listener would',
  args: (kit) =>
    z.strictObject({
      event: kit.word(anyOf('event', kit.rules.events)),
      nth: z.int().min(1).default(1).describe('Counted from this line on'),
      do: z.array(z.unknown()),
    }),
  play: (stage, args) => stage.cues.add(args.event, args.nth, args.do as Line[]),
});

export const VERBS: Readonly<Record<string, Verb>> = { ...CALLS, wait, fight, reload, at };
