import { checkNumber, checkWhole, deepFreeze, entriesOf, snapshot } from '../checks.ts';
import { type LoadedCause, loadCause } from '../damage/cause.ts';
import { type AttackStep, checkMoves } from '../damage/move.ts';
import { loadSteps, tagBitsOf } from '../damage/step.ts';
import type { DeathStep } from '../death/death.ts';
import { type LoadedEffect, loadEffect } from '../effects/effect.ts';
import { loadSpecies, type Species } from '../entities/species.ts';
import type { Action } from '../entities/state.ts';
import { type Enchantment, type LoadedItem, loadEnchantment, loadItem } from '../equipment/item.ts';
import type { SharedLoadout } from '../equipment/loadout.ts';
import { ScatheError, unknown } from '../errors.ts';
import { ENGINE_EVENTS, type Reaction } from '../events/events.ts';
import { type Fields, type IdCheck, readAll } from '../fields.ts';
import type { HealStep } from '../healing/heal.ts';
import { limits } from '../limits.ts';
import { Catalog } from '../messages/catalog.ts';
import type { RegenerationScope } from '../stats/regeneration.ts';
import { type LoadedStat, linkStats, loadStat } from '../stats/stat.ts';
import { loadSchedule, type Schedule } from '../time/schedule.ts';
import { wholeTicks } from '../time/ticks.ts';
import type { IdKind, Loose } from '../vocabulary.ts';
import type { Check } from './content.ts';
import type { Draft } from './draft.ts';
import { DEFAULT_SETTINGS, type Settings } from './settings.ts';
import { checkSettings } from './shapes.ts';
import { Table } from './table.ts';

export const TABLE_OF = {
  stat: 'stats',
  cause: 'causes',
  effect: 'effects',
  item: 'items',
  enchantment: 'enchantments',
  species: 'species',
} as const;

/** Rules, checked and compiled into the forms that a running world reads. Shared by every world that uses them. */
export interface Book extends Pick<Draft, 'causeKeys' | 'effectKeys'> {
  readonly schedule: Schedule;
  readonly settings: Settings;
  readonly options: Readonly<Record<string, Loose>>;
  readonly stats: Table<LoadedStat>;
  readonly causes: Table<LoadedCause>;
  readonly effects: Table<LoadedEffect>;
  readonly items: Table<LoadedItem>;
  readonly enchantments: Table<Enchantment>;
  readonly species: Table<Species>;
  readonly lookUp: IdCheck;
  readonly statList: readonly LoadedStat[];
  /** Each stat after those that it is derived from. */
  readonly statOrder: readonly LoadedStat[];
  /** Every entity has every stat, so a spawn is their first use. */
  readonly statCaveats: readonly string[];
  readonly health: LoadedStat;
  readonly defaultCause: LoadedCause;
  readonly causeless: LoadedCause;
  readonly state: Fields;
  readonly initialState: Record<string, Loose>;
  readonly tagBits: ReadonlyMap<string, number>;
  readonly attackSteps: readonly AttackStep[];
  readonly healSteps: readonly HealStep[];
  readonly deathSteps: readonly DeathStep[];
  /** Has an entry for every type of event. */
  readonly reactions: ReadonlyMap<string, readonly Reaction[]>;
  readonly reactedTo: readonly string[];
  readonly actions: ReadonlyMap<string, Action>;
  readonly checks: readonly Check[];
  readonly catalog: Catalog;
  /** A cache, by what is worn. */
  readonly loadouts: Map<string, SharedLoadout>;
  readonly tickRate: number;
  readonly protectionTicks: number;
  readonly creditTicks: number;
  readonly sumsMultipliers: boolean;
  readonly keepsBrokenItems: boolean;
  readonly round: ((amount: number) => number) | null;
}

