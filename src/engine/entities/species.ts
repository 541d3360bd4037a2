import { entriesOf } from '../checks.ts';
import { checkMoves, type Move } from '../damage/move.ts';
import type { IdCheck } from '../fields.ts';
import { loaded } from '../rulebook/table.ts';
import { type StartingStat, startingStat } from '../stats/stat.ts';
import type { ById, DataOf, Described, Loaded, Vocabulary } from '../vocabulary.ts';

/** What entities of one species start with. A species that is not declared is simply a name. */
export interface SpeciesDef<V extends Vocabulary = Vocabulary> extends Described<DataOf<V, 'species'>> {
  stats?: ById<V['stat'], StartingStat>;
  /** How it attacks when it holds nothing that has moves. */
  moves?: Readonly<Record<string, Move<V>>>;
}

export type Species<V extends Vocabulary = Vocabulary> = Loaded<SpeciesDef<V>, DataOf<V, 'species'>>;

export function loadSpecies(id: string, def: SpeciesDef, lookUp: IdCheck): Species {
  const path = ['species', id];
  for (const [stat, start] of entriesOf(def.stats)) {
    lookUp('stat', stat, [...path, 'stats', stat]);
    startingStat(start, [...path, 'stats', stat]);
  }
  checkMoves(def.moves, [...path, 'moves'], lookUp);
  return loaded(id, def, path, {});
}
