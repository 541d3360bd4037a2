// biome-ignore lint/suspicious/noExplicitAny: lets a part written once fit the types of every rule set
export type Loose = any;

export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

/** The kinds of content that have ids. */
export type IdKind = 'stat' | 'cause' | 'effect' | 'item' | 'enchantment' | 'species';

declare const checked: unique symbol;
/** An id that `rules.id` found at run time, such as one from a pack. */
export type CheckedId<Kind extends IdKind> = string & { readonly [checked]: Kind };

/** The shapes of the `data` that a rule set keeps on its definitions. */
export type DataShapes = { [Kind in IdKind | 'move']?: object };

/** The ids and shapes that one rule set knows. As it stands, it is any rule set. */
export interface Vocabulary {
  stat: string;
  cause: string;
  effect: string;
  item: string;
  step: string;
  state: Record<string, Loose>;
  options: Record<string, Loose>;
  events: Record<string, Loose>;
  actions: Record<string, Loose>;
  data: Record<IdKind | 'move', Loose>;
}

/** Any rule set that has at least these: `Hit<With<{ state: { blocking: boolean } }>>`. */
export type With<Parts extends Partial<Vocabulary>> = {
  [Key in keyof Vocabulary]: Key extends keyof Parts ? NonNullable<Parts[Key]> : Vocabulary[Key];
};

export type DataOf<V extends Vocabulary, Kind extends IdKind | 'move'> = Readonly<Partial<V['data'][Kind]>>;

export type ById<Id extends string, Value> = { readonly [Key in Id]?: Value };

/** What every definition may carry. */
export interface Described<Data> {
  /** Shown to players. Defaults to the id. */
  name?: string;
  /** A message key that translates the name. */
  nameKey?: string;
  tags?: readonly string[];
  data?: Data;
  /** Something that could not be known, sent as a `warning` event when this is first used. */
  caveat?: string;
}

/** A definition after loading. `def` is what was declared, fit to be declared again with changes. */
export interface Loaded<Def, Data> {
  readonly id: string;
  readonly name: string;
  readonly tags: ReadonlySet<string>;
  readonly data: Data;
  readonly def: Def;
}
