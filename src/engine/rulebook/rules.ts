import { checkObject, invalid, snapshot } from '../checks.ts';
import type { Cause } from '../damage/cause.ts';
import type { Effect } from '../effects/effect.ts';
import type { Actor } from '../entities/actor.ts';
import type { Species } from '../entities/species.ts';
import type { Action } from '../entities/state.ts';
import type { Enchantment, Item, ItemStack } from '../equipment/item.ts';
import { ScatheError } from '../errors.ts';
import type { EventType } from '../events/events.ts';
import type { Fields } from '../fields.ts';
import type { Texts } from '../messages/catalog.ts';
import { actorName, itemName } from '../messages/choose.ts';
import type { FormatOptions, Message, MessageName, Segment } from '../messages/message.ts';
import { checkOptions } from '../option-keys.ts';
import type { ConditionDef } from '../stats/conditions.ts';
import type { Stat } from '../stats/stat.ts';
import type { CheckedId, DataShapes, IdKind, Loose, Vocabulary } from '../vocabulary.ts';
import { type Book, compile, TABLE_OF } from './book.ts';
import type { Blank, Content, Empty, Extended, OrderedList, Pack } from './content.ts';
import { addContent, blankDraft, type Draft } from './draft.ts';
import type { Settings } from './settings.ts';

/** A game's rules: immutable, compiled once, and shared by any number of worlds. */
export interface Rules<V extends Vocabulary = Vocabulary> {
  readonly stats: ReadonlyMap<string, Stat<V>>;
  readonly causes: ReadonlyMap<string, Cause<V>>;
  readonly effects: ReadonlyMap<string, Effect<V>>;
  readonly items: ReadonlyMap<string, Item<V>>;
  readonly enchantments: ReadonlyMap<string, Enchantment<V>>;
  readonly species: ReadonlyMap<string, Species<V>>;
  readonly actions: ReadonlyMap<string, Action>;
  readonly conditions: ReadonlyMap<string, ConditionDef>;
  readonly events: readonly string[];
  readonly stateFields: Fields;
  readonly optionFields: Fields;
  readonly options: Readonly<V['options']>;
  readonly settings: Readonly<Settings<V>>;
  /** Wordings by lower-case locale (`en-us`), then by key. */
  readonly messages: Texts;

  /** New rules with more in them. Declaring an existing id changes the fields given and keeps the rest. */
  extend<
    StatId extends string = never,
    CauseId extends string = never,
    EffectId extends string = never,
    ItemId extends string = never,
    const Name extends string = never,
    const State extends Fields = Empty,
    const Options extends Fields = Empty,
    Event extends Readonly<Record<string, EventType<Loose>>> = Empty,
    Act extends Readonly<Record<string, Action<Loose, Loose>>> = Empty,
  >(
    content: Content<
      NoInfer<Extended<V, StatId, CauseId, EffectId, ItemId, Name, State, Options, Event, Act>>,
      StatId,
      CauseId,
      EffectId,
      ItemId,
      Name,
      State,
      Options,
      Event,
      Act
    >,
  ): Rules<Extended<V, StatId, CauseId, EffectId, ItemId, Name, State, Options, Event, Act>>;
  withPack(pack: Pack): Rules<V>;
  withOptions(options: Partial<V['options']>): Rules<V>;

  /** Checks an id at run time, whatever its letter case, and returns it in a type that every call accepts. */
  id<Kind extends IdKind>(kind: Kind, text: string): CheckedId<Kind>;
  /** As `id`, but undefined where that would throw. */
  find<Kind extends IdKind>(kind: Kind, text: string): CheckedId<Kind> | undefined;
  /** The names in one of the ordered lists; by default the damage steps. */
  order(list?: OrderedList): string[];

  format(message: Message, options?: FormatOptions | string): string;
  segments(message: Message, options?: FormatOptions | string): Segment[];
  /** Whether the locale, its language or English has this key. */
  hasMessage(key: string, locale?: string): boolean;
  /** How an actor or an item appears in a message. */
  nameOf(named: Pick<Actor, 'id' | 'name' | 'species'> | ItemStack<V>): MessageName;
}

export type VocabularyOf<Of> = Of extends Rules<infer V> ? V : never;

const books = new WeakMap<object, Book>();

export function bookOf(rules: object): Book {
  const book = books.get(rules);
  if (book !== undefined) return book;
  throw invalid(
    ['rules'],
    'a rule set (call its function, as in "rules: basic()")',
    typeof rules === 'function' ? 'a function' : rules,
  );
}

function rulesFrom(draft: Draft): Rules {
  const book = compile(draft);
  const find = (kind: IdKind, text: string): Loose =>
    typeof text === 'string' ? book[TABLE_OF[kind]].find(text)?.id : undefined;
  const segments: Rules['segments'] = (message, options = {}) =>
    book.catalog.segments(message, typeof options === 'string' ? { locale: options } : checkOptions('format', options));
  const rules: Rules = {
    stats: book.stats.byId,
    causes: book.causes.byId,
    effects: book.effects.byId,
    items: book.items.byId,
    enchantments: book.enchantments.byId,
    species: book.species.byId,
    actions: draft.actions,
    conditions: draft.conditions,
    events: [...book.reactions.keys()],
    stateFields: book.state,
    optionFields: Object.fromEntries(draft.options),
    options: book.options,
    settings: book.settings,
    messages: draft.texts,
    extend: (content: Loose): Loose => rulesFrom(addContent(draft, content, 'code')),
    withPack: (pack) => rulesFrom(addContent(draft, pack.content(rules), 'pack')),
    withOptions: (options) => {
      checkObject(options, ['options']);
      return rulesFrom({ ...draft, chosenOptions: { ...draft.chosenOptions, ...snapshot(options) } });
    },
    id: (kind, text) => find(kind, text) ?? book[TABLE_OF[kind]].get(text),
    find,
    order: (list = 'steps') => draft[list].map((part) => part.name),
    format: (message, options) =>
      segments(message, options)
        .map((segment) => segment.text)
        .join(''),
    segments,
    hasMessage: (key, locale = 'en') => book.catalog.has(key, locale),
    nameOf: (named) => ('item' in named ? itemName(named) : actorName(book, named)),
  };
  books.set(Object.freeze(rules), book);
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
  return { extend: (content: Loose): Loose => rulesFrom(addContent(blankDraft(), content, 'code')) };
}
