import type { AuthContext, Client, Deferred } from '@colyseus/core';
import type { Entity, Marks } from 'scathe';
import { type Holder, notFromGround, type Parcel } from '../items/parcel.ts';
import type { Lease } from '../store/lease.ts';
import type { Identity } from './identity.ts';
import { type PlayerSave, saveBody } from './save.ts';

/** An entity that belongs to somebody, for as long as this room owns it. */
export class Player implements Holder {
  readonly identity: Identity;
  readonly entity: Entity;
  readonly lease: Lease;
  /** When each intent is next due, on the world's clock. */
  readonly dueAt = new Map<string, number>();
  /** The ids of the grounds on which something that they dropped may still lie. */
  readonly grounds = new Set<string>();
  /** Their last room never made its last save. */
  cutShort = false;
  /** The last hits taken, oldest first, for what a death's recap lacks. */
  lastHits: [dealt: number, marks: Marks, healthAfter?: number][] = [];
  /** Null once the player has left. It stays set while a dropped connection may come back. */
  client: Client | null = null;
  reconnection: Deferred<Client> | null = null;
  joinOptions: Record<string, unknown> = {};
  /** The token, headers and address that they connected with. */
  authContext: AuthContext | undefined;
  /** On the world's clock. */
  leftAt = 0;
  moving = false;
  /** The rules asked for it in the middle of a call, when no save can be made. */
  despawning = false;
  /** Theirs, but not in the inventory: it came after they had left, or these rules do not know it. */
  readonly #owed: Parcel[] = [];
  #lastBody: PlayerSave | undefined;

  constructor(identity: Identity, entity: Entity, lease: Lease) {
    this.identity = identity;
    this.entity = entity;
    this.lease = lease;
  }

  /** Whether this room may still act for them. */
  get held(): boolean {
    return this.entity.present && !this.despawning && !this.lease.lapsed;
  }

  cooldown(intent: string): number {
    return Math.max(0, (this.dueAt.get(intent) ?? 0) - this.entity.world.time);
  }

  /** Keeps their body as it is now, for the saves that are made after it has left the world. */
  depart(): void {
    this.#lastBody = { ...saveBody(this), left: true };
  }

  save(incoming: readonly Parcel[] = []): string {
    const body = this.#lastBody ?? saveBody(this);
    return JSON.stringify({
      ...body,
      owed: [...this.#owed, ...incoming],
      grounds: [...this.grounds],
    } satisfies PlayerSave);
  }

  receive(parcel: Parcel): void {
    notFromGround.add(parcel.stack);
    try {
      if (this.#lastBody === undefined) this.entity.world.give(this.entity, parcel.stack);
      else this.#owed.push(parcel);
    } catch {
      // It waits for a room whose rules know it.
      this.#owed.push(parcel);
    }
  }
}
