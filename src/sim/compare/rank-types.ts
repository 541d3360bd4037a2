import type { CompareOptions } from './types.ts';

export type RankOptions = Pick<
  CompareOptions,
  'base' | 'player' | 'amount' | 'every' | 'healing' | 'runs' | 'maxHits' | 'seed' | 'locale'
>;

export interface Ranked {
  /** Several, where all the figures are the same. */
  readonly names: readonly string[];
  /** Far above or below the median of its list. */
  readonly outlier: 'high' | 'low' | null;
}

/** Means, against a player with no armor. */
export interface MoveFigures {
  readonly move: string;
  readonly damage: number;
  /** Null if the player survived. */
  readonly hitsToKill: number | null;
}

export interface PaceFigures {
  /** The damage a second that its usual attack keeps up. Null where that is unknown. */
  readonly perSecond: number | null;
  readonly unknownPace: string | null;
  /** The way to attack that `perSecond` is of, where that is not simply its usual attack. It is the best of its ways. */
  readonly way?: string;
  /** What the weakest way keeps up, for a mob that chooses among several. */
  readonly least?: number;
  /** The damage a second that it deals to its own wielder, where the rules have a `swing`. */
  readonly selfDamage?: number;
}

export interface Paced extends PaceFigures {
  /** The moves that the figure is of. */
  readonly struck?: readonly unknown[];
  /** From one fully charged swing to the next, where weapons charge. */
  readonly seconds?: number;
}

export interface Attacks extends PaceFigures {
  /** The first move of the usual attack, or with no pace the default move. Null if no move's damage is known. */
  readonly usual: MoveFigures | null;
  readonly strongest: MoveFigures | null;
  readonly unknownMoves: number;
  /** The full comparison has a note on one of the two moves, or on the mob. */
  readonly hasCaveat: boolean;
}

export interface WeaponRank extends Ranked, Attacks {
  /** What holding it does to someone in middling armor. It and `drawbacks` are left out where nothing changes. */
  readonly effectiveHealth?: Gain;
  readonly drawbacks?: readonly Drawback[];
}

export interface ArmorRank extends Ranked {
  readonly health: number;
  /** Null if the wearer survived. */
  readonly effectiveHealth: number | null;
  readonly damageBonus: number;
  /** What wearing it does to an ordinary weapon. It and the next two are left out where nothing changes. */
  readonly perSecond?: Gain;
  readonly selfDamage?: number;
  /** The cause against which it is worse than no armor. */
  readonly drawbacks?: readonly Drawback[];
  /** The full comparison has a note on one of its pieces. */
  readonly hasCaveat: boolean;
}

export interface MobRank extends Ranked, Attacks {
  /** Null where it is unknown. */
  readonly health: number | null;
  /** Hits of the yardstick that kill it. Null if it survived, or its health is unknown. */
  readonly hitsToDie: number | null;
  /** The note on a mob that has no attack, and so no row in the tables. */
  readonly caveat?: string;
}

/** A figure without an enchantment or an item, and with it. */
export interface Gain {
  /** The mob or the cause that it is against. Null for a player, or the ordinary blow. */
  readonly against: string | null;
  readonly from: number;
  /** Null if the wearer survived, or the weapon no longer charges. */
  readonly to: number | null;
}

/** A loss that another figure would hide. */
export interface Drawback extends Gain {
  readonly figure: 'perSecond' | 'perHit' | 'effectiveHealth';
}

/** Each is null where it makes no difference. */
export interface Sides {
  /** Against the mob that it helps most against. */
  readonly perSecond: Gain | null;
  /** In place of `perSecond` where no pace is known. It has the procs and the burns of a swing. */
  readonly perHit: Gain | null;
  /** Against the ordinary blow, or if that is the same, the cause that it helps most against. */
  readonly effectiveHealth: Gain | null;
  /** Against the mob and the cause that it does worst against. */
  readonly drawbacks: readonly Drawback[];
  /** The damage a second that it deals to its own wearer. Left out where there is none. */
  readonly selfDamage?: number;
}

export interface EnchantmentRank extends Ranked, Sides {
  readonly level: number;
  /** The ids of the items that bore it. */
  readonly on: readonly string[];
  /** What is not played of it. */
  readonly caveat: string | null;
}

/** Plain JSON. Each list has the strongest first. */
export interface Ranking {
  /** By damage a second. Those of unknown pace follow, by the damage of the usual move. */
  readonly weapons: readonly WeaponRank[];
  /** By effective health against `cause`. */
  readonly armor: readonly ArmorRank[];
  /** The same, with the strongest move. */
  readonly mobs: readonly MobRank[];
  /** By what they add to damage, and then to effective health. */
  readonly enchantments: readonly EnchantmentRank[];
  /** What the rule set's ordinary weapons deal. */
  readonly cause: string;
  /** The weapon that mobs are hit with: the one of median damage. */
  readonly yardstick: string | null;
  /** The packs have no weapons, armor or mobs, so the items are the built-in ones. */
  readonly standIn: boolean;
  /** Species that are not among `mobs`: they have abilities and no attack of their own, as a class has. */
  readonly unarmed: readonly string[];
  /** Which ability the players strike with, or that the figures are without one that may matter. */
  readonly attackNote: string | null;
}