export function compile(draft: Draft): Book {
  const lookUp: IdCheck = (kind: IdKind, id, path) => {
    const defs = draft[TABLE_OF[kind]];
    if (!defs.has(id as string)) throw unknown(kind, id, defs.keys(), path);
    return { id: id as string };
  };
  const options = deepFreeze(
    readAll(Object.fromEntries(draft.options), draft.chosenOptions, 'option', ['options'], lookUp),
  );
  const layers = draft.settings.map((layer) => (typeof layer === 'function' ? snapshot(layer(options)) : layer));
  for (const layer of layers) checkSettings(layer, ['settings']);
  const settings: Settings = Object.freeze({
    ...DEFAULT_SETTINGS,
    ...Object.fromEntries(layers.flatMap(entriesOf<Loose>)),
  });
  const tickRate = checkWhole(settings.tickRate, ['settings', 'tickRate'], 1, 1000);
  const ticksOf = (name: 'spawnProtection' | 'creditSeconds'): number =>
    wholeTicks(checkNumber(settings[name], ['settings', name], 0, limits.seconds), tickRate);
  const state = Object.fromEntries(draft.state);
  const scope: RegenerationScope = { conditions: draft.conditions, state, lookUp, tickRate };

  const tableOf = <Def, Entry>(
    kind: IdKind,
    defs: ReadonlyMap<string, Def>,
    load: (id: string, def: Def, index: number) => Entry,
  ): Table<Entry> => {
    const table = new Table<Entry>(kind, settings.optionalPrefix);
    for (const [id, def] of defs) table.add(id, load(id, def, table.byId.size));
    return table;
  };
  for (const step of draft.steps)
    for (const cause of step.causes ?? []) lookUp('cause', cause, ['steps', step.name, 'causes']);
  checkMoves(settings.unarmed, ['settings', 'unarmed'], lookUp);
  const tagBits = tagBitsOf(draft.steps);
  const steps = loadSteps(draft.steps, tagBits);
  const stats = tableOf('stat', draft.stats, (id, def, index) => loadStat(id, def, index, lookUp));
  const causes = tableOf('cause', draft.causes, (id, _def, index) => loadCause(id, index, draft.causes, steps));
  const items = tableOf('item', draft.items, (id, def) => loadItem(id, def, stats, scope));
  const statList = [...stats.byId.values()];
  for (const [name, table] of [
    ['health', stats],
    ['defaultCause', causes],
  ] as const) {
    if (table.byId.has(settings[name]) || settings[name] !== DEFAULT_SETTINGS[name]) continue;
    throw new ScatheError(`the rules have no "${settings[name]}". Declare it, or name another in settings.${name}.`, [
      'settings',
      name,
    ]);
  }
  const health = stats.get(settings.health, ['settings', 'health']);
  const schedule = loadSchedule(draft.systems, stats, health, items, scope);

  return {
    settings,
    options,
    stats,
    causes,
    items,
    effects: tableOf('effect', draft.effects, (id, def) => loadEffect(id, def, scope)),
    enchantments: tableOf('enchantment', draft.enchantments, loadEnchantment),
    species: tableOf('species', draft.species, (id, def) => loadSpecies(id, def, lookUp)),
    lookUp,
    statList,
    statOrder: linkStats(statList, (id, path) => stats.get(id, path)),
    statCaveats: statList.flatMap((stat) => stat.def.caveat ?? []),
    health,
    defaultCause: causes.get(settings.defaultCause, ['settings', 'defaultCause']),
    causeless: causes.get(settings.causeless ?? settings.defaultCause, ['settings', 'causeless']),
    state,
    initialState: deepFreeze(readAll(state, {}, 'state', ['state'], lookUp)),
    tagBits,
    attackSteps: draft.attackSteps,
    healSteps: draft.healSteps,
    deathSteps: draft.deathSteps,
    reactions: groupReactions(draft),
    reactedTo: [...new Set(draft.reactions.map((reaction) => reaction.on))],
    actions: draft.actions,
    checks: draft.checks,
    catalog: new Catalog(draft.texts),
    loadouts: new Map(),
    causeKeys: draft.causeKeys,
    effectKeys: draft.effectKeys,
    tickRate,
    protectionTicks: ticksOf('spawnProtection'),
    creditTicks: ticksOf('creditSeconds'),
    sumsMultipliers: settings.multipliers === 'sum',
    keepsBrokenItems: settings.brokenItems === 'keep',
    round: { none: null, nearest: Math.round, down: Math.floor }[settings.rounding],
    schedule,
  };
}

function groupReactions(draft: Draft): Map<string, Reaction[]> {
  const byEvent = new Map<string, Reaction[]>([...ENGINE_EVENTS, ...draft.events.keys()].map((type) => [type, []]));
  for (const reaction of draft.reactions) {
    const group = byEvent.get(reaction.on);
    if (group === undefined) throw unknown('event', reaction.on, byEvent.keys(), ['reactions', reaction.name, 'on']);
    group.push(reaction);
  }
  return byEvent;
}
