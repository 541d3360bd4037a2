import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { ItemSpec } from 'scathe';
import type { Setup } from '../options.ts';
import { isGuest } from '../players/identity.ts';
import { Lease } from '../store/lease.ts';
import { type Holder, type Parcel, wrapUp } from './parcel.ts';

/** A record that nobody needs stays this long, so that a frozen room still finds that it has lost it. */
const KEPT_MS = 30 * 86_400_000;

/** What players have dropped in one room, and nobody has picked up. */
export class Ground implements Holder {
  readonly id: string;
  readonly lease: Lease;
  parcels: Parcel[] = [];
  readonly #guestMs: number;

  constructor(setup: Setup, id = `ground:${randomUUID()}`) {
    this.id = id;
    this.lease = new Lease(setup, id, null);
    this.#guestMs = setup.guestSeconds * 1000;
  }

  save(incoming: readonly Parcel[] = []): string {
    return JSON.stringify({ parcels: [...this.parcels, ...incoming] });
  }

  receive(parcel: Parcel): void {
    this.parcels.push(parcel);
  }

  /** For the ground of a room that has ended. False if it has not. */
  async claim(keepTrying: () => boolean): Promise<boolean> {
    if (!(await this.lease.claim(keepTrying))) return false;
    this.parcels = JSON.parse(this.lease.save ?? this.save()).parcels;
    return true;
  }

  release(): Promise<boolean> {
    const forGood = this.parcels.some(({ owner }) => !isGuest(owner));
    return this.lease.release(this.save(), forGood ? null : Math.max(KEPT_MS, this.#guestMs));
  }

  takeAllOf(owner: string): Parcel[] {
    const theirs = this.parcels.filter((parcel) => parcel.owner === owner);
    this.parcels = this.parcels.filter((parcel) => parcel.owner !== owner);
    return theirs;
  }

  /**
   * Takes what the host may mean by this, as much as there is of it. Hosts copy stacks, add them up and leave fields
   * out, so any stack of the item will do unless a name or data tells it apart. The closest goes first.
   */
  take(spec: ItemSpec, owner: string | undefined): Parcel[] {
    const { count = 1, ...asked } = typeof spec === 'string' ? { item: spec } : spec;
    const has = ({ stack }: Parcel, field: string): boolean =>
      isDeepStrictEqual(Reflect.get(stack, field), Reflect.get(asked, field));
    const marks = (['name', 'data'] as const).filter((field) => (asked[field] ?? null) !== null);
    const closeness = (parcel: Parcel): number =>
      Object.keys(asked).filter((field) => has(parcel, field)).length * 4 +
      Number(parcel.owner === owner) * 2 +
      Number(parcel.stack.count === count);
    const fitting = this.parcels.filter(
      (parcel) => parcel.stack.item === asked.item && marks.every((field) => has(parcel, field)),
    );

    const taken: Parcel[] = [];
    let short = count;
    for (const [, parcel] of fitting.map((each) => [closeness(each), each] as const).sort(([a], [b]) => b - a)) {
      if (short === 0) break;
      const part = Math.min(short, parcel.stack.count);
      const rest = parcel.stack.count - part;
      this.parcels.splice(
        this.parcels.indexOf(parcel),
        1,
        ...(rest > 0 ? [wrapUp(parcel.owner, parcel.stack, rest)] : []),
      );
      taken.push(wrapUp(parcel.owner, parcel.stack, part));
      short -= part;
    }
    return taken;
  }
}
