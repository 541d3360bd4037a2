import type { Actor, Cause, Source } from '../../engine/index.ts';
import { causingActor } from '../minecraft/source.ts';

/** The game's `getEntity()`: the owner and not the projectile, but a fireball with no owner stands in for one. */
export function creditedActor(source: Source, cause: Pick<Cause, 'tags'> | undefined): Actor | null {
  return causingActor(source) ?? (cause?.tags.has('credits_direct') ? source.direct : null);
}
