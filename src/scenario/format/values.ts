import { z } from 'zod';
import { type Field, type Fields, fieldType, OVERLAPS, SLOTS } from '../../engine/index.ts';
import type { Kit } from './kit.ts';
import { anyOf, orAnyWord } from './naming.ts';

export const count = z.int().min(0);
export const amount = z.number().min(0);
export const tags = z.array(z.string());
export const vector = z.strictObject({ x: z.number(), y: z.number(), z: z.number() }).partial();

export const entityId = z.string().describe('The id of an entity');

/** JSON has no infinity, so there is a word for it. */
export const duration = z
  .preprocess((given) => (given === Infinity ? 'forever' : given), z.union([amount, z.literal('forever')]))
  .transform((seconds) => (seconds === 'forever' ? Infinity : seconds))
  .describe('Seconds, or "forever"');

export const marks = (kit: Kit) => kit.table(z.union([z.boolean(), z.number(), z.string()]));
export const slot = (kit: Kit) => kit.choice('slot', SLOTS);
export const overlap = (kit: Kit) => kit.choice('overlap', OVERLAPS);
export const bySlot = <Value>(kit: Kit, value: z.ZodType<Value>) => kit.table(value, anyOf('slot', SLOTS));

/** Any word will do, but `Player` must not quietly be something other than a player. */
const kind = z
  .string()
  .overwrite((word) => (/^(player|mob)$/i.test(word) ? word.toLowerCase() : word))
  .meta({ examples: ['player', 'mob'] });

export const identity = (kit: Kit) => ({
  kind,
  name: z.string().nullable(),
  species: kit.word(orAnyWord(kit.ids('species'))).nullable(),
  team: z.string().nullable(),
  tags,
  data: z.unknown().describe('Any JSON of your own'),
});

const actorRecord = z
  .strictObject({
    id: entityId,
    kind,
    name: z.string().nullable(),
    species: z.string().nullable(),
    team: z.string().nullable(),
    tags,
    data: z.unknown(),
    died: z.boolean(),
  })
  .partial();

/** An entity, or a record such as `{ species: Arrow }`. */
export const actor = z.union([z.string(), actorRecord]).nullable();

export const item = (kit: Kit) =>
  z.union([
    kit.id('item'),
    z.strictObject({
      item: kit.id('item'),
      count: z.int().min(1).optional(),
      durability: amount.nullish().describe('What is left'),
      enchantments: kit.table(z.int().min(1), kit.ids('enchantment')).optional(),
      name: z.string().nullish(),
      data: z.unknown().optional(),
    }),
  ]);

export const startingStats = (kit: Kit) =>
  kit.table(
    z.union([z.number(), z.strictObject({ value: z.number(), min: z.number(), max: z.number() }).partial()]),
    kit.ids('stat'),
  );

export const modifier = (kit: Kit) => ({
  bound: kit.choice('bound', ['min', 'max']).optional(),
  add: z.number().optional(),
  percent: z.number().optional().describe('Summed with the others: two of 10 make +20%'),
  multiply: z.number().optional(),
});

/** Options, state or the parameters of an action, all optional. The rules' own memory is left out. */
export function fields<Others extends z.ZodRawShape>(kit: Kit, declared: Fields, others: Others) {
  const offered = Object.entries(declared).filter(([, field]) => !field.internal);
  const shape = { ...Object.fromEntries(offered.map(([name, field]) => [name, fieldValue(kit, field)])), ...others };
  return (kit.open ? z.looseObject(others) : z.strictObject(shape)) as z.ZodType<
    z.output<z.ZodObject<Others>> & Record<string, unknown>
  >;
}

function fieldValue(kit: Kit, field: Field): z.ZodType {
  const value = field.initial === null ? presentValue(kit, field).nullable() : presentValue(kit, field);
  return value.optional().meta({ description: field.description, default: field.initial });
}

function presentValue(kit: Kit, field: Field): z.ZodType {
  const type = fieldType(field);
  switch (type) {
    case 'boolean':
      return z.boolean();
    case 'number':
    case 'tick':
    case 'integer': {
      const number = type === 'integer' ? z.int() : z.number();
      const above = Number.isFinite(field.min) ? number.min(field.min as number) : number;
      return Number.isFinite(field.max) ? above.max(field.max as number) : above;
    }
    case 'string':
      return field.oneOf === undefined ? z.string() : kit.choice('value', field.oneOf);
    case 'vector':
      return vector;
    case 'json':
      return z.unknown();
    default:
      return kit.id(type);
  }
}

/** What `world.spawn` takes, but for the id. */
export const entity = (kit: Kit) =>
  z
    .strictObject({
      ...identity(kit),
      stats: startingStats(kit).describe('A starting value, or { value, min, max }'),
      state: fields(kit, kit.rules.stateFields, {}),
      equipment: bySlot(kit, item(kit).nullable()),
      inventory: z.array(item(kit)),
      protected: z.boolean().describe('Start under spawn protection'),
    })
    .partial();
