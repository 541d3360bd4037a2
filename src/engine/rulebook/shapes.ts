import { checkKeys, checkList, checkObject, entriesOf, invalid } from '../checks.ts';
import type { CauseDef } from '../damage/cause.ts';
import type { AttackStep, Move } from '../damage/move.ts';
import type { Step } from '../damage/step.ts';
import type { DeathStep } from '../death/death.ts';
import type { EffectDef, Pulse } from '../effects/effect.ts';
import type { SpeciesDef } from '../entities/species.ts';
import type { Action } from '../entities/state.ts';
import type { EnchantmentDef, ItemDef } from '../equipment/item.ts';
import { type FieldPath, unknown } from '../errors.ts';
import type { Reaction } from '../events/events.ts';
import type { Field } from '../fields.ts';
import type { HealStep } from '../healing/heal.ts';
import { SITUATIONS } from '../messages/wording.ts';
import type { ConditionDef } from '../stats/conditions.ts';
import type { StatModifier } from '../stats/modifier.ts';
import type { Regeneration } from '../stats/regeneration.ts';
import type { StatDef, StatTrigger } from '../stats/stat.ts';
import type { System } from '../time/system.ts';
import type { Loose } from '../vocabulary.ts';
import type { Check, Content, OrderedList } from './content.ts';
import type { Settings } from './settings.ts';

// The keys and kinds of value that content may have, so that a slip in plain JavaScript is not quietly ignored.
// Numbers and ids are checked where each definition is loaded.

type Shape = (value: Loose, path: FieldPath) => void;

const any: Shape = () => {};

const typed =
  (type: string, expected: string): Shape =>
  (value, path) => {
    if (typeof value !== type) throw invalid(path, expected, value);
  };
const flag = typed('boolean', 'true or false');
const text = typed('string', 'text');
const code = typed('function', 'a function');

const oneOf =
  (...words: string[]): Shape =>
  (value, path) => {
    if (!words.includes(value)) throw unknown(String(path.at(-1)), value, words, path);
  };

const list =
  (shape: Shape): Shape =>
  (value, path) => {
    for (const [index, entry] of checkList(value, path).entries()) shape(entry, [...path, index]);
  };

const table =
  (shape: Shape): Shape =>
  (value, path) => {
    checkObject(value, path);
    for (const [key, entry] of entriesOf(value)) shape(entry, [...path, key]);
  };

/** The compiler sees to it that every key of `Def` has a shape. */
function record<Def>(shapes: Record<keyof Def, Shape>, ...required: (keyof Def)[]): Shape {
  return (value, path) => {
    checkKeys(value, Object.keys(shapes), path.length === 0 ? 'part' : 'key', path);
    for (const key in shapes) {
      if (value[key] !== undefined || required.includes(key)) shapes[key](value[key], [...path, key]);
    }
  };
}

const words = list(text);
const numbers = table(any);
const described = { name: any, nameKey: text, tags: any, data: any, caveat: text };
const worded = { ...described, message: any, text: any };
const placed = { name: any, before: any, after: any, replaces: any };
const modifiers = list(record<StatModifier>({ stat: any, bound: any, add: any, percent: any, multiply: any }));
const resistances = table(record({ flat: any, fraction: any }));
const regeneration = list(
  record<Regeneration>({ every: any, amount: any, fraction: any, when: any, stopAtZero: flag }),
);
const moves = table(
  record<Move>({ damage: numbers, spread: any, effects: words, data: any, unknown: text, caveat: text }),
);

// biome-ignore format: one list
const type = oneOf('boolean', 'number', 'integer', 'tick', 'string', 'vector', 'json', 'stat', 'cause', 'effect', 'item', 'enchantment', 'species');
// biome-ignore format: one row a line
const fields = table(record<Field>({ initial: any, type, oneOf: words, min: any, max: any, description: text, keep: flag, internal: flag }));

// biome-ignore format: one row a line
export const checkContent = record<Content>({
  stats: table(record<StatDef>({
    ...described, initial: any, min: any, max: any, ceiling: any, maxFrom: numbers, minFrom: numbers, shared: flag, regeneration,
    reset: any, keep: any,
    triggers: list(record<StatTrigger>({ at: any, set: numbers, add: numbers, addEffects: words, removeEffects: words, caveat: text })),
  })),
  causes: table(record<CauseDef>({ ...worded, parent: any })),
  effects: table(record<EffectDef>({
    ...worded, seconds: any, overlap: any, maxStacks: any, per: oneOf('target', 'source'), refreshResetsPulse: flag,
    pulse: record<Pulse>({ every: any, countsDown: flag, damage: numbers, spread: any, heal: any, stats: numbers, fractions: numbers }),
    onPulse: code, modifiers, resistances, invulnerable: flag, immuneTo: words, while: any, unknown: text,
  })),
  items: table(record<ItemDef>({ ...described, slot: any, durability: any, modifiers, resistances, regeneration: table(regeneration), moves })),
  enchantments: table(record<EnchantmentDef>({ ...described, maxLevel: any })),
  species: table(record<SpeciesDef>({ ...described, stats: numbers, moves })),
  messages: table(table(any)),
  state: fields,
  options: fields,
  settings: any,
  events: table(checkObject),
  actions: table(record<Action>({ description: text, params: fields, run: code }, 'params', 'run')),
  conditions: table(record<ConditionDef>({ params: fields, cached: flag, test: code }, 'test')),
  steps: list(record<Step>({ ...placed, causes: words, tag: text, filter: code, commit: code, lethal: code, react: code })),
  attackSteps: list(record<AttackStep>({ ...placed, plan: code, commit: code })),
  healSteps: list(record<HealStep>({ ...placed, tag: text, filter: code, react: code })),
  deathSteps: list(record<DeathStep>({ ...placed, tag: text, run: code, react: code })),
  systems: list(record<System>({ ...placed, every: any, when: code, watches: words, dead: flag, run: code }, 'run')),
  reactions: list(record<Reaction>({ ...placed, on: any, run: code }, 'run')),
  checks: list(record<Check>({ stack: code, rules: code })),
  remove: record<Record<OrderedList, unknown>>({ steps: words, attackSteps: words, healSteps: words, deathSteps: words, systems: words, reactions: words }),
});

// biome-ignore format: one row a line
export const checkSettings = record<Settings>({
  health: any, defaultCause: any, causeless: any, tickRate: any, spawnProtection: any, creditSeconds: any,
  killer: (value, path) => typeof value === 'function' || oneOf('attacker', 'latest')(value, path),
  deathMessage: (value, path) => checkKeys(value, SITUATIONS, 'situation', path),
  describeDeath: (value, path) => value === null || code(value, path),
  respawn: code,
  unarmed: moves,
  multipliers: oneOf('compound', 'sum'),
  rounding: oneOf('none', 'nearest', 'down'),
  brokenItems: oneOf('destroy', 'keep'),
  optionalPrefix: text,
});
