import { z } from 'zod';
import { DEATH_MESSAGE_TYPES, HURT_EFFECTS, USUAL_TYPE } from '../../rules/java/data/damage-types.ts';
import { SCALINGS } from '../../rules/minecraft/difficulty.ts';
import { VALID_ID } from './ids.ts';

export const damageTypeFile = z.object({
  message_id: z.string(),
  exhaustion: z.number(),
  scaling: z.enum(SCALINGS),
  effects: z.enum(HURT_EFFECTS).default(USUAL_TYPE.effects),
  death_message_type: z.enum(DEATH_MESSAGE_TYPES).default(USUAL_TYPE.deathMessageType),
});

const reference = z.string().refine((text) => VALID_ID.test(text.replace(/^#/, '')), {
  error: 'not an id. Write namespace:path or #namespace:path, with only a-z, 0-9, "_", "-", "." and "/".',
});

export const tagEntryObject = z.object({ id: reference, required: z.boolean().default(true) });
const tagEntries = z.array(z.union([reference, tagEntryObject]));

export const tagFile = z.object({
  values: tagEntries,
  replace: z.boolean().default(false),
  /** NeoForge's addition. */
  remove: tagEntries.default([]),
});

/** Only the texts that are used are checked further: mod loaders allow other values here. */
export const languageFile = z.record(z.string(), z.unknown());

const format = z.union([z.number(), z.array(z.number()).min(1)]);

export const overlay = z.object({
  directory: z.string(),
  formats: z.union([format, z.object({ min_inclusive: z.number(), max_inclusive: z.number() })]).optional(),
  min_format: format.optional(),
  max_format: format.optional(),
});

export const metadataFile = z.object({ overlays: z.object({ entries: z.array(overlay) }).optional() });
