import { checkNumber, entriesOf, invalid } from '../checks.ts';
import { type FieldPath, ScatheError, unknown } from '../errors.ts';
import type { IdCheck } from '../fields.ts';
import { loaded } from '../rulebook/table.ts';
import type { ById, DataOf, Described, Loaded, Vocabulary } from '../vocabulary.ts';
import type { LoadedRegeneration, Regeneration } from './regeneration.ts';

export interface StatDef<V extends Vocabulary = Vocabulary> extends Described<DataOf<V, 'stat'>> {
  /** Defaults to `max`. */
  initial?: number;
  /** Defaults to 0. */
  min?: number;
  max?: number;
  /** Where a reset or a respawn puts it. Defaults to `max` for a stat that starts full. */
  reset?: 'initial' | 'max';
  /** What stays put when a bound moves. `full` holds the value at the maximum, for an attribute such as Strength. */
  keep?: 'value' | 'fraction' | 'full';
  /** Adds to the maximum for each point of another stat: `{ strength: 5 }`. */
  maxFrom?: ById<V['stat'], number>;
  minFrom?: ById<V['stat'], number>;
  /** No modifier takes the maximum above this. */
  ceiling?: number;
  /** Other players may see it. */
  shared?: boolean;
  regeneration?: readonly Regeneration[];
  triggers?: readonly StatTrigger<V>[];
}

/** What happens when a value arrives at a bound, or at or past zero. */
export interface StatTrigger<V extends Vocabulary = Vocabulary> {
  at: 'min' | 'max' | 'fallsToZero' | 'risesToZero';
  set?: ById<V['stat'], number>;
  add?: ById<V['stat'], number>;
  addEffects?: readonly V['effect'][];
  removeEffects?: readonly V['effect'][];
  caveat?: string;
}

export interface Stat<V extends Vocabulary = Vocabulary> extends Loaded<StatDef<V>, DataOf<V, 'stat'>> {
  readonly initial: number;
  readonly min: number;
  readonly max: number;
  readonly shared: boolean;
}

export interface LoadedStat extends Stat {
  readonly index: number;
  readonly startsFull: boolean;
  readonly alwaysFull: boolean;
  readonly resetsToMax: boolean;
  readonly triggers: readonly StatTrigger[];
  readonly derivedFrom: { readonly bound: 'min' | 'max'; readonly stat: LoadedStat; readonly factor: number }[];
  readonly dependents: LoadedStat[];
  readonly regeneration: LoadedRegeneration[];
  /** A system's `when` reads it. */
  watched: boolean;
  /** It is watched, or regenerates. */
  followed: boolean;
}

export interface StatReading {
  readonly value: number;
  readonly min: number;
  readonly max: number;
  /** 0 at the minimum and 1 at the maximum; 0 when the two are the same. */
  readonly fraction: number;
}

export interface BaseBounds {
  readonly min: number;
  readonly max: number;
}

export type StartingStat = number | { value?: number; min?: number; max?: number };

export function startingStat(start: StartingStat, path: FieldPath): Exclude<StartingStat, number> {
  if (typeof start !== 'object' || start === null) return { value: checkNumber(start, path) };
  for (const [part, value] of entriesOf(start)) {
    if (!['value', 'min', 'max'].includes(part)) throw unknown('key', part, ['value', 'min', 'max'], [...path, part]);
    checkNumber(value, [...path, part]);
  }
  if (start.min !== undefined && start.max !== undefined) checkNumber(start.max, [...path, 'max'], start.min);
  return start;
}

export function loadStat(id: string, def: StatDef, index: number, lookUp: IdCheck): LoadedStat {
  const path = ['stats', id];
  const min = checkNumber(def.min ?? 0, [...path, 'min']);
  const max = checkNumber(def.max ?? (def.keep === 'full' ? def.initial : undefined), [...path, 'max'], min);
  const initial = checkNumber(def.initial ?? max, [...path, 'initial']);
  if (def.ceiling !== undefined) checkNumber(def.ceiling, [...path, 'ceiling'], min);
  if (![undefined, 'initial', 'max'].includes(def.reset))
    throw invalid([...path, 'reset'], 'initial or max', def.reset);
  if (![undefined, 'value', 'fraction', 'full'].includes(def.keep)) {
    throw invalid([...path, 'keep'], 'value, fraction or full', def.keep);
  }
  const triggers = def.triggers ?? [];
  for (const [at, trigger] of triggers.entries()) checkTrigger(trigger, [...path, 'triggers', at], lookUp);
  const full = def.initial === undefined || (initial >= max && max > min);
  const resetsToMax = def.keep === 'full' || (def.reset === undefined ? full : def.reset === 'max');
  return loaded(id, def, path, {
    index,
    initial,
    min,
    max,
    shared: def.shared ?? false,
    resetsToMax,
    alwaysFull: def.keep === 'full',
    startsFull: def.keep === 'full' || (resetsToMax && initial >= max),
    triggers,
    derivedFrom: [],
    dependents: [],
    regeneration: [],
    watched: false,
    followed: (def.regeneration ?? []).length > 0,
  });
}

function checkTrigger(trigger: StatTrigger, path: FieldPath, lookUp: IdCheck): void {
  const moments = ['min', 'max', 'fallsToZero', 'risesToZero'];
  if (!moments.includes(trigger.at)) throw unknown('moment', trigger.at, moments, [...path, 'at']);
  for (const part of ['set', 'add'] as const) checkAmounts(trigger[part], 'stat', [...path, part], lookUp);
  for (const part of ['addEffects', 'removeEffects'] as const) {
    for (const [at, effect] of (trigger[part] ?? []).entries()) lookUp('effect', effect, [...path, part, at]);
  }
}

/** A table from stats, or from causes, to numbers. Damage is never negative. */
export function checkAmounts(
  table: ById<string, number> | undefined,
  kind: 'stat' | 'cause',
  path: FieldPath,
  lookUp: IdCheck,
): void {
  for (const [id, amount] of entriesOf(table)) {
    lookUp(kind, id, [...path, id]);
    checkNumber(amount, [...path, id], kind === 'cause' ? 0 : undefined);
  }
}

/** Joins derived stats to their sources, and returns all stats with each after those that it is derived from. */
export function linkStats(
  stats: readonly LoadedStat[],
  get: (id: string, path: FieldPath) => LoadedStat,
): LoadedStat[] {
  const ordered = new Set<LoadedStat>();
  const visit = (stat: LoadedStat, trail: readonly string[]): void => {
    if (ordered.has(stat)) return;
    for (const bound of ['min', 'max'] as const) {
      for (const [id, factor] of entriesOf(stat.def[`${bound}From`])) {
        const path = ['stats', stat.id, `${bound}From`, id];
        const source = get(id, path);
        if (trail.includes(id)) {
          throw new ScatheError(
            `stats are derived in a cycle: ${[...trail.slice(trail.indexOf(id)), id].join(' → ')}`,
            path,
          );
        }
        visit(source, [...trail, id]);
        stat.derivedFrom.push({ bound, stat: source, factor: checkNumber(factor, path) });
        source.dependents.push(stat);
      }
    }
    ordered.add(stat);
  };
  for (const stat of stats) visit(stat, [stat.id]);
  return [...ordered];
}
