import type { Loose } from '../../engine/index.ts';

/** The ids that a part was given. Rules that lack one of them fail to compile. */
export interface Needs<Stat extends string = never, Cause extends string = never, Effect extends string = never> {
  readonly target: { value(stat: Stat): number; effectLevel(effect: Effect): number };
  is?(cause: Cause): boolean;
}

/** A step for any rules that have the ids it needs. Place or limit it like any other: `{ ...step, before: 'armor' }`. */
export interface ReadyStep<Name extends string, Needed = Needs> {
  readonly name: Name;
  filter?(hit: Needed, world: Loose): unknown;
}
