import { NONE, NOTHING } from '../base/values.ts';
import type { Actor } from '../contract/actors.ts';
import type { CompiledRules } from '../rulebook/compile.ts';
import type { CompiledStat } from '../rulebook/stats.ts';
import { ActorRecord } from './actor-record.ts';
import type { Attached } from './attachments.ts';
import { attachmentsOf, outfitOf } from './attachments.ts';
import type { EntityState } from './entity-state.ts';
import { HeldEffect } from './held-effect.ts';
import type { Gear } from './stack.ts';
import type { Part } from './stat-store.ts';

/** An entity's stats at one moment. They outlast a change of rules. */
export class FrozenStats {
  readonly rules: CompiledRules;
  readonly #cells: readonly number[];

  constructor(rules: CompiledRules, cells: readonly number[]) {
    this.rules = rules;
    this.#cells = cells;
  }

  cell(stat: CompiledStat, part: Part): number {
    const then = this.rules.stats.byId.get(stat.id);
    return then === undefined ? 0 : this.#cells[then.index * 3 + part]!;
  }
}

export function frozenStatsOf({ home, row }: EntityState): FrozenStats {
  return new FrozenStats(home.rules, home.stats.copyRow(row));
}

/**
 * What an entity was when it died or left. Its shots and pulses go on with that, and so does the rest of the list that
 * killed it, though death ends its effects and may drop its gear.
 */
export class Remains {
  readonly #holder: EntityState;
  #attachments: readonly Attached[] | null = null;
  readonly stats: FrozenStats;
  readonly equipment: Gear;
  /** Copies, which have ended. */
  readonly effects: readonly HeldEffect[];

  constructor(holder: EntityState, stats: FrozenStats, equipment: Gear, effects: readonly HeldEffect[]) {
    this.#holder = holder;
    this.stats = stats;
    this.equipment = equipment;
    this.effects = effects;
  }

  get attachments(): readonly Attached[] {
    const holder = this.#holder;
    if (this.stats.rules !== holder.home.rules) return NONE;
    this.#attachments ??= attachmentsOf(holder, outfitOf(holder, this.equipment), this.effects);
    return this.#attachments;
  }

  cell(stat: CompiledStat, part: Part): number {
    return this.stats.cell(stat, part);
  }
}

export function remainsOf(entity: EntityState): Remains {
  let { equipment } = entity;
  for (const slot in equipment === entity.home.rules.bare ? NOTHING : entity.equipment) {
    const stack = equipment[slot];
    if (stack) equipment = { ...equipment, [slot]: stack.clone() };
  }
  const effects = entity.effects.length === 0 ? NONE : entity.effects.map(traceOf);
  return new Remains(entity, frozenStatsOf(entity), equipment, effects);
}

/** It keeps only the id of its source, so that the departed do not hold one another in memory. */
function traceOf(effect: HeldEffect): HeldEffect {
  const source = effect.source && new ActorRecord({ id: effect.source.id }, effect.source.kind);
  return new HeldEffect(effect.type, effect.target, 0, { ...effect, source, endsAt: 0 });
}

/** What amounts and attached steps read of an actor: a living entity itself, or else what it was. */
export function standingOf(actor: Actor | null): EntityState | Remains | ActorRecord {
  return actor === null ? NOBODY : (actor as EntityState | ActorRecord).standing;
}

const NOBODY = new ActorRecord({}, 'object');
