import type { Shape } from '../base/shape.ts';
import { either, list, name, object, text } from '../base/shapes.ts';
import { type Conditions, conditions } from './conditions.ts';
import type { ByMembers, Vocabulary } from './vocabulary.ts';

/** An entry of a priority list that says more than its ability. */
export interface PriorityEntry<V extends Vocabulary = Vocabulary> extends ByMembers<V> {
  /** The ability to cast. */
  ability: V['ability'];
  /** `foe`, `anyFoe`, `foes`, `self`, `ally` or `allies`. By default the ability's own. */
  target?: string;
  /** Conditions on the fighter. */
  ifSelf?: Conditions;
  /** Conditions on the target. */
  ifTarget?: Conditions;
}

const entry = object<PriorityEntry>(
  { ability: name('ability'), target: text, ifSelf: conditions, ifTarget: conditions },
  { required: ['ability'] },
);

export const priority: Shape = list(either(name('ability'), entry));
