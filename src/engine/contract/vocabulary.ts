import type { Shape } from '../base/shape.ts';
import { code, copied, type FieldShapes, table, text, words } from '../base/shapes.ts';
import type { Loose } from '../base/values.ts';
import type { Rules } from './rules.ts';

/** The kinds of content that have ids. */
export type IdKind = 'stat' | 'cause' | 'effect' | 'item' | 'enchantment' | 'species' | 'ability' | 'trait';

/** Where content and rules keep the definitions of each kind. */
export const TABLE_OF = {
  stat: 'stats',
  cause: 'causes',
  effect: 'effects',
  item: 'items',
  enchantment: 'enchantments',
  species: 'species',
  ability: 'abilities',
  trait: 'traits',
} as const satisfies Record<IdKind, string>;

export const ID_KINDS = Object.keys(TABLE_OF) as readonly IdKind[];

/** The kinds whose ids are part of the rules' type. */
export type TypedKind = (IdKind | 'slot') & keyof Vocabulary;

declare const checked: unique symbol;
/** An id that `rules.id` found at run time, such as one from a pack. */
export type CheckedId<Kind extends IdKind | 'slot'> = string & { readonly [checked]: Kind };

/** The shapes of the `data` that a rule set keeps on its definitions. */
export type DataShapes = { [Kind in IdKind | 'move']?: object };

/** The ids and shapes that one rule set knows. As it stands, it is any rule set. */
export interface Vocabulary {
  stat: string;
  cause: string;
  effect: string;
  item: string;
  ability: string;
  trait: string;
  slot: string;
  step: string;
  state: Record<string, Loose>;
  options: Record<string, Loose>;
  events: Record<string, Loose>;
  actions: Record<string, Loose>;
  data: Record<IdKind | 'move', Loose>;
  /** What marks an id of each kind as checked. */
  checked: Record<IdKind | 'slot', unknown>;
  /** For each kind, `Closed` if the compiler knows all of its ids, and `Loose` if a pack or a file may have added some. */
  closed: Record<IdKind | 'slot', unknown>;
}

/**
 * Has the compiler compare a type by its members. It would otherwise compare two vocabularies whole, and refuse a
 * world to a helper that was written for fewer ids. TypeScript 5 needs it on more types than later versions do.
 */
export interface ByMembers<V> {
  readonly '~members'?: { [Key in keyof V]?: never };
}

/** An id in a list or a table. It counts as checked, so a helper written for earlier rules accepts it too. */
export type ListedId<V extends Vocabulary, Kind extends TypedKind> = V[Kind] & V['checked'][Kind];

/** Any string, but as a pattern. Once that is marked as checked, no literal can be compared with it, as one can with `string`. */
export type Closed = `${Loose}`;

/** An id on an event or a result. Comparing it with one that the rules lack is a compile error. */
export type KnownId<V extends Vocabulary, Kind extends TypedKind> = ListedId<V, Kind> & V['closed'][Kind];

/** The vocabulary once it may have ids of these kinds that the compiler cannot know. */
export interface Opened<Kind extends IdKind | 'slot' = IdKind> {
  closed: Record<Kind, Loose>;
}

/** Definitions by id. Any string can be looked up, and the ids that it lists can be passed to any call. */
export interface DefinitionMap<Id extends string, Definition> extends ReadonlyMap<Id, Definition> {
  get(id: string): Definition | undefined;
  has(id: string): boolean;
}

/** Any rule set that has at least these: `Hit<With<{ state: { blocking: boolean } }>>`. */
export type With<Parts extends Partial<Vocabulary>> = {
  [Key in keyof Vocabulary]: Key extends keyof Parts ? NonNullable<Parts[Key]> : Vocabulary[Key];
};

export type DataOf<V extends Vocabulary, Kind extends IdKind | 'move'> = Readonly<Partial<V['data'][Kind]>>;

/** The names of the rules' own events or actions. In a part that is written for any rules, they fit any. */
export type NameIn<Table> = (keyof Table & string) | (0 extends 1 & Table ? Loose : never);

export type ById<Id extends string, Value> = { readonly [Key in Id]?: Value };

/** What every definition may carry. */
export interface Described<Data> {
  /** The name that players see. @default its id */
  name?: string;
  /** A message key that translates the name. */
  nameKey?: string;
  /** Words for steps and conditions to match, read with `hasTag`. */
  tags?: readonly string[];
  /** Your own values, for your steps to read. */
  data?: Data;
  /** Something about it that could not be known, sent as a `warning` event when it is first used. */
  caveat?: string;
}

export const ownData: Shape = table(copied('anything'));

export const described: FieldShapes<Described<unknown>> = {
  name: text,
  nameKey: text,
  tags: words,
  data: ownData,
  caveat: text,
};

/** A definition after loading. `def` is what was declared, fit to be declared again with changes. */
export interface Loaded<Def, Data, Id extends string = string> {
  /** Its id. */
  readonly id: Id;
  /** The name that players see. */
  readonly name: string;
  /** Its tags. */
  readonly tags: ReadonlySet<string>;
  /** Its `data`. */
  readonly data: Data;
  /** What was declared, fit to be declared again with changes. */
  readonly def: Def;
  /** Whether it has this tag. */
  hasTag(tag: string): boolean;
}

/** A named part of a list that runs in order. With no place given, it goes last. */
export interface Placement<V extends Vocabulary = Vocabulary, Name extends string = string> {
  /** Its name in the list, for other parts to place themselves by. */
  name: Name;
  /** Runs just before the part of this name. */
  before?: V['step'];
  /** Runs just after the part of this name. */
  after?: V['step'];
  /** Takes the place of the part of this name, under the same name or a new one. */
  replaces?: V['step'];
  /** Asked whenever the rules are extended, to check its own options against them. It throws a `ScatheError` if they do not fit. */
  check?(rules: Rules): void;
  /** For the compiler only: the ids that a ready-made part was given. */
  readonly '~stat'?: V['stat'];
  readonly '~cause'?: V['cause'];
  readonly '~effect'?: V['effect'];
}

export const placement: FieldShapes<Placement> = { name: text, before: text, after: text, replaces: text, check: code };
