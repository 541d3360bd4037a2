export interface Terms {
  /** From now until another owner may claim the player. */
  readonly leaseMs: number;
  /** From the last write until the record is forgotten. Null keeps it for good. */
  readonly keepMs: number | null;
}

/**
 * Holds each player's last save and names its one owner. A token stands for one stay in one room.
 * Each call must be atomic, and safe to repeat.
 */
export interface PlayerStore {
  /** Makes `token` the owner, unless another's lease is running: then it marks the player as wanted and gives null. */
  claim(id: string, token: string, terms: Terms): Promise<{ save: string | null } | null>;
  /**
   * Saves, renews the lease and clears the mark. `lost`: `token` is not the owner, and nothing was written.
   * With no record at all it writes one, so a store that restarts empty gets back everyone who is playing.
   */
  write(id: string, token: string, save: string, terms: Terms): Promise<'held' | 'wanted' | 'lost'>;
  /** Saves, unless `save` is null, and leaves the player without an owner. Does nothing unless `token` is the owner. */
  release(id: string, token: string, save: string | null, terms: Terms): Promise<void>;
}
