import { checkNumber, entriesOf } from '../checks.ts';
import { type FieldPath, ScatheError, unknown } from '../errors.ts';
import type { IdCheck } from '../fields.ts';
import { limits } from '../limits.ts';
import type { DeathWording } from '../messages/wording.ts';
import { loaded } from '../rulebook/table.ts';
import type { ById, DataOf, Described, Loaded, Vocabulary } from '../vocabulary.ts';
import { detailsFor, type HitDetails, NO_SOURCE } from './source.ts';
import type { LoadedStep, Pipeline } from './step.ts';

export interface CauseDef<V extends Vocabulary = Vocabulary> extends Described<DataOf<V, 'cause'>>, DeathWording {
  /** `hit.is` follows it, and so do death messages. Tags and data are not inherited. */
  parent?: V['cause'];
}

export interface Cause<V extends Vocabulary = Vocabulary> extends Loaded<CauseDef<V>, DataOf<V, 'cause'>> {
  /** Its place among the rules' causes, for a step that keeps a table by cause. */
  readonly index: number;
  /** Its own id, then its parent's, and so on up. */
  readonly lineage: readonly V['cause'][];
}

export interface LoadedCause extends Cause {
  /** Searching a few tags is quicker than hashing one. */
  readonly tagList: readonly string[];
  readonly caveat: string | undefined;
  /** The steps that apply to it, picked once. */
  readonly pipeline: Pipeline;
  /** Shared by its hits that have no source but an attacker. */
  readonly plainDetails: HitDetails;
  /** The same for the pulses of each effect. */
  readonly pulseDetails: Map<string, HitDetails>;
}

/** Taken off a hit: first `flat`, then `fraction` of the rest (0.25 removes a quarter; below 0 is a weakness). */
export interface Resistance {
  flat?: number;
  fraction?: number;
}

export type Resistances<V extends Vocabulary = Vocabulary> = ById<V['cause'], Resistance>;

export function checkResistances(resistances: Resistances | undefined, path: FieldPath, lookUp: IdCheck): void {
  for (const [cause, { flat = 0, fraction = 0 }] of entriesOf(resistances)) {
    lookUp('cause', cause, [...path, cause]);
    checkNumber(flat, [...path, cause, 'flat']);
    checkNumber(fraction, [...path, cause, 'fraction']);
  }
}

export function loadCause(
  id: string,
  index: number,
  defs: ReadonlyMap<string, CauseDef>,
  steps: readonly LoadedStep[],
): LoadedCause {
  const def = defs.get(id)!;
  const lineage = lineageOf(id, defs);
  const applying = steps.filter(({ causes }) => causes?.some((cause) => lineage.includes(cause)) ?? true);
  const having = (hook: keyof LoadedStep): LoadedStep[] => applying.filter((step) => step[hook] !== undefined);
  const pipeline = {
    filters: having('filter'),
    commits: having('commit'),
    lethals: having('lethal'),
    reacts: having('react'),
    notes: Math.max(-1, ...applying.map((step) => step.noteIndex)) + 1,
  };
  return loaded(id, def, ['causes', id], {
    index,
    lineage,
    tagList: def.tags ?? [],
    caveat: def.caveat,
    pipeline,
    plainDetails: detailsFor(id, NO_SOURCE),
    pulseDetails: new Map(),
  });
}

function lineageOf(id: string, defs: ReadonlyMap<string, CauseDef>): string[] {
  const lineage = [id];
  for (let parent = defs.get(id)!.parent; parent !== undefined; parent = defs.get(parent)!.parent) {
    const path = ['causes', lineage.at(-1)!, 'parent'];
    if (!defs.has(parent)) throw unknown('cause', parent, defs.keys(), path);
    if (lineage.includes(parent)) {
      throw new ScatheError(
        `causes form a parent cycle: ${[...lineage.slice(lineage.indexOf(parent)), parent].join(' → ')}`,
        path,
      );
    }
    if (lineage.push(parent) > limits.dataDepth)
      throw new ScatheError(`a cause has over ${limits.dataDepth} ancestors`, path);
  }
  return lineage;
}
