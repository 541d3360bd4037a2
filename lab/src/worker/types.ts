import type { Field, Slot } from '../../../src/engine/index.ts';
import type { Game } from '../../../src/packs/files/find-packs.ts';
import type { EventReport, FightResult, Problem } from '../../../src/scenario/browser.ts';
import type { RuleSetName } from '../../../src/scenario/rule-sets.ts';

/** An archive, the files of a folder, a `PackBundle` from the server, or none for a sample. A new `id` means new contents. */
export interface PackInput {
  readonly id: number;
  readonly name: string;
  readonly zip?: Blob;
  readonly bundle?: Blob;
  readonly files?: Record<string, Blob>;
}

/** Everything that a result depends on. */
export interface Input {
  readonly text: string;
  readonly packs: readonly PackInput[];
}

/** Errors lose their fields on the way out of a worker, so they travel as data. */
export type Outcome<Value> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly problems: readonly Problem[] };

export interface Choice {
  readonly value: string;
  readonly label: string;
  readonly disabled?: boolean;
}

export interface Worn {
  readonly item: string;
  readonly enchantments: Readonly<Record<string, number>>;
}

export interface FighterForm {
  readonly id: string;
  readonly name: string;
  readonly equipment: Partial<Record<Slot, Worn>>;
  /** Null for one who does not attack in a fight. */
  readonly plan: {
    readonly path: readonly (string | number)[];
    readonly every: number;
    readonly accuracy: number;
    /** Null if they are more than names. */
    readonly moves: readonly string[] | null;
    readonly known: readonly Choice[];
  } | null;
}

/** The scenario as the controls show it. */
export interface Form {
  readonly fighters: readonly FighterForm[];
  readonly hiddenFighters: number;
  readonly items: Partial<Record<Slot, readonly Choice[]>>;
  readonly sets: readonly { readonly name: string; readonly equipment: Partial<Record<Slot, string>> }[];
  readonly enchantments: readonly Choice[];
  readonly options: readonly { readonly name: string; readonly field: Field; readonly value: unknown }[];
}

/** The hits that have one attacker, target, move and cause. */
export interface HitGroup {
  readonly label: string;
  readonly total: number;
  readonly hits: readonly EventReport<'hit' | 'preview'>[];
}

export interface HealthSeries {
  readonly id: string;
  readonly start: number;
  /** Seconds, and the health from then on. */
  readonly points: readonly (readonly [number, number])[];
}

/** The scenario played once. */
export interface Replay {
  readonly seed: number | null;
  readonly seconds: number;
  readonly names: ReadonlyMap<string, string>;
  readonly groups: readonly HitGroup[];
  readonly health: readonly HealthSeries[];
  readonly deaths: readonly { readonly time: number; readonly text: string }[];
  readonly fight: FightResult | null;
}

export interface Inspection {
  /** Null if the text is not YAML. */
  readonly header: { readonly rules: RuleSetName | null; readonly title: string; readonly packs: string[] } | null;
  readonly form: Form | null;
  readonly replay: Replay | null;
  /** Errors that stopped it, or else failed expectations and notes. */
  readonly problems: readonly Problem[];
}

export interface PackSummary {
  readonly name: string;
  readonly game: Game;
}

export interface DeathLine {
  readonly when: string;
  readonly key: string;
  readonly segments: readonly { readonly text: string; readonly arg?: string }[];
  /** It reads as it does in English. */
  readonly untranslated: boolean;
}

export interface DeathGroup {
  readonly title: string;
  readonly fromPack: boolean;
  readonly lines: readonly DeathLine[];
}

export interface Deaths {
  readonly locale: string;
  readonly locales: readonly string[];
  readonly groups: readonly DeathGroup[];
}
