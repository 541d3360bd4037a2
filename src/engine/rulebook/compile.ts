import { ScatheError } from '../base/errors.ts';
import { ROUNDINGS } from '../base/numbers.ts';
import { check, type NameKind, type Scope, type Shape } from '../base/shape.ts';
import { wholeTicks } from '../base/ticks.ts';
import { entriesOf, type Loose } from '../base/values.ts';
import type { Check } from '../contract/content.ts';
import type { Reaction } from '../contract/events.ts';
import type { Fields } from '../contract/fields.ts';
import type { SlotType } from '../contract/items.ts';
import { DEFAULT_SETTINGS, type Settings, settings as settingsShape } from '../contract/settings.ts';
import type { IdKind } from '../contract/vocabulary.ts';
import { TABLE_OF } from '../contract/vocabulary.ts';
import { type CompiledAbility, checkRank, checkSharedCooldowns, compileAbility, statsBehind } from './abilities.ts';
import { compileMoves, type MoveSet } from './actions.ts';
import type { Blockers } from './blockers.ts';
import { compileBlockers } from './blockers.ts';
import { Catalog } from './catalog.ts';
import { type CompiledCause, compileCause } from './causes.ts';
import { type Draft, scopeOf } from './draft.ts';
import { type CompiledEffect, compileEffect, effectsByWord, linkImmunities } from './effects.ts';
import { allFields, fieldShape, someFields } from './fields.ts';
import type { CompiledGrants } from './grants.ts';
import {
  type CompiledEnchantment,
  type CompiledItem,
  compileEnchantment,
  compileItem,
  compileSet,
  compileSlot,
} from './items.ts';
import { compileSchedule, type Schedule } from './schedule.ts';
import type { CompileScope } from './scope.ts';
import { type CompiledSpecies, compileSpecies } from './species.ts';
import { type CompiledStat, compileStat, linkStats } from './stats.ts';
import { compileSteps, tagBitsOf } from './steps.ts';
import { Table } from './table.ts';

type Declared = 'deathKeys' | 'attackSteps' | 'healSteps' | 'effectSteps' | 'castChecks' | 'deathSteps' | 'actions';

/** Rules, checked and put in the forms that a running world reads. Shared by every world that uses them. */
export interface CompiledRules extends Pick<Draft, Declared> {
  readonly scope: CompileScope;
  readonly names: Readonly<Record<NameKind, ReturnType<Scope['names']>>>;
  readonly schedule: Schedule;
  readonly settings: Settings;
  readonly options: Readonly<Record<string, Loose>>;
  readonly stats: Table<CompiledStat>;
  readonly causes: Table<CompiledCause>;
  readonly effects: Table<CompiledEffect>;
  readonly items: Table<CompiledItem>;
  readonly enchantments: Table<CompiledEnchantment>;
  readonly species: Table<CompiledSpecies>;
  readonly abilities: Table<CompiledAbility>;
  readonly slots: ReadonlyMap<string, SlotType>;
  /** Every slot empty. */
  readonly bare: Readonly<Record<string, null>>;
  readonly statList: readonly CompiledStat[];
  /** Each stat after those that it is derived from. */
  readonly statOrder: readonly CompiledStat[];
  /** Every entity has every stat, so a spawn is their first use. */
  readonly statCaveats: readonly string[];
  readonly health: CompiledStat;
  readonly haste: CompiledStat | null;
  readonly cooldownRate: CompiledStat | null;
  readonly defaultCause: CompiledCause;
  readonly causeless: CompiledCause;
  readonly unarmed: MoveSet | null;
  readonly attackBlockers: Blockers;
  readonly state: Fields;
  readonly stateFields: ReadonlyMap<string, { readonly shape: Shape; readonly internal: boolean }>;
  readonly initialState: Readonly<Record<string, Loose>>;
  readonly actionShapes: ReadonlyMap<string, Shape>;
  readonly tagBits: ReadonlyMap<string, number>;
  /** Has an entry for every type of event. */
  readonly reactions: ReadonlyMap<string, readonly Reaction[]>;
  readonly reactedTo: readonly string[];
  readonly checks: readonly Check[];
  readonly catalog: Catalog;
  readonly tickRate: number;
  readonly protectionTicks: number;
  readonly creditTicks: number;
  readonly queueTicks: number;
  readonly sumsMultipliers: boolean;
  readonly keepsBrokenItems: boolean;
  readonly round: ((amount: number) => number) | null;
  // Whether any content has these, so that rules without them pay nothing.
  readonly attachedSteps: boolean;
  readonly attachedHealSteps: boolean;
  readonly attachedRegeneration: boolean;
  readonly attachedAbilities: boolean;
  readonly toggles: boolean;
  /** The stats that what an action bar shows depends on. Null if it may depend on anything. */
  readonly abilityStats: readonly CompiledStat[] | null;
  readonly procs: boolean;
  readonly absorbs: boolean;
  readonly fragileEffects: boolean;
}

