import type { Shape } from '../base/shape.ts';
import { code, copied, flag, object } from '../base/shapes.ts';
import type { Loose } from '../base/values.ts';
import type { Actor } from './actors.ts';
import type { Entity } from './entities.ts';
import { type Fields, fieldsShape } from './fields.ts';
import type { Vocabulary } from './vocabulary.ts';

/** A test that data can name, in a regeneration rule or an effect. */
export interface ConditionDef<V extends Vocabulary = Vocabulary> {
  /** Its parameters, which are checked at load and get their defaults. Left out, they are passed on as written. */
  params?: Fields;
  /** True if it reads only kind, team, tags, state, effects, gear and life. It is then asked only when those change. */
  cached?: boolean;
  /**
   * Whether it holds. In a condition on a target, `asker` is whoever acts on it; otherwise it is the entity itself.
   * `entity.world.entityOf(asker)` gives it as an entity, if it is present. Only the built-in `effect` and `stat` have none.
   */
  test?(entity: Entity<V>, params: Loose, asker: Actor | null): boolean;
}

/** A formula such as `'mana > 10'`, or `'alive'`, `{ id: 'unhurt', seconds: 5 }`, `{ id: 'state', sprinting: true, not: true }` or `{ any: [...] }` */
export type Condition =
  | string
  | { readonly id: string; readonly not?: boolean; readonly [param: string]: unknown }
  | { readonly any: readonly Condition[]; readonly not?: boolean }
  | { readonly all: readonly Condition[]; readonly not?: boolean };

/** A formula, or a list of conditions that all have to hold. */
export type Conditions = string | readonly Condition[];

export const conditionDef: Shape = object<ConditionDef>(
  { params: fieldsShape, cached: flag, test: code },
  { required: ['test'] },
);

/** Each condition declares its own parameters, so these are checked when the rules are compiled. */
export const conditions: Shape = copied('conditions');
