import { invalid, ScatheError, show } from '../base/errors.ts';
import { plainText } from '../base/plain-text.ts';
import { checkPlain } from '../base/shape.ts';
import { isObject } from '../base/shapes.ts';
import { deepCopy, type Loose } from '../base/values.ts';
import type { Blank, Content, Empty } from '../contract/content.ts';
import { formatOptions } from '../contract/messages.ts';
import type { Rules } from '../contract/rules.ts';
import { type DataShapes, type IdKind, TABLE_OF } from '../contract/vocabulary.ts';
import { type CompiledRules, compile } from './compile.ts';
import { allOf, compileConditions } from './conditions.ts';
import { addContent, blankDraft, type Draft } from './draft.ts';
import { actorName, itemName } from './names.ts';

const allCompiled = new WeakMap<object, CompiledRules>();

export function compiledOf(rules: object): CompiledRules {
  const compiled = allCompiled.get(rules);
  if (compiled !== undefined) return compiled;
  throw invalid(['rules'], 'a rule set (call its function, as in "rules: basic()")', rules);
}

function extended(draft: Draft, content: Content, from: 'code' | 'pack'): Rules {
  try {
    return rulesFrom(addContent(draft, content, from));
  } catch (error) {
    throw error instanceof ScatheError ? withItsPlace(error, content) : error;
  }
}

/** A stack trace does not say which of a hundred abilities is at fault, so the message does. */
function withItsPlace(error: ScatheError, content: Loose): ScatheError {
  const [part = '', key] = error.path;
  const place = plainText(error.path.join('.'), 300);
  if (key === undefined) return error;
  const name = typeof key === 'number' ? content[part]?.[key]?.name : undefined;
  const named = typeof name === 'string' && !error.message.includes(show(name)) ? ` (${show(name)})` : '';
  if (error.message.startsWith(place)) error.message = `${place}${named}${error.message.slice(place.length)}`;
  else error.message = `${place}${named}: ${error.message}`;
  return error;
}

function rulesFrom(draft: Draft): Rules {
  const compiled = compile(draft);
  const find = (kind: IdKind, text: string): Loose =>
    typeof text === 'string' ? compiled[TABLE_OF[kind]].find(text)?.id : undefined;
  const segments: Rules['segments'] = (message, options = {}) =>
    compiled.catalog.segments(
      message,
      typeof options === 'string' ? { locale: options } : checkPlain(formatOptions, options, []),
    );
  const rules: Rules = {
    stats: compiled.stats.byId,
    causes: compiled.causes.byId,
    effects: compiled.effects.byId,
    slots: compiled.slots,
    items: compiled.items.byId,
    sets: draft.sets,
    enchantments: compiled.enchantments.byId,
    species: compiled.species.byId,
    abilities: compiled.abilities.byId,
    actions: draft.actions,
    conditions: draft.conditions,
    events: [...compiled.reactions.keys()],
    stateFields: compiled.state,
    optionFields: Object.fromEntries(draft.options),
    options: compiled.options,
    settings: compiled.settings,
    messages: draft.texts,
    extend: (content: Loose): Loose => extended(draft, content, 'code'),
    withPack: (pack) => extended(draft, pack.content(rules), 'pack'),
    withOptions: (options) => {
      if (!isObject(options)) throw invalid(['options'], 'an object', options);
      return rulesFrom({ ...draft, chosenOptions: { ...draft.chosenOptions, ...deepCopy(options) } });
    },
    id: (kind, text) => find(kind, text) ?? compiled[TABLE_OF[kind]].get(text),
    find,
    test(conditions) {
      const test = allOf(compileConditions(conditions, [], compiled.scope));
      return (entity, on) => test(entity, on?.asker);
    },
    order: (list = 'steps') => draft[list].map((part) => part.name),
    format: (message, options) =>
      segments(message, options)
        .map((segment) => segment.text)
        .join(''),
    segments,
    hasMessage: (key, locale = 'en') => compiled.catalog.has(key, locale),
    nameOf: (named) => ('item' in named ? itemName(named) : actorName(compiled, named)),
  };
  allCompiled.set(Object.freeze(rules), compiled);
  for (const check of draft.checks) {
    const problem = check.rules?.(rules);
    if (problem !== undefined) throw new ScatheError(problem);
  }
  return rules;
}

/**
 * The start of a rule set of one's own: `blankRules<{ cause: { exhaustion: number } }>().extend({ ... })`.
 * The first `extend` has to declare the health stat and the default cause that `settings` names.
 */
export function blankRules<Data extends DataShapes = Empty>(): Pick<Rules<Blank<Data>>, 'extend'> {
  return { extend: (content: Loose): Loose => extended(blankDraft(), content, 'code') };
}
