import { limits } from '../base/limits.ts';
import type { Shape } from '../base/shape.ts';
import { byId, either, list, name, object, whole } from '../base/shapes.ts';
import type { Loose } from '../base/values.ts';
import type { Grants } from './attachments.ts';
import { grants } from './attachments.ts';
import type { ById, ByMembers, DataOf, Described, ListedId, Loaded, Vocabulary } from './vocabulary.ts';
import { described } from './vocabulary.ts';

/** A talent, a relic, a perk or an upgrade pick. It lasts through death, and what it grants counts once for each level. */
export interface TraitDef<V extends Vocabulary = Vocabulary> extends Described<DataOf<V, 'trait'>>, Grants<V> {
  /** The highest level that an entity may have. @default 255 */
  maxLevel?: number;
}

export const traitDef: Shape = object<TraitDef>({ ...described, ...grants, maxLevel: whole(1, limits.level) });

export interface Trait<V extends Vocabulary = Vocabulary>
  extends Loaded<TraitDef<Loose>, DataOf<V, 'trait'>, ListedId<V, 'trait'>>,
    ByMembers<V> {}

/** Ids, or levels by id: `['barbs']` or `{ quick_fire: 3 }`. */
export type TraitLevels<V extends Vocabulary = Vocabulary> = readonly V['trait'][] | ById<V['trait'], number>;

export const traitLevels: Shape = either(list(name('trait')), byId('trait', whole(0, limits.level)));
