import type { MoveRow } from './types.ts';

/** The distinct caveats of the moves that were played, in the order that footnotes number them. */
export function caveatsOf(moves: readonly MoveRow[]): string[] {
  return [...new Set(moves.flatMap(({ caveat, unknown }) => (unknown === null && caveat) || []))];
}
