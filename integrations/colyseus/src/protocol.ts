import type { matchMaker } from '@colyseus/core';
import type { CastOptions, Entity, EntitySave, Marks, Message, Outcome, Segment, Vocabulary } from 'scathe';

export interface HitNotice {
  target: string;
  attacker: string | null;
  cause: string;
  /** The ability that it came from, if any. */
  ability?: string;
  /** The effect whose pulse it was, if any. */
  effect?: string;
  dealt: number;
  outcome: Outcome;
  marks: Marks;
}

/** A line of the kill feed. `text` and `segments` are in the reader's language. */
export interface KillNotice {
  victim: string;
  killer: string | null;
  assists: string[];
  cause: string;
  text: string;
  segments: Segment[];
  message: Message;
}

/** The death screen. */
export interface DeathNotice extends KillNotice {
  /** The last hits, oldest first. `by` and `with` are names to show. */
  recap: {
    cause: string;
    by: string | null;
    /** The effect, or else the weapon, or else the ability. */
    with: string | null;
    dealt: number;
    /** Null where it is not known, as in an older save. */
    healthAfter: number | null;
    secondsAgo: number;
    marks: Marks;
  }[];
  drops: { item: string; count: number }[];
  /** Whether the rules show a death screen at all. */
  showScreen: boolean;
  /** Seconds until `respawn` is accepted. */
  respawnIn: number;
}

export interface Refusal {
  intent: string;
  /** `malformed`, `too-fast`, `dead`, `alive`, `absent`, `error`, or what the intent's `run` returned. */
  reason: string;
  detail?: string;
}

/** A cast or a channel of the reader's that ended early. */
export interface InterruptNotice {
  ability: string;
  reason: string;
  by: string | null;
}

/** Turns the target that a player named into the options of `world.cast`. Undefined casts it at that target. */
export type Aim<V extends Vocabulary = Vocabulary> = (
  caster: Entity<V>,
  ability: string,
  target: Entity<V> | null,
) => CastOptions<V> | undefined;

/** What the server made of a cast of the reader's. */
export type CastNews =
  | {
      type: 'castStart' | 'castFinish';
      ability: string;
      rank: number;
      targets: string[];
      area: boolean;
      seconds?: number;
    }
  | { type: 'castRefuse'; ability: string; reason: string };

/** What only a predicting client is sent. `predictCombat` reads them. */
export interface PredictionMessages {
  /** The player, and news of their casts, just before the patch that they belong with. */
  'scathe:replica': { saved?: EntitySave; casts?: CastNews[] };
}

/** What a room sends, by message type. */
export interface CombatMessages {
  /** `guest` is the secret to join with next time; null for a player with an account. */
  'scathe:welcome': { id: string; guest: string | null };
  'scathe:hits': HitNotice[];
  'scathe:kill': KillNotice;
  'scathe:death': DeathNotice;
  'scathe:refused': Refusal;
  'scathe:interrupted': InterruptNotice;
  /** For `client.consumeSeatReservation`. */
  'scathe:move': matchMaker.ISeatReservation;
}

/** Why a room closed a connection. */
export const LeaveCode = {
  /** A `scathe:move` message came first. */
  moved: 4100,
  /** The same player joined again, here or elsewhere. */
  replaced: 4101,
  /** The room no longer has this player. Joining again brings back the last save. */
  lost: 4102,
} as const;
