import type { AttachmentKind } from '../../contract/attachments.ts';
import type { CompiledStat } from '../stats.ts';

/** Where a formula stands, which decides the names that it has. */
export interface Place {
  /** Whose a bare name is. Null in a step of the rules, which belongs to nobody. */
  readonly bare: 'self' | 'target' | null;
  /** It has `source.` and `target.`. */
  readonly sides?: boolean;
  /** It reads its holder as it is now, even dead, and not as it was when it died. */
  readonly live?: boolean;
  /** It is only worked out again when something changes, so it cannot read what time changes. */
  readonly steady?: boolean;
  readonly dice?: boolean;
  /** It has `own.`, and for an effect `applier.`. */
  readonly own?: AttachmentKind;
  readonly hit?: boolean;
  /** The sort of thing that `event.` is. */
  readonly event?: string;
  readonly dealt?: boolean;
  readonly lets?: readonly string[];
  readonly paid?: readonly string[];
  readonly params?: readonly string[];
}

/** An entity's own upkeep, such as regeneration. */
export const UPKEEP: Place = { bare: 'self', live: true };
export const BOUND: Place = { ...UPKEEP, steady: true };
/** One does something to another. */
export const PLAY: Place = { bare: 'self', sides: true, dice: true };

/** `holdings` are tags, state, effects, traits, gear and life. `clock` is whatever may change without notice. */
export type Reading = 'dice' | 'level' | 'magnitude' | 'holdings' | 'clock' | 'target' | 'lets' | 'scene';

/** What a formula depends on. */
export class Reads {
  readonly stats = new Set<CompiledStat>();
  readonly others = new Set<Reading>();

  has(reading: Reading): boolean {
    return this.others.has(reading);
  }
}
