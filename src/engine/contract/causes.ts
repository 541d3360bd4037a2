import type { Shape } from '../base/shape.ts';
import { byId, name, number, object } from '../base/shapes.ts';
import type { Loose } from '../base/values.ts';
import { type DeathWording, deathWording } from './messages.ts';
import {
  type ById,
  type ByMembers,
  type DataOf,
  type Described,
  described,
  type ListedId,
  type Loaded,
  type Vocabulary,
} from './vocabulary.ts';

export interface CauseDef<V extends Vocabulary = Vocabulary>
  extends Described<DataOf<V, 'cause'>>,
    DeathWording,
    ByMembers<V> {
  /** A broader cause. Resistances, `hit.is` and death messages follow it. Tags and data are not inherited. */
  parent?: V['cause'];
}

export const causeDef: Shape = object<CauseDef>({
  ...described,
  ...deathWording,
  parent: name('cause'),
});

export interface Cause<V extends Vocabulary = Vocabulary>
  extends Loaded<CauseDef<Loose>, DataOf<V, 'cause'>, ListedId<V, 'cause'>>,
    ByMembers<V> {
  /** Its place among the rules' causes, for a step that keeps a table by cause. */
  readonly index: number;
  /** Its own id, then its parent's, and so on up. */
  readonly lineage: readonly ListedId<V, 'cause'>[];
}

/** Taken off a hit: first `flat`, then `fraction` of the rest (0.25 removes a quarter; below 0 is a weakness). */
export interface Resistance {
  /** Taken off the hit first. @default 0 */
  flat?: number;
  /** The share of the rest that is taken off: 0.25 is a quarter, and below 0 is a weakness. @default 0 */
  fraction?: number;
}

export type Resistances<V extends Vocabulary = Vocabulary> = ById<V['cause'], Resistance>;

export const resistances: Shape = byId('cause', object<Resistance>({ flat: number(), fraction: number() }));
