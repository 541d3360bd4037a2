import { type Problem, quote } from '../../problems/index.ts';
import type { Model } from '../assets/model.ts';
import { mayRegisterIds } from '../assets/references.ts';
import { ASSET_KINDS } from '../assets/scan.ts';
import { note, warning } from './finding.ts';

/** A file with a used id replaces the earlier asset whole, and the game says nothing. */
export function replacedIds({ catalog, references }: Model): Problem[] {
  const clashes = catalog.replaced
    .filter(([earlier]) => !earlier.origin.isGame)
    .map(([earlier, later]) => {
      const message = `the ${later.kind} ${quote(later.id)} is also defined in ${earlier.locate([]).file}, and only one of them counts.`;
      const remedy =
        earlier.origin === later.origin
          ? 'Rename one: folders are no part of an id.'
          : 'Rename one, unless this is meant to replace the other.';
      return warning(later.locate([]), 'duplicate-id', message, remedy);
    });
  const overrides = ASSET_KINDS.flatMap((kind) => catalog.all(kind))
    .filter(({ kind, id }) => references.builtIn(kind, id) !== undefined)
    .map(({ kind, id, locate }) => {
      const message = `replaces the game's ${kind} ${quote(id)} whole: what this file leaves out is not kept.`;
      return note(locate([]), 'replaces-built-in', message, 'Restate every field that should stay.');
    });
  return [...clashes, ...overrides];
}

/** Once the game's own assets are loaded too, a reference that nothing answers leads nowhere. */
export function danglingReferences({ references, gameIsLoaded }: Model): Problem[] {
  if (!gameIsLoaded) return [];
  return references.outside.map(({ kind, id, place, origin }) => ({
    severity: mayRegisterIds(origin) ? 'warning' : 'error',
    code: 'unknown-id',
    ...place,
    message: `unknown ${kind} ${quote(id)}: neither the game nor these packs define it.`,
    remedy: 'Correct the id, or check together with the pack that defines it.',
  }));
}
