import { z } from 'zod';
import { fieldType, type IdKind, SITUATIONS } from '../../engine/index.ts';
import type { Kit } from './kit.ts';
import { anyOf, ID_KINDS, orAnyWord } from './naming.ts';
import { amount, duration, modifier, overlap, slot, startingStats, tags } from './values.ts';

const some = <Shape extends z.ZodRawShape>(shape: Shape) => z.strictObject(shape).partial();

const wordings = z.union([z.string(), z.array(z.string()).min(1)]);
const bySituation = (value: z.ZodType) => some(Object.fromEntries(SITUATIONS.map((situation) => [situation, value])));
const deathWording = {
  message: z.union([z.string(), bySituation(z.string())]).describe('A key of "messages"'),
  text: z.union([z.string(), z.array(z.string()).min(1), bySituation(wordings)]).describe('The death message'),
};

const byId = (kit: Kit, kind: IdKind, value: z.ZodType = z.number()) => kit.table(value, kit.ids(kind));
const modifiers = (kit: Kit) => z.array(z.strictObject({ stat: kit.id('stat'), ...modifier(kit) }));
const resistances = (kit: Kit) => byId(kit, 'cause', some({ flat: z.number(), fraction: z.number() }));

/** The engine checks a condition's parameters; this only respells the ids among them. */
function conditions(kit: Kit): z.ZodType {
  const name = kit.word(anyOf('condition', [...kit.rules.conditions.keys()]));
  const respell = (given: { id?: string; [param: string]: unknown }): object => {
    const respelled = { ...given };
    for (const [param, field] of Object.entries(kit.rules.conditions.get(given.id ?? '')?.params ?? {})) {
      const [kind, text] = [fieldType(field), given[param]];
      if (ID_KINDS.includes(kind as IdKind) && typeof text === 'string')
        respelled[param] = kit.ids(kind as IdKind).find(text) ?? text;
    }
    return respelled;
  };
  const inner = z.lazy(() => list);
  const spelledOut = z
    .looseObject({ id: name, not: z.boolean(), any: inner, all: inner })
    .partial()
    .refine((given) => (given.id ?? given.any ?? given.all) !== undefined, 'a condition needs "id", "any" or "all".');
  const list: z.ZodType = z.array(z.union([name, spelledOut.transform(respell)]));
  return list;
}

const regeneration = (when: z.ZodType) =>
  z.array(
    some({ amount: z.number(), fraction: z.number(), when, stopAtZero: z.boolean() }).extend({ every: z.number() }),
  );

const moves = (kit: Kit) =>
  kit.table(
    some({
      spread: amount,
      effects: z.array(kit.id('effect')),
      data: kit.table(z.unknown()),
      unknown: z.string(),
      caveat: z.string(),
    }).extend({ damage: byId(kit, 'cause', amount) }),
  );

const stat = (kit: Kit, when: z.ZodType) => ({
  initial: z.number(),
  min: z.number(),
  max: z.number(),
  reset: kit.choice('reset', ['initial', 'max']),
  keep: kit.choice('keep', ['value', 'fraction', 'full']),
  maxFrom: byId(kit, 'stat'),
  minFrom: byId(kit, 'stat'),
  ceiling: z.number(),
  shared: z.boolean(),
  regeneration: regeneration(when),
  triggers: z.array(
    some({
      set: byId(kit, 'stat'),
      add: byId(kit, 'stat'),
      addEffects: z.array(kit.id('effect')),
      removeEffects: z.array(kit.id('effect')),
      caveat: z.string(),
    }).extend({ at: kit.choice('moment', ['min', 'max', 'fallsToZero', 'risesToZero']) }),
  ),
});

const effect = (kit: Kit, when: z.ZodType) => ({
  ...deathWording,
  seconds: duration,
  overlap: overlap(kit),
  maxStacks: z.int(),
  per: kit.choice('per', ['target', 'source']),
  refreshResetsPulse: z.boolean(),
  pulse: some({
    every: z.union([z.number(), z.array(z.number())]),
    countsDown: z.boolean(),
    damage: byId(kit, 'cause', amount),
    spread: amount,
    heal: amount,
    stats: byId(kit, 'stat'),
    fractions: byId(kit, 'stat'),
  }),
  modifiers: modifiers(kit),
  resistances: resistances(kit),
  invulnerable: z.boolean(),
  immuneTo: z.array(kit.word(orAnyWord(kit.ids('effect')))),
  while: when,
  unknown: z.string(),
});

const item = (kit: Kit, when: z.ZodType) => ({
  slot: slot(kit),
  durability: z.number(),
  modifiers: modifiers(kit),
  resistances: resistances(kit),
  regeneration: byId(kit, 'stat', regeneration(when)),
  moves: moves(kit),
});

const settings = (kit: Kit) =>
  some({
    health: kit.id('stat'),
    defaultCause: kit.id('cause'),
    causeless: kit.id('cause').nullable(),
    tickRate: z.number().positive().max(1000),
    spawnProtection: amount,
    creditSeconds: amount,
    killer: kit.choice('killer', ['attacker', 'latest']),
    deathMessage: bySituation(z.string()),
    unarmed: moves(kit),
    multipliers: kit.choice('multipliers', ['compound', 'sum']),
    rounding: kit.choice('rounding', ['none', 'nearest', 'down']),
    brokenItems: kit.choice('brokenItems', ['destroy', 'keep']),
  });

const LISTS = ['steps', 'attackSteps', 'healSteps', 'deathSteps', 'systems', 'reactions'] as const;

/** The data that `rules.extend` takes. */
export function contentSchema(kit: Kit): z.ZodType<object> {
  const when = conditions(kit);
  const described = { name: z.string(), nameKey: z.string(), tags, data: kit.table(z.unknown()), caveat: z.string() };
  const declare = (kind: IdKind, shape: z.ZodRawShape): z.ZodType => {
    const ids = kit.ids(kind);
    const definition = some({ ...described, ...shape }).nullable();
    return kit.table(
      definition.transform((given) => given ?? {}),
      { ...ids, find: (text) => kit.rules.find(kind, text) ?? text },
    );
  };
  const names = (list: (typeof LISTS)[number]): z.ZodType =>
    z.array(kit.word(anyOf(list.replace(/s$/, '').replace('Step', ' step'), kit.rules.order(list))));
  return some({
    stats: declare('stat', stat(kit, when)),
    causes: declare('cause', { ...deathWording, parent: kit.id('cause') }),
    effects: declare('effect', effect(kit, when)),
    items: declare('item', item(kit, when)),
    enchantments: declare('enchantment', { maxLevel: z.int() }),
    species: declare('species', { stats: startingStats(kit), moves: moves(kit) }),
    messages: kit.table(kit.table(wordings)).describe('By locale, then by key'),
    settings: settings(kit),
    remove: some(Object.fromEntries(LISTS.map((list) => [list, names(list)]))).describe('Steps to take out'),
  });
}
