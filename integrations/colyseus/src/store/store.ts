export interface Terms {
  /** From now until another owner may claim the player. */
  readonly leaseMs: number;
  /** From the last write until the record is forgotten. Null keeps it for good. */
  readonly keepMs: number | null;
  /**
   * The first claim to find that a lease has run out extends it by this much. After an outage, the owner's last save
   * then lands before the player is handed on. A store that has no outages may ignore it.
   */
  readonly graceMs?: number;
  /** What the claim of this stay gave. */
  readonly since?: number;
  /** Counts the writes of this stay, so that a store can pass over one that the network delivers after a later one. */
  readonly serial?: number;
}

export interface Claim {
  readonly save: string | null;
  /**
   * For a store that can go back to an older snapshot: when this stay began, by the store's clock. It then takes a
   * `token` as the owner if its stay began after that of the owner on record.
   */
  readonly since?: number;
}

/**
 * Holds each player's last save and names its one owner. A token stands for one stay in one room. Where there is no
 * record at all, any token counts as the owner, so a store that restarts empty gets back everyone whom a room has.
 * Each call must be atomic and safe to repeat, and must resolve or reject in the end. Rooms also keep records of their
 * own in it, whose ids begin with `ground:` and `journal:`.
 */
export interface PlayerStore {
  /** Makes `token` the owner, unless another's lease is running: then it marks the player as wanted and gives null. */
  claim(id: string, token: string, terms: Terms): Promise<Claim | null>;
  /** Saves, renews the lease and clears the mark. `lost`: `token` is not the owner, and nothing was written. */
  write(id: string, token: string, save: string, terms: Terms): Promise<'held' | 'wanted' | 'lost'>;
  /**
   * Saves, unless `save` is null, and leaves the player without an owner. Does nothing unless `token` is the owner.
   * Says whether it was; without an answer, a release counts only if it came within the lease.
   */
  release(id: string, token: string, save: string | null, terms: Terms): Promise<boolean> | Promise<void>;
}
