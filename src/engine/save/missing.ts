import { ScatheError, show } from '../errors.ts';
import type { IdKind } from '../vocabulary.ts';

/** Something in a save that the rules no longer have, or no longer allow. */
export interface MissingContent {
  /** The id of the entity that had it. */
  readonly entity: string;
  readonly kind: IdKind | 'state';
  readonly id: string;
  /** As it was saved, so that the host can refund or convert it. */
  readonly saved: unknown;
}

export function missingError(missing: readonly MissingContent[]): ScatheError {
  const names = [...new Set(missing.map(({ kind, id }) => `${kind} ${show(id)}`))];
  const list = names.length > 5 ? `${names.slice(0, 5).join(', ')} and ${names.length - 5} more` : names.join(', ');
  return new ScatheError(
    `the save holds what these rules do not have or allow: ${list}. Pass onMissing to go on without it.`,
  );
}
