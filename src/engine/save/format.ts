// valibot rather than zod, which the file readers use: it adds 1.5 KB to a browser bundle instead of 7.5.
import * as v from 'valibot';
import { ScatheError, show } from '../errors.ts';
import { limits } from '../limits.ts';
import { plainText } from '../messages/plain-text.ts';

export const FORMAT = 1;

/** Over thirty years at the highest rate. Far beyond it, adding a period to a tick no longer changes it. */
const LAST_TICK = 1e12;

// Built on first use: a game that never restores should not pay for it at start-up.
function buildSchemas() {
  const text = v.string();
  const maybeText = v.nullable(text);
  const number = v.pipe(v.number(), v.finite());
  const tick = v.pipe(v.number(), v.safeInteger());
  const amount = v.pipe(number, v.minValue(0), v.maxValue(limits.stat));
  const count = v.pipe(amount, v.integer());
  const word = v.pipe(tick, v.minValue(-(2 ** 31)), v.maxValue(2 ** 31 - 1));
  const json = v.unknown();
  const identity = {
    id: text,
    kind: text,
    name: maybeText,
    species: maybeText,
    team: maybeText,
    tags: v.array(text),
    data: json,
  };
  /** An id alone is an entity of the same save. */
  const actor = v.union([text, v.object({ ...identity, died: v.boolean() })]);
  const maybeActor = v.nullable(actor);
  const pairs = <Value extends v.GenericSchema>(value: Value) => v.array(v.strictTuple([text, value]));
  const stack = v.object({
    item: text,
    count: v.pipe(count, v.minValue(1)),
    durability: v.nullable(amount),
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
  const pastHit = { ...source, weapon: v.nullable(v.object({ item: text, name: maybeText })), dealt: amount };
  const name = v.object({ text, key: v.optional(text), id: v.optional(text) });
  const death = v.object({
    ...source,
    weapon: v.nullable(stack),
    position: v.nullable(v.object({ x: number, y: number, z: number })),
    killer: maybeActor,
    assists: v.array(actor),
    shares: v.array(v.object({ actor, dealt: amount, share: amount })),
    recap: v.array(v.object({ ...pastHit, secondsAgo: amount })),
    message: v.object({
      key: text,
      args: v.record(text, v.union([text, number, name])),
      fallbacks: v.optional(v.array(text)),
      variant: v.optional(amount),
    }),
    drops: v.array(stack),
    loot: v.array(stack),
    worn: v.array(v.object({ item: text, lost: amount })),
    keepItems: v.boolean(),
    showScreen: v.boolean(),
    data: v.record(text, json),
  });
  const effect = v.object({
    id: text,
    serial: count,
    level: v.pipe(count, v.minValue(1), v.maxValue(limits.level)),
    source: maybeActor,
    endsAt: v.nullable(tick),
    nextPulse: v.nullable(number),
    yields: v.boolean(),
  });
  const term = v.optional(number);
  const entity = v.object({
    ...identity,
    slot: count,
    stats: pairs(number),
    bases: pairs(v.object({ min: v.nullable(number), max: v.nullable(number) })),
    modifiers: v.array(
      v.object({
        stat: text,
        key: text,
        modifier: v.object({ bound: v.optional(v.picklist(['min', 'max'])), add: term, percent: term, multiply: term }),
      }),
    ),
    state: pairs(json),
    effects: v.array(effect),
    equipment: pairs(stack),
    inventory: v.array(stack),
    hurtAt: v.nullable(tick),
    combatAt: v.nullable(tick),
    protectedUntil: tick,
    hits: v.array(v.object({ ...pastHit, tick, until: tick })),
    death: v.nullable(death),
  });
  const clock = {
    format: v.literal(FORMAT),
    tickRate: v.pipe(count, v.minValue(1), v.maxValue(1000)),
    tick: v.pipe(count, v.maxValue(LAST_TICK)),
  };
  return {
    entity: v.object({ scathe: v.literal('entity'), ...clock, entity }),
    world: v.object({
      scathe: v.literal('world'),
      ...clock,
      remainder: v.pipe(number, v.minValue(-1), v.maxValue(1)),
      random: v.strictTuple([word, word, word, word]),
      unnamedSpawns: count,
      effectSerial: count,
      freeSlots: v.array(count),
      warned: v.array(text),
      entities: v.array(entity),
    }),
  };
}

type Schemas = ReturnType<typeof buildSchemas>;
export type WorldSave = v.InferOutput<Schemas['world']>;
export type EntitySave = v.InferOutput<Schemas['entity']>;
export type SavedEntity = EntitySave['entity'];
export type SavedDeath = NonNullable<SavedEntity['death']>;
export type SavedActor = SavedDeath['assists'][number];
export type SavedStack = SavedEntity['inventory'][number];

let schemas: Schemas | undefined;

export function damaged(problem: string): ScatheError {
  return new ScatheError(`the save is damaged: ${problem}`);
}

export function parseSave<Kind extends keyof Schemas>(kind: Kind, saved: unknown): v.InferOutput<Schemas[Kind]> {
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
  const result = v.safeParse(schemas[kind], saved, { abortEarly: true });
  if (result.success) return result.output as v.InferOutput<Schemas[Kind]>;
  throw damaged(`${plainText(v.getDotPath(result.issues[0]) ?? kind, 300)} is missing or not valid`);
}
