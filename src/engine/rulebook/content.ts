import type { CauseDef } from '../damage/cause.ts';
import type { AttackStep } from '../damage/move.ts';
import type { Step } from '../damage/step.ts';
import type { DeathStep } from '../death/death.ts';
import type { EffectDef } from '../effects/effect.ts';
import type { BaseState } from '../entities/entity.ts';
import type { SpeciesDef } from '../entities/species.ts';
import type { Action } from '../entities/state.ts';
import type { EnchantmentDef, ItemDef, ItemStack } from '../equipment/item.ts';
import type { EventType, Reaction } from '../events/events.ts';
import type { Fields, FieldValues } from '../fields.ts';
import type { HealStep } from '../healing/heal.ts';
import type { Messages } from '../messages/message.ts';
import type { ConditionDef } from '../stats/conditions.ts';
import type { StatDef } from '../stats/stat.ts';
import type { System } from '../time/system.ts';
import type { CheckedId, DataShapes, IdKind, Loose, Vocabulary } from '../vocabulary.ts';
import type { Rules } from './rules.ts';
import type { Settings } from './settings.ts';

/** A rule set's own validation. Each hook returns the problem in words, or nothing. */
export interface Check<V extends Vocabulary = Vocabulary> {
  /** Asked about every stack that is made, such as for enchantments that do not go together. */
  stack?(stack: ItemStack<V>): string | undefined;
  /** Asked whenever the rules are extended. It may also throw a `ScatheError` with a path. */
  rules?(rules: Rules<V>): string | undefined;
}

type Events = Readonly<Record<string, EventType<Loose>>>;
type Actions = Readonly<Record<string, Action<Loose, Loose>>>;
type SettingsOf<V extends Vocabulary> = { of(options: V['options']): Partial<Settings<V>> }['of'];

/** What `rules.extend` takes. The type parameters after the first are the names that it adds; they are inferred. */
export interface Content<
  V extends Vocabulary = Vocabulary,
  Stat extends string = string,
  Cause extends string = string,
  Effect extends string = string,
  Item extends string = string,
  Name extends string = string,
  State extends Fields = Fields,
  Options extends Fields = Fields,
  Event extends Events = Events,
  Act extends Actions = Actions,
> {
  stats?: Readonly<Record<Stat, NoInfer<StatDef<V>>>>;
  causes?: Readonly<Record<Cause, NoInfer<CauseDef<V>>>>;
  effects?: Readonly<Record<Effect, NoInfer<EffectDef<V>>>>;
  items?: Readonly<Record<Item, NoInfer<ItemDef<V>>>>;
  enchantments?: NoInfer<Readonly<Record<string, EnchantmentDef<V>>>>;
  species?: NoInfer<Readonly<Record<string, SpeciesDef<V>>>>;
  messages?: Messages;
  /** Facts that the host reports with `setState`, and the rules' own memory of each entity. */
  state?: State;
  /** Declares options, or changes the `initial` of one. What `withOptions` chose still wins. */
  options?: Options;
  settings?: NoInfer<Partial<Settings<V>> | SettingsOf<V>>;
  events?: Event;
  actions?: Act;
  conditions?: NoInfer<Readonly<Record<string, ConditionDef<V>>>>;
  steps?: readonly ({ name: Name } & NoInfer<Step<V>>)[];
  attackSteps?: readonly ({ name: Name } & NoInfer<AttackStep<V>>)[];
  healSteps?: readonly ({ name: Name } & NoInfer<HealStep<V>>)[];
  deathSteps?: readonly ({ name: Name } & NoInfer<DeathStep<V>>)[];
  systems?: readonly ({ name: Name } & NoInfer<System<V>>)[];
  reactions?: readonly ({ name: Name } & NoInfer<Reaction<V>>)[];
  checks?: NoInfer<readonly Check<V>[]>;
  /** Names to take out of each ordered list. They go last, so that they can still serve as places. */
  remove?: NoInfer<{ readonly [List in OrderedList]?: readonly V['step'][] }>;
}

export const ORDERED_LISTS = ['steps', 'attackSteps', 'healSteps', 'deathSteps', 'systems', 'reactions'] as const;
export type OrderedList = (typeof ORDERED_LISTS)[number];

/** Content from files. It holds no code of the pack's. */
export interface Pack {
  readonly name: string;
  /** Given the rules that it joins. Each definition replaces an earlier one whole. */
  content(rules: Rules): Content;
}

/** A vocabulary with more names in it. */
export type Extended<V extends Vocabulary, Stat, Cause, Effect, Item, Name, State, Options, Event, Act> = {
  stat: V['stat'] | (Stat & string);
  cause: V['cause'] | (Cause & string);
  effect: V['effect'] | (Effect & string);
  item: V['item'] | (Item & string);
  step: V['step'] | (Name & string);
  state: V['state'] & FieldValues<State>;
  options: V['options'] & FieldValues<Options>;
  events: V['events'] & { [Type in keyof Event]: Event[Type] extends EventType<infer Payload> ? Payload : never };
  actions: V['actions'] & Act;
  data: V['data'];
};

export type Empty = Record<never, never>;

/** The vocabulary before anything is declared. */
export type Blank<Data extends DataShapes> = {
  stat: CheckedId<'stat'>;
  cause: CheckedId<'cause'>;
  effect: CheckedId<'effect'>;
  item: CheckedId<'item'>;
  step: never;
  state: { [Name in keyof BaseState]: BaseState[Name] };
  options: Empty;
  events: Empty;
  actions: Empty;
  data: { [Kind in IdKind | 'move']: Kind extends keyof Data ? NonNullable<Data[Kind]> : Record<string, Loose> };
};
