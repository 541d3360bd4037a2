import { invalid } from '../checks.ts';
import type { Entity } from '../entities/entity.ts';
import { type FieldPath, ScatheError, unknown } from '../errors.ts';
import { type Fields, type IdCheck, readAll, readGiven } from '../fields.ts';
import { limits } from '../limits.ts';
import type { Loose, Vocabulary } from '../vocabulary.ts';

/** A test that data can name, in a regeneration rule or an effect. */
export interface ConditionDef<V extends Vocabulary = Vocabulary> {
  /** Checks the parameters at load and fills in defaults. Without it, they are passed on as written. */
  params?: Fields;
  /** True if it reads only kind, team, tags, state, effects, gear and life. It is then asked only when those change. */
  cached?: boolean;
  test(entity: Entity<V>, params: Loose): boolean;
}

/** `'alive'`, `{ id: 'unhurt', seconds: 5 }`, `{ id: 'state', sprinting: true, not: true }` or `{ any: [...] }` */
export type Condition =
  | string
  | { readonly id: string; readonly not?: boolean; readonly [param: string]: unknown }
  | { readonly any: readonly Condition[]; readonly not?: boolean }
  | { readonly all: readonly Condition[]; readonly not?: boolean };

export interface LoadedCondition {
  readonly written: Condition;
  readonly cached: boolean;
  readonly test: (entity: Entity) => boolean;
}

export interface ConditionScope {
  readonly conditions: ReadonlyMap<string, ConditionDef>;
  readonly state: Fields;
  readonly lookUp: IdCheck;
}

const seconds: Fields = { seconds: { type: 'number', min: 0 } };
const noLimit = { type: 'number', initial: null } as const;

export const BASE_CONDITIONS: Readonly<Record<string, ConditionDef>> = {
  alive: { params: {}, cached: true, test: (entity) => entity.alive },
  kind: { params: { is: { type: 'string' } }, cached: true, test: (entity, { is }) => entity.kind === is },
  tag: { params: { is: { type: 'string' } }, cached: true, test: (entity, { is }) => entity.hasTag(is) },
  effect: { params: { is: { type: 'effect' } }, cached: true, test: (entity, { is }) => entity.effectLevel(is) > 0 },
  state: {
    cached: true,
    test: (entity, wanted) => Object.keys(wanted).every((name) => entity.state[name] === wanted[name]),
  },
  unhurt: { params: seconds, test: (entity, params) => entity.secondsSinceHurt >= params.seconds },
  outOfCombat: { params: seconds, test: (entity, params) => entity.secondsSinceCombat >= params.seconds },
  stat: {
    params: { stat: { type: 'stat' }, atLeast: noLimit, above: noLimit, atMost: noLimit, below: noLimit },
    test(entity, { stat, atLeast, above, atMost, below }) {
      const value = entity.value(stat);
      return (
        value >= (atLeast ?? value) &&
        value <= (atMost ?? value) &&
        value > (above ?? -Infinity) &&
        value < (below ?? Infinity)
      );
    },
  },
};

export function loadConditions(
  written: readonly Condition[] | undefined,
  path: FieldPath,
  scope: ConditionScope,
): LoadedCondition[] {
  if (written === undefined) return [];
  if (!Array.isArray(written)) throw invalid(path, 'a list of conditions', written);
  if (path.length > limits.dataDepth) throw new ScatheError('conditions are nested too deeply', path);
  return written.map((condition: Condition, index) => {
    const { not, ...rest } = typeof condition === 'string' ? { id: condition, not: false } : condition;
    const { cached, test } = loadTest(rest, [...path, index], scope);
    return { written: condition, cached, test: not ? (entity: Entity) => !test(entity) : test };
  });
}

function loadTest({ id, ...given }: Loose, path: FieldPath, scope: ConditionScope): Omit<LoadedCondition, 'written'> {
  const group = id === undefined && ['any', 'all'].find((word) => word in given);
  if (group) {
    const parts = loadConditions(given[group], [...path, group], scope);
    const test = group === 'all' ? allOf(parts) : (entity: Entity) => parts.some((part) => part.test(entity));
    return { cached: parts.every((part) => part.cached), test };
  }
  const def = scope.conditions.get(id);
  if (def === undefined) throw unknown('condition', id, scope.conditions.keys(), path);
  let params = given;
  if (id === 'state') params = readGiven(scope.state, given, 'state', path, scope.lookUp);
  else if (def.params !== undefined) params = readAll(def.params, given, 'parameter', path, scope.lookUp);
  return { cached: def.cached ?? false, test: (entity) => def.test(entity, params) };
}

export function allOf(conditions: readonly LoadedCondition[]): (entity: Entity) => boolean {
  return (entity) => {
    for (let index = 0; index < conditions.length; index++) if (!conditions[index]!.test(entity)) return false;
    return true;
  };
}
