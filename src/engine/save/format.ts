import * as z from 'zod/mini';
import { ScatheError, show } from '../errors.ts';
import { limits } from '../limits.ts';
import { plainText } from '../messages/plain-text.ts';

export const FORMAT = 1;

// Built on first use: a game that never restores should not pay for it at start-up.
function buildSchemas() {
  const text = z.string();
  const maybeText = z.nullable(text);
  const number = z.number();
  const count = z.int().check(z.gte(0));
  const tick = z.int();
  const amount = number.check(z.gte(0));
  const json = z.unknown();
  const identity = {
    id: text,
    kind: text,
    name: maybeText,
    species: maybeText,
    team: maybeText,
    tags: z.array(text),
    data: json,
  };
  /** An id alone is an entity of the same save. */
  const actor = z.union([text, z.object({ ...identity, died: z.boolean() })]);
  const maybeActor = z.nullable(actor);
  const pairs = <Value extends z.ZodMiniType>(value: Value) => z.array(z.tuple([text, value]));
  const stack = z.object({
    item: text,
    count: count.check(z.gte(1)),
    durability: z.nullable(amount),
    enchantments: pairs(count),
    name: maybeText,
    data: json,
  });
  const source = {
    cause: text,
    attacker: maybeActor,
    direct: maybeActor,
    environment: maybeText,
    command: maybeText,
    effect: maybeText,
  };
  const pastHit = { ...source, weapon: z.nullable(z.object({ item: text, name: maybeText })), dealt: amount };
  const name = z.object({ text, key: z.optional(text), id: z.optional(text) });
  const death = z.object({
    ...source,
    weapon: z.nullable(stack),
    position: z.nullable(z.object({ x: number, y: number, z: number })),
    killer: maybeActor,
    assists: z.array(actor),
    shares: z.array(z.object({ actor, dealt: amount, share: amount })),
    recap: z.array(z.object({ ...pastHit, secondsAgo: amount })),
    message: z.object({
      key: text,
      args: z.record(text, z.union([text, number, name])),
      fallbacks: z.optional(z.array(text)),
      variant: z.optional(amount),
    }),
    drops: z.array(stack),
    loot: z.array(stack),
    worn: z.array(z.object({ item: text, lost: amount })),
    keepItems: z.boolean(),
    showScreen: z.boolean(),
    data: z.record(text, json),
  });
  const effect = z.object({
    id: text,
    serial: count,
    level: count.check(z.gte(1), z.lte(limits.level)),
    source: maybeActor,
    endsAt: z.nullable(tick),
    nextPulse: z.nullable(number),
    yields: z.boolean(),
  });
  const term = z.optional(number);
  const entity = z.object({
    ...identity,
    slot: count,
    stats: pairs(number),
    bases: pairs(z.object({ min: z.nullable(number), max: z.nullable(number) })),
    modifiers: z.array(
      z.object({
        stat: text,
        key: text,
        modifier: z.object({ bound: z.optional(z.enum(['min', 'max'])), add: term, percent: term, multiply: term }),
      }),
    ),
    state: pairs(json),
    effects: z.array(effect),
    equipment: pairs(stack),
    inventory: z.array(stack),
    hurtAt: z.nullable(tick),
    combatAt: z.nullable(tick),
    protectedUntil: tick,
    hits: z.array(z.object({ ...pastHit, tick, until: tick })),
    death: z.nullable(death),
  });
  const clock = { format: z.literal(FORMAT), tickRate: count.check(z.gte(1)), tick: count };
  return {
    entity: z.object({ scathe: z.literal('entity'), ...clock, entity }),
    world: z.object({
      scathe: z.literal('world'),
      ...clock,
      remainder: number.check(z.gte(-1), z.lte(1)),
      random: z.tuple([tick, tick, tick, tick]),
      unnamedSpawns: count,
      effectSerial: count,
      freeSlots: z.array(count),
      warned: z.array(text),
      entities: z.array(entity),
    }),
  };
}

type Schemas = ReturnType<typeof buildSchemas>;
export type WorldSave = z.infer<Schemas['world']>;
export type EntitySave = z.infer<Schemas['entity']>;
export type SavedEntity = EntitySave['entity'];
export type SavedDeath = NonNullable<SavedEntity['death']>;
export type SavedActor = SavedDeath['assists'][number];
export type SavedStack = SavedEntity['inventory'][number];

let schemas: Schemas | undefined;

export function damaged(problem: string): ScatheError {
  return new ScatheError(`the save is damaged: ${problem}`);
}

export function parseSave<Kind extends keyof Schemas>(kind: Kind, saved: unknown): z.infer<Schemas[Kind]> {
  if (typeof saved === 'string')
    throw new ScatheError('a save is an object, not text. Pass it through JSON.parse first.');
  const { scathe, format } = (saved ?? {}) as Partial<WorldSave | EntitySave>;
  if (scathe !== kind) {
    const call = kind === 'world' ? 'world.save()' : 'world.exportEntity()';
    throw new ScatheError(`this is not a saved ${kind}. Pass what ${call} returned.`);
  }
  if (typeof format === 'number' && format > FORMAT) {
    throw new ScatheError(
      `the save has format ${show(format)}, newer than the ${FORMAT} that this version reads. Upgrade scathe.`,
    );
  }
  schemas ??= buildSchemas();
  const result = schemas[kind].safeParse(saved);
  if (result.success) return result.data as z.infer<Schemas[Kind]>;
  throw damaged(`${plainText(result.error.issues[0]!.path.join('.'), 300)} is missing or not valid`);
}
