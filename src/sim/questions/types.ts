import type { SimReport } from '../fights/types.ts';

export type SweepValue = number | string | boolean;

/** One number or word of a scenario, such as `entities.ada.stats.health`, and the values to try. */
export interface Axis<Value extends SweepValue = number> {
  readonly path: string;
  readonly values: readonly Value[];
}

export interface Sweep<Value extends SweepValue = number> extends Axis<Value> {
  /** Each value is tried with each of these. */
  readonly by?: Axis<SweepValue>;
  /** Whose wins a grid shows: a side or one of its members. Defaults to the first side. */
  readonly side?: string;
}

export interface SweepPoint<Value extends SweepValue = number> {
  readonly value: Value;
  readonly by?: SweepValue;
  readonly report: SimReport;
}

/** A path at which every value gave the very same fights. */
export interface Inert {
  readonly path: string;
  /** The other numbers of its definition that do change them. `stat` is that of a modifier. */
  readonly deciders: readonly { readonly path: string; readonly value: number; readonly stat: string | null }[];
}

export interface SweepReport<Value extends SweepValue = number> {
  readonly path: string;
  readonly by?: string;
  /** Null if it was stopped before the first fight. */
  readonly side: string | null;
  /** How many points were asked for. */
  readonly requested: number;
  /** Row by row. All play the same seeds. If it was stopped, those not reached are left out. */
  readonly points: readonly SweepPoint<Value>[];
  readonly inert: readonly Inert[];
}

export interface Weights {
  /** A stat's or a trait's id, or that and how much of it to add. */
  readonly stats: readonly (string | { readonly stat: string; readonly step?: number })[];
  /** Defaults to the fight's first fighter. */
  readonly fighter?: string;
}

/** For one point of a stat, with its 95% interval. A single fight gives no interval. */
export interface Gain {
  readonly gain: number;
  readonly low: number | null;
  readonly high: number | null;
}

export interface StatWeight {
  readonly stat: string;
  /** What was added. The gains are what that gave, divided by it. */
  readonly step: number;
  readonly damagePerSecond: Gain;
  /** Of the fighter's side, as a fraction. */
  readonly winRate: Gain;
}

export interface WeightsReport {
  readonly fighter: string;
  /** With nothing added. Its pets' damage counts, here and in the weights. */
  readonly damagePerSecond: number;
  /** In the order asked for. None if it was stopped before the first fight. */
  readonly weights: readonly StatWeight[];
  /** The fights with nothing added. */
  readonly report: SimReport;
}

/** One number, named as in a sweep, and either the win rate or the time to kill that is wanted. */
export interface Search {
  readonly path: string;
  readonly from: number;
  readonly to: number;
  /** The least difference between two values that are tried. */
  readonly step?: number;
  /** From 0 to 1. */
  readonly winRate?: number;
  /** Whose win rate: a side or one of its members. Defaults to the first side. */
  readonly side?: string;
  /** The mean, in seconds. */
  readonly timeToKill?: number;
}

export interface SearchPoint {
  readonly value: number;
  /** The win rate, or the mean length of a fight. */
  readonly result: number;
  /** The wanted rate is in this one's 95% interval, or the time is within 1% of the wanted one. */
  readonly matches: boolean;
  readonly report: SimReport;
}

export interface SearchReport extends Required<Pick<Search, 'path' | 'from' | 'to' | 'step'>> {
  readonly winRate: number | null;
  readonly side: string | null;
  readonly timeToKill: number | null;
  /** In a `jump` the result passes the wanted one between two neighbours. With `time-up`, fights end before a kill. */
  readonly outcome: 'found' | 'jump' | 'out-of-range' | 'time-up' | 'inert' | 'stopped';
  /** Null unless that is the outcome. */
  readonly inert: Inert | null;
  /** Null unless it was found. */
  readonly value: number | null;
  /** The two values on either side of a jump. */
  readonly between: readonly number[] | null;
  /** Every value that was tried, lowest first. All play the same seeds. */
  readonly points: readonly SearchPoint[];
}
