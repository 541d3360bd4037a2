import type { Cell } from '../base/cells.ts';
import { NONE, NOTHING } from '../base/values.ts';
import type { Actor } from '../contract/actors.ts';
import type { CompiledRules } from '../rulebook/compile.ts';
import type { CompiledStat } from '../rulebook/stats.ts';
import { ActorRecord } from './actor-record.ts';
import { grantedOf, outfitOf } from './attachments.ts';
import type { EntityState } from './entity-state.ts';
import type { Granted } from './granted.ts';
import { NOTHING_GRANTED } from './granted.ts';
import { HeldEffect } from './held-effect.ts';
import type { Gear } from './stack.ts';

/** An entity's stats at one moment. They outlast a change of rules. */
export class FrozenStats {
  readonly rules: CompiledRules;
  readonly #cells: readonly number[];

  constructor(rules: CompiledRules, cells: readonly number[]) {
    this.rules = rules;
    this.#cells = cells;
  }

  cell(stat: CompiledStat, part: Cell): number {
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
  #granted: Granted | null = null;
  readonly stats: FrozenStats;
  readonly equipment: Gear;
  /** Copies, which have ended. */
  readonly effects: readonly HeldEffect[];
  readonly traitLevels: ReadonlyMap<string, number>;
  readonly known: ReadonlyMap<string, number>;

  constructor(holder: EntityState, parts: Pick<Remains, 'stats' | 'equipment' | 'effects' | 'traitLevels' | 'known'>) {
    this.#holder = holder;
    this.stats = parts.stats;
    this.equipment = parts.equipment;
    this.effects = parts.effects;
    this.traitLevels = parts.traitLevels;
    this.known = parts.known;
  }

  get granted(): Granted {
    const holder = this.#holder;
    if (this.stats.rules !== holder.home.rules) return NOTHING_GRANTED;
    this.#granted ??= grantedOf(holder, outfitOf(holder, this), this.effects);
    return this.#granted;
  }

  cell(stat: CompiledStat, part: Cell): number {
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
  const { traitLevels, known } = entity;
  return new Remains(entity, { stats: frozenStatsOf(entity), equipment, effects, traitLevels, known });
}

/** The times of an effect among remains. */
export const ENDED = { endsAt: 0, turnsLeft: 0, fresh: false, period: Infinity } as const;

/** It keeps only the id of its source, so that the departed do not hold one another in memory. */
function traceOf(effect: HeldEffect): HeldEffect {
  const source = effect.source && new ActorRecord({ id: effect.source.id }, effect.source.kind);
  return new HeldEffect(effect.type, effect.target, 0, { ...effect, ...ENDED, source });
}

/** What formulas, modifiers and attached steps read of an actor: a living entity itself, or else what it was. */
export function standingOf(actor: Actor | null): EntityState | Remains | ActorRecord {
  return actor === null ? NOBODY : (actor as EntityState | ActorRecord).standing;
}

const NOBODY = new ActorRecord({}, 'object');
