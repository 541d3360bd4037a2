import type { EntityState } from './entity-state.ts';

/** The pets that are present, by their owner's id, so that one who comes back finds its own without a search. */
export class PetIndex {
  readonly #byOwner = new Map<string, Set<EntityState>>();
  readonly #ownerOf = new Map<EntityState, string>();

  /** Oldest first. */
  of(owner: string): EntityState[] {
    return [...(this.#byOwner.get(owner) ?? [])].sort((one, other) => one.serial - other.serial);
  }

  /** After an entity has come, gone, been put back or changed its owner. */
  file(entity: EntityState): void {
    const now = entity.present ? entity.owner?.id : undefined;
    const before = this.#ownerOf.size === 0 ? undefined : this.#ownerOf.get(entity);
    if (now === before) return;
    if (before !== undefined) {
      const pets = this.#byOwner.get(before)!;
      if (pets.delete(entity) && pets.size === 0) this.#byOwner.delete(before);
      this.#ownerOf.delete(entity);
    }
    if (now === undefined) return;
    this.#byOwner.set(now, (this.#byOwner.get(now) ?? new Set<EntityState>()).add(entity));
    this.#ownerOf.set(entity, now);
  }
}
