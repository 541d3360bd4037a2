import type { Room } from '@colyseus/core';
import { type Death, type EntityRef, type ItemSpec, ScatheError } from 'scathe';
import { wrap } from '../hooks.ts';
import type { Setup } from '../options.ts';
import type { Player } from '../players/player.ts';
import type { Roster } from '../players/roster.ts';
import { LeaveCode } from '../protocol.ts';
import { Ground } from './ground.ts';
import { notFromGround, type Parcel, wrapUp } from './parcel.ts';
import type { Transfers } from './transfers.ts';

/** Follows what players drop, from their death onto the room's ground and from there to whoever the host gives it. */
export class Drops {
  readonly #room: Room;
  readonly #setup: Setup;
  readonly #roster: Roster;
  readonly #transfers: Transfers;
  readonly #listeners = new Set<(death: Death) => unknown>();
  /** Who dropped each stack that the host was handed. */
  readonly #droppers = new WeakMap<object, string>();
  /** Made for the first drop. */
  #ground: Ground | undefined;
  #closing = false;

  constructor(room: Room, setup: Setup, roster: Roster, transfers: Transfers) {
    this.#room = room;
    this.#setup = setup;
    this.#roster = roster;
    this.#transfers = transfers;
    const { world } = setup;
    world.on('death', (death) => this.#drop(death));

    const given = (entity: EntityRef, item: ItemSpec): void => {
      const player = roster.find(entity);
      if (player !== undefined && world.calledByHost && !setup.imagining()) this.take(item, player);
    };
    wrap(world, 'give', (own, entity, item) => {
      own();
      given(entity, item);
    });
    wrap(world, 'equip', (own, entity, _slot, item) => {
      const takenOff = own();
      if (item !== null && (typeof item === 'string' || 'item' in item)) given(entity, item);
      if (takenOff !== null) notFromGround.add(takenOff);
      return takenOff;
    });
  }

  /** The id of this room's ground. */
  get here(): string | undefined {
    return this.#ground?.id;
  }

  /** Whether another room may have given back what lies here. */
  get inDoubt(): boolean {
    const ground = this.#ground;
    if (ground === undefined || ground.lease.save === null || !ground.lease.lapsed) return false;
    return ground.parcels.length > 0 || this.#transfers.busy(ground);
  }

  /** Players would see those drops and pick them up, so they go as if their own leases had run out. */
  clearIfInDoubt(): void {
    if (this.#roster.byId.size === 0 || !this.inDoubt) return;
    this.#setup.report(new ScatheError('the lease on this room’s drops ran out, so it let its players go'));
    this.#roster.removeAll(LeaveCode.lost);
  }

  listen(listener: (death: Death) => unknown): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Takes it off the ground, if it is there. With a `taker`, that is stored in one step with them. */
  take(item: ItemSpec, taker?: Player): void {
    const from = this.#ground;
    const stack = Object(item);
    if (from === undefined || notFromGround.has(stack)) return;
    const parcels = from.take(item, this.#droppers.get(stack));
    if (taker === undefined || parcels.length === 0) {
      this.#forget(from, parcels);
      return;
    }
    const moves = parcels.map((parcel) => ({ from, to: taker, parcel }));
    this.#transfers.add({ parties: [from, taker], moves, handedOver: true }).then(() => this.#forget(from, parcels));
  }

  /** Keeps the ground's lease running. */
  upkeep(): void {
    const ground = this.#ground;
    if (ground === undefined || this.#transfers.busy(ground)) return;
    if (ground.lease.over) this.#lose(ground);
    else if (ground.lease.takeTurn(performance.now())) ground.lease.write(ground.save()).catch(this.#setup.report);
  }

  /** What is left can then go back to who dropped it. */
  async close(): Promise<void> {
    const ground = this.#ground;
    if (ground === undefined) return;
    await this.#transfers.idle(ground);
    this.#ground = undefined;
    if (!ground.lease.over) await ground.release();
  }

  #drop(death: Death): void {
    if (this.#listeners.size === 0 || death.drops.length + death.loot.length === 0) return;
    for (const stack of death.loot) notFromGround.add(stack);
    const handOut = (): void => {
      for (const listener of this.#listeners) this.#setup.guard(() => listener(death));
    };
    const from = this.#roster.byEntity.get(death.target);
    if (from === undefined) {
      handOut();
      return;
    }

    this.#ground ??= new Ground(this.#setup);
    const to = this.#ground;
    const owner = from.identity.id;
    for (const stack of death.drops) this.#droppers.set(stack, owner);
    const moves = death.drops.map((stack) => ({ from, to, parcel: wrapUp(owner, stack, stack.count) }));
    if (moves.length > 0) from.grounds.add(to.id);
    this.#transfers.add({ parties: [from, to], moves }).then((stored) => stored && handOut());
  }

  /** A player who has nothing left here need not look for it later. */
  #forget(ground: Ground, gone: readonly Parcel[]): void {
    for (const owner of new Set(gone.map((parcel) => parcel.owner))) {
      if (ground.parcels.some((parcel) => parcel.owner === owner) || this.#transfers.carries(owner)) continue;
      this.#roster.byId.get(owner)?.grounds.delete(ground.id);
    }
  }

  /** The host still shows drops that may have gone back, and only the end of the room takes them from it. */
  #lose(ground: Ground): void {
    const { report } = this.#setup;
    if (ground.parcels.length === 0) {
      this.#ground = undefined;
      return;
    }
    // The lost ground stays, so that whoever picks up from it meanwhile is never saved.
    if (this.#closing) return;
    this.#closing = true;
    report(new ScatheError('the lease on this room’s drops ran out and another room took them, so this one closes'));
    this.#room.disconnect(LeaveCode.lost as number).catch(report);
  }
}
