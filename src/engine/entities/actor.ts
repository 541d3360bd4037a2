import { checkTags, copyJson, invalid, NONE, optionalText } from '../checks.ts';
import type { Loose } from '../vocabulary.ts';

/** Whoever or whatever is behind a hit: an entity, one that has left, or a plain record. */
export interface Actor {
  readonly id: string;
  /** `player`, `mob`, or any word of the host's. */
  readonly kind: string;
  readonly name: string | null;
  readonly species: string | null;
  readonly team: string | null;
  readonly tags: readonly string[];
  /** It is dead, or it was when it left. */
  readonly died: boolean;
  /** The host's own JSON. */
  readonly data: Loose;
}

/** An entity, the id of one that is present, or a record such as `{ species: 'Arrow' }`. */
export type ActorRef = Partial<Actor> | string;

export function actorJson({ id, kind, name, species, team }: Actor): Omit<Actor, 'tags' | 'data' | 'died'> {
  return { id, kind, name, species, team };
}

/** An actor that is not an entity of the world. */
export class ActorRecord implements Actor {
  readonly id: string;
  readonly kind: string;
  readonly name: string | null;
  readonly species: string | null;
  readonly team: string | null;
  readonly tags: readonly string[];
  readonly died: boolean;
  readonly data: Loose;

  constructor(given: Partial<Actor>, role: string, defaultKind: string) {
    if (typeof given !== 'object') throw invalid([role], 'an entity, an id or a record', given);
    this.kind = optionalText(given.kind, 'kind') ?? defaultKind;
    this.name = optionalText(given.name, 'name');
    this.species = optionalText(given.species, 'species');
    this.team = optionalText(given.team, 'team');
    this.id = optionalText(given.id, 'id') ?? this.name ?? this.species ?? this.kind;
    this.tags = given.tags === undefined ? NONE : checkTags(given.tags, [role, 'tags']);
    this.died = given.died === true;
    this.data = given.data === undefined ? null : copyJson(given.data, [role, 'data']);
  }

  toJSON(): object {
    return actorJson(this);
  }
}
