import { entriesOf, snapshot } from '../checks.ts';
import type { CauseDef } from '../damage/cause.ts';
import type { EffectDef } from '../effects/effect.ts';
import type { SpeciesDef } from '../entities/species.ts';
import { type Action, BASE_STATE } from '../entities/state.ts';
import type { EnchantmentDef, ItemDef } from '../equipment/item.ts';
import { ScatheError, unknown } from '../errors.ts';
import type { Field } from '../fields.ts';
import { ENGLISH, normalLocale, type Texts } from '../messages/catalog.ts';
import { LAST_RESORT } from '../messages/choose.ts';
import { type BySituation, checkWordings, readWording } from '../messages/wording.ts';
import { BASE_CONDITIONS, type ConditionDef } from '../stats/conditions.ts';
import type { StatDef } from '../stats/stat.ts';
import type { Loose } from '../vocabulary.ts';
import { type Check, type Content, ORDERED_LISTS, type OrderedList } from './content.ts';
import { type Placement, place } from './ordered.ts';
import { checkContent } from './shapes.ts';

interface Definitions {
  stats: StatDef;
  causes: CauseDef;
  effects: EffectDef;
  items: ItemDef;
  enchantments: EnchantmentDef;
  species: SpeciesDef;
  state: Field;
  options: Field;
  events: unknown;
  actions: Action;
  conditions: ConditionDef;
}

/** Everything declared so far, merged but not yet checked against itself. */
export type Draft = { readonly [Kind in keyof Definitions]: ReadonlyMap<string, Definitions[Kind]> } & {
  readonly [List in OrderedList]: NonNullable<Content[List]>;
} & {
  readonly texts: Texts;
  readonly causeKeys: ReadonlyMap<string, BySituation<string>>;
  readonly effectKeys: ReadonlyMap<string, BySituation<string>>;
  readonly settings: readonly NonNullable<Content['settings']>[];
  readonly checks: readonly Check[];
  readonly chosenOptions: object;
};

const DATA_TABLES = ['stats', 'causes', 'effects', 'items', 'enchantments', 'species'] as const;
const TABLES = [...DATA_TABLES, 'state', 'options', 'events', 'actions', 'conditions'] as const;

export function blankDraft(): Draft {
  return {
    ...(Object.fromEntries([
      ...TABLES.map((kind) => [kind, new Map()]),
      ...ORDERED_LISTS.map((list) => [list, []]),
    ]) as Draft),
    state: new Map(Object.entries(BASE_STATE)),
    conditions: new Map(Object.entries(BASE_CONDITIONS)),
    texts: new Map([[ENGLISH, new Map([[LAST_RESORT.key, [LAST_RESORT.text]]])]]),
    causeKeys: new Map(),
    effectKeys: new Map(),
    settings: [],
    checks: [],
    chosenOptions: {},
  };
}

/** Code changes the fields that it names of an existing definition. A pack replaces the definition whole. */
export function addContent(draft: Draft, given: Content, from: 'code' | 'pack'): Draft {
  checkContent(given, []);
  const content = snapshot(given);
  const next: Loose = { ...draft };
  for (const kind of TABLES) {
    const table = new Map<string, Loose>(draft[kind]);
    const whole =
      kind === 'actions' || kind === 'conditions' || (from === 'pack' && kind !== 'options' && kind !== 'state');
    for (const [id, def] of entriesOf<Loose>(content[kind])) table.set(id, whole ? def : merge(table.get(id), def));
    next[kind] = table;
  }
  for (const list of ORDERED_LISTS) {
    next[list] = without(place<Placement>(draft[list], content[list] ?? [], list), content.remove?.[list] ?? [], list);
  }
  next.settings = [...draft.settings, content.settings ?? {}];
  next.checks = [...draft.checks, ...(content.checks ?? [])];
  return { ...next, ...addMessages(next, content, from) };
}

function merge(old: Loose, def: Loose): object {
  return old?.data && def.data ? { ...old, ...def, data: { ...old.data, ...def.data } } : { ...old, ...def };
}

function without(parts: readonly Placement[], names: readonly string[], list: string): Placement[] {
  const known = parts.map((part) => part.name);
  for (const name of names) if (!known.includes(name)) throw unknown('step', name, known, ['remove', list]);
  return parts.filter((part) => !names.includes(part.name));
}

function addMessages(
  draft: Draft,
  content: Content,
  from: 'code' | 'pack',
): Pick<Draft, 'texts' | 'causeKeys' | 'effectKeys'> {
  const texts = new Map(Array.from(draft.texts, ([locale, table]) => [locale, new Map(table)]));
  const keys = { causes: new Map(draft.causeKeys), effects: new Map(draft.effectKeys) };
  for (const kind of ['causes', 'effects'] as const) {
    for (const [id, { text }] of entriesOf<CauseDef | EffectDef>(content[kind])) {
      const prefix = kind === 'causes' ? `death.${id}` : `death.effect.${id}`;
      const wording = readWording(prefix, draft[kind].get(id)!, [kind, id]);
      keys[kind].set(id, wording.keys);
      if (text !== undefined) for (const [key, wordings] of wording.texts) texts.get(ENGLISH)!.set(key, wordings);
    }
  }
  for (const [locale, messages] of entriesOf(content.messages)) {
    const table = texts.get(normalLocale(locale)) ?? new Map();
    texts.set(normalLocale(locale), table);
    for (const [key, wordings] of entriesOf(messages)) {
      table.set(key, from === 'pack' ? [wordings].flat() : checkWordings(wordings, ['messages', locale, key]));
    }
  }
  for (const kind of from === 'code' ? (['causes', 'effects'] as const) : []) {
    for (const [id] of entriesOf<unknown>(content[kind])) {
      const isText = (key: string): boolean => /[\s{]/.test(key) && ![...texts.values()].some((each) => each.has(key));
      if (!Object.values(keys[kind].get(id)!).some(isText)) continue;
      throw new ScatheError('"message" takes a key. For the words themselves, use "text".', [kind, id, 'message']);
    }
  }
  return { texts, causeKeys: keys.causes, effectKeys: keys.effects };
}
