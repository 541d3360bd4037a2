import type { BaseState, Blank, FieldValues, With } from '../../engine/index.ts';
import type { HytaleData } from './data.ts';
import type { HytaleEvents } from './events.ts';
import type { options } from './options.ts';
import type { state } from './state.ts';

/** What the parts of these rules rely on. Ids stay open, because packs add to them. */
export type Known = With<{
  state: { [Name in keyof BaseState]: BaseState[Name] } & FieldValues<typeof state>;
  options: FieldValues<typeof options>;
  events: { [Name in keyof HytaleEvents]: HytaleEvents[Name] };
  data: Blank<HytaleData>['data'];
}>;
