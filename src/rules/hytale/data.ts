import type { ById, CombatActionDef, Slot, Vector } from '../../engine/index.ts';

export interface CauseData {
  /** Its hits wear armor. */
  durabilityLoss?: boolean;
  /** For the host's own steps. A block costs stamina either way. */
  staminaLoss?: boolean;
  /** Neither armor nor an effect's resistances count against it. */
  bypassResistances?: boolean;
  /** Of the combat text, as `#RRGGBB`. */
  textColor?: string;
  /** Defaults to `Hurt`. */
  hurtAnimation?: string;
  /** Defaults to `Death`. */
  deathAnimation?: string;
}

export interface EffectData {
  /** A message key that names what killed, such as "rot", when a pulse does. */
  deathKey?: string;
  /** The share of knockback that the target takes while it lasts. */
  knockbackMultiplier?: number;
  /** For the host's movement. */
  speedMultiplier?: number;
}

export type DamageClass = 'Light' | 'Charged' | 'Signature';

/** Raises a hit to (amount + every `flat`) × (1 + every `fraction`). */
export interface Bonus {
  flat?: number;
  fraction?: number;
}

export interface ItemData {
  /** Flat armor, against each cause that the piece has a resistance to. */
  baseResistance?: number;
  /** Bonuses to the wearer's hits, by the move's class and by cause. */
  classEnhancements?: ById<DamageClass, Bonus>;
  causeEnhancements?: ById<string, Bonus>;
  /** By cause, the share taken off the knockback that the wearer takes, and added to what the wearer deals. */
  knockbackResistances?: ById<string, number>;
  knockbackEnhancements?: ById<string, number>;
  /** The durability that a hit dealt or taken costs. Defaults to 1. */
  lossOnHit?: number;
  /** Lost on death in the `Configured` mode. */
  dropOnDeath?: boolean;
  /** Why it has no pace of its own, so that a fight has to give it one. */
  unknownPace?: string;
  /** Its buttons, as `Item.Button`, that can go a way for which it has no ability. */
  untimed?: readonly string[];
  guard?: Guard;
  /** Emptied when the item leaves the main hand. */
  statsToClear?: readonly string[];
  /** Something about its wear that could not be known, sent as a `warning` event when it breaks. */
  wearCaveat?: string;
  /** Likewise for `dropOnDeath`, sent when its owner dies in the `Configured` mode. */
  dropCaveat?: string;
}

/** Within `distance` degrees either side of `angle`, as the target sees it: 0 is ahead and 180 behind. */
export interface Arc {
  angle: number;
  distance: number;
}

/** By cause, the share that gets through: 0 stops everything. */
export interface GuardShares {
  damage?: ById<string, number>;
  knockback?: ById<string, number>;
}

export interface Guard extends GuardShares {
  /** Further shares, for hits from within an arc. */
  angled?: GuardShares & Arc;
  /** One stamina for each `value` of raw damage, or for each such share of maximum health. Left out, blocks are free. */
  staminaCost?: { type: 'Damage' | 'MaxHealthPercentage'; value: number };
  /** Something that could not be known, sent as a `warning` event when it first meets a hit. */
  caveat?: string;
}

/** Offsets and directions are the attacker's: x is right, y up and -z ahead. */
export interface Knockback {
  /** Defaults to `Directional`. */
  type?: 'Directional' | 'Force' | 'Point';
  force?: number;
  /** How long the push lasts. 0, the default, is one impulse. */
  seconds?: number;
  /** Whether it adds to the target's velocity, the default, or replaces it. */
  mode?: 'add' | 'set';
  /** `Directional` and `Point`: the upward speed, which `force` does not scale. */
  velocityY?: number;
  /** `Directional`: added to the direction away from the attacker. */
  relativeX?: number;
  relativeZ?: number;
  /** `Force`: defaults to up. */
  direction?: Vector;
  /** `Point`: where the push comes from, and the degrees by which it is turned to the left. */
  offsetX?: number;
  offsetZ?: number;
  rotateY?: number;
}

/** What a move does besides damage. */
export interface Impact {
  knockback?: Knockback;
  /** Scales the stamina that blocking it costs. */
  staminaDrainMultiplier?: number;
  sound?: string;
  particles?: readonly string[];
}

export interface Scaling {
  /** Picks the attacker's `classEnhancements`. */
  class?: DamageClass;
  /** Each further hit of one ability loses `step` of the damage, down to the share `minimum`. */
  sequential?: { step: number; minimum?: number };
}

/** A `do` list, in which an effect's id is short for `{ effect }`. */
export type Sequel = readonly (string | CombatActionDef)[];

/** With `damage` it replaces the move's damage, spread and scaling; `impact` and `next` each replace the move's own. */
export interface MoveOverride extends Scaling {
  damage?: ById<string, number>;
  spread?: number;
  impact?: Impact;
  next?: Sequel;
}

export interface StatOnHit {
  stat: string;
  amount: number;
  /** For the first, second and later hits of one ability. Defaults to 1, 0.6, 0.4, 0.2 and 0.1. */
  multipliers?: readonly number[];
  /** For the hits after those. Defaults to 0.05. */
  extraMultiplier?: number;
}

export interface MoveData extends Scaling {
  impact?: Impact;
  /** One attack strikes this many times, unless it is marked `hitIndex`. */
  repeat?: number;
  /** Done to the target if no hit was blocked. */
  next?: Sequel;
  /** Done to the target in place of `next`, if any was. */
  blocked?: Sequel;
  /** Done to the target in place of either, if every hit was cancelled. */
  failed?: Sequel;
  /** For an attack marked `headshot`. */
  head?: MoveOverride;
  /** For what `head` leaves out, or any other attack: the first whose arc the attacker stands in. */
  angled?: readonly (MoveOverride & Arc)[];
  /** Given to the attacker. */
  statsOnHit?: readonly StatOnHit[];
}

export interface SpeciesData {
  /** Put on when it spawns, in each slot that is still empty. */
  equipment?: ById<Slot, string>;
  /** What it is seen to hold, for the host. Its attacks are its own moves, not those of these items. */
  held?: readonly string[];
  /** Added when it spawns, for good. */
  effects?: readonly string[];
  invulnerable?: boolean;
  /** The share of knockback that it takes. */
  knockbackMultiplier?: number;
  /** Why its health cannot be known. Spawning it without a maximum of its own is an error that says so. */
  unknownHealth?: string;
  /** Why it has no pace of its own, so that a fight has to give it one. */
  unknownPace?: string;
}

export interface HytaleData {
  cause: CauseData;
  effect: EffectData;
  item: ItemData;
  move: MoveData;
  species: SpeciesData;
}
