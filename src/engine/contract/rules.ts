import type { FieldPath } from '../base/errors.ts';
import type { Loose } from '../base/values.ts';
import type { Ability } from './abilities.ts';
import type { CombatAction } from './actions.ts';
import type { Actor } from './actors.ts';
import type { Amount, CheckedFormula, FormulaOptions } from './amounts.ts';
import type { Cause } from './causes.ts';
import type { ConditionDef, Conditions } from './conditions.ts';
import type { Actions, Content, Empty, Events, Extended, OrderedList, Pack } from './content.ts';
import type { Effect } from './effects.ts';
import type { Action, Entity, Species } from './entities.ts';
import type { Fields } from './fields.ts';
import type { Enchantment, Item, SetDef, SlotType } from './items.ts';
import type { FormatOptions, Message, MessageName, Segment, Texts } from './messages.ts';
import type { Settings } from './settings.ts';
import type { ItemStack } from './stacks.ts';
import type { Stat } from './stats.ts';
import type { Trait } from './traits.ts';
import type { ByMembers, CheckedId, DefinitionMap, IdKind, ListedId, Opened, Vocabulary } from './vocabulary.ts';

/** A game's rules: immutable, compiled once, and shared by any number of worlds. */
export interface Rules<V extends Vocabulary = Vocabulary> extends ByMembers<V> {
  /** The stats, by id. */
  readonly stats: DefinitionMap<ListedId<V, 'stat'>, Stat<V>>;
  /** The causes, by id. */
  readonly causes: DefinitionMap<ListedId<V, 'cause'>, Cause<V>>;
  /** The effects, by id. */
  readonly effects: DefinitionMap<ListedId<V, 'effect'>, Effect<V>>;
  /** The slots, by id. */
  readonly slots: DefinitionMap<ListedId<V, 'slot'>, SlotType<ListedId<V, 'slot'>>>;
  /** The items, by id. */
  readonly items: DefinitionMap<ListedId<V, 'item'>, Item<V>>;
  /** The item sets, by id. */
  readonly sets: ReadonlyMap<string, SetDef<Loose>>;
  /** The enchantments, by id. */
  readonly enchantments: ReadonlyMap<string, Enchantment<V>>;
  /** The species, by id. */
  readonly species: ReadonlyMap<string, Species<V>>;
  /** The abilities, by id. */
  readonly abilities: DefinitionMap<ListedId<V, 'ability'>, Ability<V>>;
  /** The traits, by id. */
  readonly traits: DefinitionMap<ListedId<V, 'trait'>, Trait<V>>;
  /** What `world.act` takes, by name. */
  readonly actions: ReadonlyMap<string, Action>;
  /** The conditions that content can name. */
  readonly conditions: ReadonlyMap<string, ConditionDef>;
  /** The names of the events. */
  readonly events: readonly string[];
  /** The declarations of an entity's state. */
  readonly stateFields: Fields;
  /** The declarations of the options. */
  readonly optionFields: Fields;
  /** The values of the options. */
  readonly options: Readonly<V['options']>;
  /** The values of the settings. */
  readonly settings: Readonly<Settings<Loose>>;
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
    Event extends Events = Empty,
    Act extends Actions = Empty,
    SlotId extends string = never,
    AbilityId extends string = never,
    TraitId extends string = never,
  >(
    content: Content<
      NoInfer<
        Extended<V, StatId, CauseId, EffectId, ItemId, Name, State, Options, Event, Act, SlotId, AbilityId, TraitId>
      >,
      StatId,
      CauseId,
      EffectId,
      ItemId,
      Name,
      State,
      Options,
      Event,
      Act,
      SlotId,
      AbilityId,
      TraitId
    >,
  ): Rules<
    Extended<V, StatId, CauseId, EffectId, ItemId, Name, State, Options, Event, Act, SlotId, AbilityId, TraitId>
  >;
  /** New rules with a pack's content in them. Its definitions replace earlier ones whole. */
  withPack(pack: Pack): Rules<V & Opened>;
  /** The same rules with other values for some options. */
  withOptions(options: Partial<V['options']>): Rules<V>;

  /** Checks an id at run time, whatever its letter case, and returns it in a type that every call accepts. */
  id<Kind extends IdKind>(kind: Kind, text: string): CheckedId<Kind>;
  /** As `id`, but undefined where that would throw. */
  find<Kind extends IdKind>(kind: Kind, text: string): CheckedId<Kind> | undefined;
  /** Checks conditions as the rules check their own, and returns a test that holds when they all do. */
  test(conditions: Conditions): (entity: Entity, on?: { readonly asker: Actor }) => boolean;
  /** Checks an amount as the rules check their own, for code of yours that takes one as an option. */
  formula(amount: Amount, options?: FormulaOptions): CheckedFormula;
  /** Throws if `world.perform` would refuse this list, so that code of yours can check its own at load. `path` goes in the error. */
  checkActions(actions: readonly CombatAction[], path?: FieldPath): void;
  /** What one of the ordered lists holds, as it was written; by default the damage steps. */
  parts(list?: OrderedList): { readonly name: string }[];
  /** The names in one of the ordered lists; by default the damage steps. */
  order(list?: OrderedList): string[];

  /** As `world.format`, with no world. */
  format(message: Message, options?: FormatOptions | string): string;
  /** As `world.segments`, with no world. */
  segments(message: Message, options?: FormatOptions | string): Segment[];
  /** Whether the locale, its language or English has this key. */
  hasMessage(key: string, locale?: string): boolean;
  /** How an actor or an item appears in a message. */
  nameOf(named: Pick<Actor, 'id' | 'name' | 'species'> | ItemStack<V>): MessageName;
}

export type VocabularyOf<Of> = Of extends Rules<infer V> ? V : never;
