/** A name inside a message. It is only ever inserted, never read as a template. */
export interface MessageName {
  readonly text: string;
  /** A message key that translates it. */
  readonly key?: string;
  /** The entity or record that it names. */
  readonly id?: string;
}

export type MessageArg = string | number | MessageName;

/** Plain JSON, to be sent as it is and formatted in each reader's language. */
export interface Message {
  readonly key: string;
  readonly args: Readonly<Record<string, MessageArg>>;
  /** Keys to try, in order, if no language has `key`. */
  readonly fallbacks?: readonly string[];
  /** From 0 up to 1: picks among several wordings. */
  readonly variant?: number;
}

/** A run of text. `arg` and `id` say which name it is, for colour or a link. */
export interface Segment {
  readonly text: string;
  readonly arg?: string;
  readonly id?: string;
}

export interface FormatOptions {
  /** Such as `de-DE` or `de_de`. Defaults to `en-US`. */
  locale?: string;
  /** Applied to each name, for an output with markup of its own. */
  escape?: (name: string) => string;
}

/** One wording in ICU message syntax, or several for the seed to pick from. */
export type Wordings = string | readonly string[];

/** By locale, then by key. */
export type Messages = Readonly<Record<string, Readonly<Record<string, Wordings>>>>;
