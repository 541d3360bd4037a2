import { z } from 'zod';
import type { IdKind, Rules } from '../../engine/index.ts';
import { quote } from '../../packs/problems/index.ts';
import { isTable } from '../source/parse.ts';
import { anyOf, describeUnknownWord, idsOf, type Naming, tableOf } from './naming.ts';

/** The parts of the format that depend on the rules. One description then serves both reading and editors. */
export interface Kit {
  readonly rules: Rules;
  /** True for an editor's schema of a file with rules of its own, where any option, state or action may exist. */
  readonly open: boolean;
  ids(kind: IdKind): Naming;
  id(kind: IdKind): z.ZodType<string>;
  word(naming: Naming): z.ZodType<string>;
  choice<Word extends string>(noun: string, words: readonly Word[]): z.ZodType<Word>;
  /** An object whose keys are the user's words, or else those of `keys`. */
  table<Value>(value: z.ZodType<Value>, keys?: Naming): z.ZodType<Record<string, Value>>;
}

/** Checks ids and respells them as the rules do. `content` is a scenario's, not yet checked. */
export function readingKit(rules: Rules, content?: unknown): Kit {
  const ids = (kind: IdKind): Naming => {
    const declared = isTable(content) ? content[tableOf(kind)] : undefined;
    return idsOf(rules, kind, isTable(declared) ? Object.keys(declared) : []);
  };
  return {
    rules,
    open: false,
    ids,
    id: (kind) => word(ids(kind)),
    word,
    choice: (noun, words) => word(anyOf(noun, words)) as z.ZodType<never>,
    table,
  };
}

/** Offers the built-in ids and allows others, since an editor cannot see into packs. */
export function editorKit(rules: Rules, open: boolean): Kit {
  const offered = new Map<string, z.ZodType<string>>();
  function offer({ noun, known }: Naming): z.ZodType<string> {
    // YAML reads the cause `True`, which real packs have, as a boolean.
    const type = noun === 'cause' ? ['string', 'boolean'] : 'string';
    if (!offered.has(noun)) offered.set(noun, z.string().meta({ type, examples: open ? [] : [...known()] }));
    return offered.get(noun) as z.ZodType<string>;
  }
  return {
    rules,
    open,
    ids: (kind) => idsOf(rules, kind),
    id: (kind) => offer(idsOf(rules, kind)),
    word: offer,
    choice: (_noun, words) => z.enum(words),
    table: (value, keys) => z.record(keys === undefined ? z.string() : offer(keys), value),
  };
}

export function word(naming: Naming): z.ZodType<string> {
  return z.string().transform((text, context) => {
    const found = naming.find(text);
    if (found !== undefined) return found;
    context.issues.push({ code: 'custom', input: text, message: describeUnknownWord(naming, text) });
    return z.NEVER;
  });
}

/** By way of a Map, because a record would drop a key named `__proto__`. */
function table<Value>(value: z.ZodType<Value>, keys?: Naming): z.ZodType<Record<string, Value>> {
  const asMap = (given: unknown): unknown => (isTable(given) ? new Map(Object.entries(given)) : given);
  return z.preprocess(asMap, z.map(z.string(), value)).transform((given, context) => {
    if (keys === undefined) return Object.fromEntries(given);
    const respelled = new Map<string, Value>();
    for (const [key, entry] of given) {
      const id = keys.find(key);
      if (id !== undefined && !respelled.has(id)) {
        respelled.set(id, entry);
        continue;
      }
      const message = id === undefined ? describeUnknownWord(keys, key) : `${quote(id)} is written twice. Remove one.`;
      const issues = [{ code: 'custom' as const, path: [], message }];
      context.issues.push({ code: 'invalid_key', origin: 'record', input: key, path: [key], issues });
    }
    return Object.fromEntries(respelled);
  });
}
