import { invalid } from '../checks.ts';
import type { Core } from '../core.ts';
import { ScatheError, show, unknown } from '../errors.ts';
import { type Actor, ActorRecord, type ActorRef } from './actor.ts';
import { Body } from './body.ts';

/** The entity behind a handle or an id, even if it has despawned. */
export function bodyOf(core: Core, ref: unknown, role: string = 'target'): Body {
  return ref instanceof Body && ref.core === core ? ref : bodyById(core, ref, role);
}

function bodyById(core: Core, ref: unknown, role: string): Body {
  if (ref instanceof Body) {
    throw new ScatheError(`${show(ref.id)} is an entity of another world. Use its id, or world.get(id).`, [role]);
  }
  if (typeof ref !== 'string') throw invalid([role], 'an entity or its id', ref);
  const body = core.byId.get(ref);
  if (body !== undefined) return body;
  throw unknown('entity', ref, core.byId.size > 1000 ? [] : core.byId.keys(), [role]);
}

export function presentBody(core: Core, ref: unknown, role: string = 'target'): Body {
  const body = bodyOf(core, ref, role);
  if (body.slot < 0) throw new ScatheError(`${show(body.id)} has despawned`, [role]);
  return body;
}

export function actorOf(core: Core, ref: ActorRef | null | undefined, role: string): Actor | null {
  if (ref === undefined || ref === null) return null;
  if (ref instanceof Body && ref.core === core) return ref;
  if (ref instanceof Body || typeof ref === 'string') return bodyById(core, ref, role);
  return ref instanceof ActorRecord ? ref : new ActorRecord(ref, role, role === 'direct' ? 'object' : 'mob');
}

/** The actor as an entity that can be acted on, if it is one. */
export function presentEntity(actor: Actor | null): Body | null {
  return actor instanceof Body && actor.slot >= 0 ? actor : null;
}
