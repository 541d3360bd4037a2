import * as v from 'valibot';
import { DEATH_MESSAGE_TYPES, HURT_EFFECTS, USUAL_TYPE } from '../../rules/java/data/damage-types.ts';
import { SCALINGS } from '../../rules/minecraft/difficulty.ts';
import { VALID_ID } from './ids.ts';

export const damageTypeFile = v.object({
  message_id: v.string(),
  exhaustion: v.number(),
  scaling: v.picklist(SCALINGS),
  effects: v.optional(v.picklist(HURT_EFFECTS), USUAL_TYPE.effects),
  death_message_type: v.optional(v.picklist(DEATH_MESSAGE_TYPES), USUAL_TYPE.deathMessageType),
});

const reference = v.pipe(
  v.string(),
  v.check(
    (text) => VALID_ID.test(text.replace(/^#/, '')),
    'not an id. Write namespace:path or #namespace:path, with only a-z, 0-9, "_", "-", "." and "/".',
  ),
);

export const tagEntryObject = v.object({ id: reference, required: v.optional(v.boolean(), true) });
const tagEntries = v.array(v.union([reference, tagEntryObject]));

export const tagFile = v.object({
  values: tagEntries,
  replace: v.optional(v.boolean(), false),
  /** NeoForge's addition. */
  remove: v.optional(tagEntries, []),
});

/** Only the texts that are used are checked further: mod loaders allow other values here. */
export const languageFile = v.record(v.string(), v.unknown());

const format = v.union([v.number(), v.pipe(v.array(v.number()), v.minLength(1))]);

const formats = v.union([format, v.object({ min_inclusive: v.number(), max_inclusive: v.number() })]);

export const formatRange = v.object({
  formats: v.optional(formats),
  min_format: v.optional(format),
  max_format: v.optional(format),
});

const overlay = v.object({ directory: v.string(), ...formatRange.entries });

const ownFormats = v.object({
  pack_format: v.optional(v.number()),
  supported_formats: v.optional(formats),
  min_format: v.optional(format),
  max_format: v.optional(format),
});

export const blockPattern = v.object({ namespace: v.optional(v.string()), path: v.optional(v.string()) });

export const metadataFile = v.object({
  pack: v.optional(ownFormats),
  overlays: v.optional(v.object({ entries: v.array(overlay) })),
  filter: v.optional(v.object({ block: v.array(blockPattern) })),
});

export type Metadata = v.InferOutput<typeof metadataFile>;