function settingsOf(draft: Draft, options: CompiledRules['options'], scope: Scope): Settings {
  const layers = draft.settings.map((layer) =>
    typeof layer === 'function' ? check(settingsShape, layer(options), scope, ['settings']) : layer,
  );
  const settings: Settings = { ...DEFAULT_SETTINGS, ...Object.fromEntries(layers.flatMap(entriesOf<Loose>)) };
  for (const [name, defs] of [
    ['health', draft.stats],
    ['defaultCause', draft.causes],
  ] as const) {
    if (defs.has(settings[name])) continue;
    const problem = `the rules have no "${settings[name]}". Declare it, or name another in settings.${name}.`;
    throw new ScatheError(problem, ['settings', name]);
  }
  return Object.freeze(settings);
}

export function compile(draft: Draft): CompiledRules {
  const state = Object.fromEntries(draft.state);
  const named = { ...scopeOf(draft), stateShape: someFields(state, 'state'), conditions: draft.conditions };
  const optionsShape = allFields(Object.fromEntries(draft.options), 'option');
  const options = Object.freeze(check(optionsShape, draft.chosenOptions, named, ['options']));
  const settings = settingsOf(draft, options, named);
  const { tickRate } = settings;

  function tableOf<Def, Entry>(
    kind: IdKind,
    defs: ReadonlyMap<string, Def>,
    compileOne: (id: string, def: Def, index: number) => Entry,
  ): Table<Entry> {
    const table = new Table<Entry>(kind, settings.optionalPrefix);
    for (const [id, def] of defs) table.add(id, compileOne(id, def, table.byId.size));
    return table;
  }
  const tagBits = tagBitsOf(draft.steps);
  const steps = compileSteps(draft.steps, tagBits);
  const stats = tableOf('stat', draft.stats, compileStat);
  const statOrder = linkStats(stats);
  const health = stats.get(settings.health);
  if (health.survivesRespawn)
    throw new ScatheError('health cannot be kept through a respawn', ['stats', health.id, 'reset']);
  const causes = tableOf('cause', draft.causes, (id, _def, index) => compileCause(id, index, draft.causes, steps));
  const order = { steps: steps.map(({ name }) => name), healSteps: draft.healSteps.map(({ name }) => name) };
  const abilityWords = new Set(Array.from(draft.abilities, ([id, { tags = [] }]) => [id, ...tags]).flat());
  const scope: CompileScope = { ...named, tickRate, stats, causes, order, abilityWords };

  const slots = Array.from(draft.slots, ([id, def]) => compileSlot(id, def));
  const items = tableOf('item', draft.items, (id, def) => compileItem(id, def, slots, scope));
  const sets = Array.from(draft.sets, ([id, def]) => compileSet(id, def, scope));
  for (const set of sets) for (const id of set.items) items.get(id).sets.push(set);
  const enchantments = tableOf('enchantment', draft.enchantments, (id, def) =>
    compileEnchantment(id, def, settings, scope),
  );
  const species = tableOf('species', draft.species, (id, def) => compileSpecies(id, def, scope));
  const effects = tableOf('effect', draft.effects, (id, def) => compileEffect(id, def, scope));
  const effectList = [...effects.byId.values()];
  const byWord = effectsByWord(effectList);
  linkImmunities(effectList, byWord);
  const abilities = tableOf('ability', draft.abilities, (id, def) => compileAbility(id, def, byWord, scope));
  const behind = statsBehind(abilities.byId.values());
  checkSharedCooldowns(abilities.byId.values());
  const cooldownRate = settings.cooldownRate === null ? null : stats.get(settings.cooldownRate);
  if (cooldownRate !== null) cooldownRate.followed = true;
  const grants = [items, enchantments, species, effects]
    .flatMap((table) => [...table.byId.values()] as { grants: CompiledGrants | null }[])
    .concat(sets.flatMap((set) => set.bonuses))
    .flatMap((each) => each.grants ?? []);
  for (const { kind, id, abilities: granted } of grants) {
    const table = kind === 'set' ? 'sets' : TABLE_OF[kind];
    for (const [ability, rank] of granted) checkRank(abilities.get(ability), rank, [table, id, 'abilities', ability]);
  }
  const statList = [...stats.byId.values()];

  return {
    scope,
    names: {
      stat: stats.byId,
      cause: causes.byId,
      effect: effects.byId,
      item: items.byId,
      enchantment: enchantments.byId,
      species: species.byId,
      ability: abilities.byId,
      slot: draft.slots,
      event: draft.events,
      action: draft.actions,
    },
    schedule: compileSchedule(draft.systems, settings, scope),
    settings,
    options,
    stats,
    causes,
    effects,
    items,
    enchantments,
    species,
    abilities,
    slots: new Map(slots.map((slot) => [slot.id, slot])),
    bare: Object.freeze(Object.fromEntries(slots.map(({ id }) => [id, null]))),
    statList,
    statOrder,
    statCaveats: statList.flatMap((stat) => stat.def.caveat ?? []),
    health,
    haste: settings.haste === null ? null : stats.get(settings.haste),
    cooldownRate,
    defaultCause: causes.get(settings.defaultCause),
    causeless: causes.get(settings.causeless ?? settings.defaultCause),
    unarmed: compileMoves(settings.unarmed, ['settings', 'unarmed'], scope),
    attackBlockers: compileBlockers(settings.attackBlockedBy, byWord, ['settings', 'attackBlockedBy']),
    state,
    stateFields: new Map(
      Array.from(draft.state, ([key, field]) => [
        key,
        { shape: fieldShape(key, field), internal: field.internal ?? false },
      ]),
    ),
    initialState: Object.freeze(check(allFields(state, 'state'), {}, scope, ['state'])),
    actions: draft.actions,
    actionShapes: new Map(Array.from(draft.actions, ([id, { params }]) => [id, allFields(params, 'parameter')])),
    tagBits,
    attackSteps: draft.attackSteps,
    healSteps: draft.healSteps,
    effectSteps: draft.effectSteps,
    castChecks: draft.castChecks,
    deathSteps: draft.deathSteps,
    reactions: new Map(
      Array.from(draft.events.keys(), (type) => [type, draft.reactions.filter(({ on }) => on === type)]),
    ),
    reactedTo: [...new Set(draft.reactions.map(({ on }) => on))],
    checks: draft.checks,
    catalog: new Catalog(draft.texts),
    deathKeys: draft.deathKeys,
    tickRate,
    protectionTicks: wholeTicks(settings.spawnProtection, tickRate),
    creditTicks: wholeTicks(settings.creditSeconds, tickRate),
    queueTicks: wholeTicks(settings.inputQueue, tickRate),
    sumsMultipliers: settings.multipliers === 'sum',
    keepsBrokenItems: settings.brokenItems === 'keep',
    round: settings.rounding === 'none' ? null : ROUNDINGS[settings.rounding],
    attachedSteps: grants.some((each) => each.steps.length > 0),
    attachedHealSteps: grants.some((each) => each.healSteps.length > 0),
    attachedRegeneration: grants.some((each) => each.regeneration.length > 0),
    attachedAbilities: grants.some((each) => each.abilities.size > 0),
    abilityStats:
      behind && [settings.haste, settings.cooldownRate, ...behind].flatMap((id) => (id === null ? [] : stats.get(id))),
    toggles: [...draft.abilities.values()].some(({ toggle }) => toggle !== undefined),
    procs: grants.some((each) => each.procs.length > 0),
    absorbs: effectList.some(({ def }) => def.absorb !== undefined),
    fragileEffects: effectList.some(({ def }) => def.endsOn !== undefined),
  };
}
