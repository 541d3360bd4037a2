import { limits } from '../base/limits.ts';
import type { Shape } from '../base/shape.ts';
import {
  byId,
  choice,
  code,
  duration,
  either,
  flag,
  json,
  list,
  name,
  number,
  object,
  refined,
  seconds,
  text,
  whole,
} from '../base/shapes.ts';
import type { Loose } from '../base/values.ts';
import type { Actor } from './actors.ts';
import { type Amount, amountShape } from './amounts.ts';
import { type Condition, conditions } from './conditions.ts';
import type { ActiveEffect } from './effects.ts';
import type { Entity } from './entities.ts';
import type { HitResult } from './hits.ts';
import { type Marks, marks, spread } from './hits.ts';
import type { ById, KnownId, Vocabulary } from './vocabulary.ts';
import type { World } from './world.ts';

/** One entry of a `do` list, as data. It does one thing; the other fields say how, to whom and when. */
export interface CombatActionDef<V extends Vocabulary = Vocabulary> {
  /** Deals a hit for each cause: `{ fire: 10 }`. */
  damage?: ById<V['cause'], Amount<V>>;
  /**
   * Lands a move of the held weapon, as `attack` does: the one named, or with `true` the first. It cannot be in flight.
   */
  strike?: true | string;
  /** Heals by this much. */
  heal?: Amount<V>;
  /** Adds this effect. Its source is whoever does the action. */
  effect?: V['effect'];
  /** Removes this effect. */
  removeEffect?: V['effect'];
  /** Removes the effects that have this tag. */
  clearEffects?: string;
  /** Adds to current values. A gain of health is a heal; a loss skips the damage steps. */
  stats?: ById<V['stat'], Amount<V>>;
  /** As `stats`, in shares of each maximum: 0.05 is 5%. */
  fractions?: ById<V['stat'], number>;
  /** Stops a cast or a channel. */
  interrupt?: true;
  /** Takes seconds off each of these cooldowns. */
  reduceCooldowns?: ById<V['ability'], number>;

  /** Who it is done to. `self` is whoever does it. @default `target` */
  to?: 'target' | 'self';
  /** The chance that it happens, from 0 to 1. @default 1 */
  chance?: Amount<V>;
  /** It happens only if all of these hold of the target. */
  ifTarget?: readonly Condition[];
  /** It happens only if all of these hold of whoever does it. */
  ifSelf?: readonly Condition[];

  /** With `damage`: 0.1 varies it by up to 10% either way. @default 0 */
  spread?: number;
  /** With `strike`: scales the move's damage. @default 1 */
  multiplier?: number;
  /** With `strike`: added to the move's first hit, after `multiplier`. @default 0 */
  bonus?: Amount<V>;
  /** With `damage`, `strike` or `heal`: marks for the steps to read. */
  marks?: Marks;
  /** With `effect`: how long it lasts. @default the effect's own */
  seconds?: Amount<V>;
  /** With `effect`: its level. @default 1 */
  level?: number;
  /** With `effect`: its magnitude, worked out as it lands. @default 1 */
  magnitude?: Amount<V>;
  /** With `effect`: any JSON, kept with it. */
  data?: unknown;
  /** With `removeEffect`: how many stacks. @default all */
  stacks?: number;
  /** With `removeEffect`: only the stacks of whoever does it. */
  own?: boolean;
  /** With `interrupt`: seconds for which the ability, and any that shares a tag with it, is refused. @default 0 */
  lockout?: number;
}

/** What a function in a `do` list is told. */
export interface ActionContext<V extends Vocabulary = Vocabulary> {
  /** Who does it. It may have left, or be a record: `world.entityOf(source)` gives its entity, or null. */
  readonly source: Actor | null;
  /** Who it is done to. */
  readonly target: Entity<V>;
  /** The effect, in a pulse. */
  readonly effect: ActiveEffect<V> | null;
  /** The ability, in a cast. */
  readonly ability: KnownId<V, 'ability'> | null;
  /** The rank of that ability. */
  readonly rank: number;
  /** The hit behind a proc. */
  readonly hit: HitResult<V> | null;
  /** The `data` that the cast was given. */
  readonly data: Loose;
  /** The health that the target has lost to the list so far, or to the hit behind a proc. */
  readonly dealt: number;
  /** What amounts are multiplied by: the level times the magnitude of the effect or enchantment behind it. */
  readonly scale: number;
}

/** A step of an ability, a move, a pulse or a proc. A function is the way out for what data cannot say. */
export type CombatAction<V extends Vocabulary = Vocabulary> =
  CombatActionDef<V> | { run(context: ActionContext<V>, world: World<V>): void }['run'];

/** The things that an action can do, each with the fields that go only with it. */
const DEEDS = {
  damage: ['spread', 'marks'],
  strike: ['multiplier', 'bonus', 'marks'],
  heal: ['marks'],
  effect: ['seconds', 'level', 'magnitude', 'data'],
  removeEffect: ['stacks', 'own'],
  clearEffects: [],
  stats: [],
  fractions: [],
  interrupt: ['lockout'],
  reduceCooldowns: [],
} as const satisfies { [Deed in keyof CombatActionDef]: readonly (keyof CombatActionDef)[] };

function oneDeed(action: CombatActionDef): string | undefined {
  const all = Object.keys(DEEDS) as (keyof typeof DEEDS)[];
  const [deed, second] = all.filter((each) => action[each] !== undefined);
  if (deed === undefined) return `an action needs one of ${all.join(', ')}`;
  if (second !== undefined) return `an action does one thing. Give "${deed}" and "${second}" an entry each.`;
  const own: readonly string[] = DEEDS[deed];
  const stray = all.flatMap((each) => DEEDS[each]).find((field) => action[field] !== undefined && !own.includes(field));
  return stray === undefined ? undefined : `"${stray}" does nothing beside "${deed}"`;
}

export const damageByCause: Shape = byId('cause', amountShape(number(0)));

const yes = refined(flag, (given) => (given ? undefined : 'write true, or leave the action out'));

const action = object<CombatActionDef>({
  damage: damageByCause,
  strike: either(yes, text),
  heal: amountShape(number(0)),
  effect: name('effect'),
  removeEffect: name('effect'),
  clearEffects: text,
  stats: byId('stat', amountShape()),
  fractions: byId('stat', number()),
  interrupt: yes,
  reduceCooldowns: byId('ability', duration),
  to: choice('recipient', ['target', 'self']),
  chance: amountShape(number(0, 1)),
  ifTarget: conditions,
  ifSelf: conditions,
  spread,
  multiplier: number(0),
  bonus: amountShape(),
  marks,
  seconds: amountShape(duration),
  level: whole(1, limits.level),
  magnitude: amountShape(),
  data: json,
  stacks: whole(1),
  own: flag,
  lockout: seconds,
});

export const actionList: Shape = list(either(refined(action, oneDeed), code));
