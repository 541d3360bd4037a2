import type { Core } from '../core.ts';
import type { Body } from '../entities/body.ts';
import { Bitset } from './bitset.ts';

/** Decides, from things that seldom change, whether a timed rule concerns an entity. */
export type Membership = (body: Body) => boolean;

/** Who each system and regeneration rule concerns, so that a tick never visits an idle entity. */
export class Rosters {
  readonly members: Bitset[];
  /** The members whose stat may have room to move. Systems ignore it. */
  readonly awake: Bitset[];
  readonly stale = new Bitset();

  constructor(count: number) {
    this.members = Array.from({ length: count }, () => new Bitset());
    this.awake = Array.from({ length: count }, () => new Bitset());
  }

  wake(roster: number, slot: number): void {
    if (this.members[roster]!.has(slot)) this.awake[roster]!.add(slot);
  }

  forget(slot: number): void {
    this.stale.delete(slot);
    for (let roster = 0; roster < this.members.length; roster++) this.set(roster, slot, false);
  }

  set(roster: number, slot: number, member: boolean): void {
    if (member) {
      this.members[roster]!.add(slot);
      this.awake[roster]!.add(slot);
    } else {
      this.members[roster]!.delete(slot);
      this.awake[roster]!.delete(slot);
    }
  }
}

/** Made at the first tick, so that a world which only takes hits never pays for them. */
export function openRosters(core: Core): Rosters {
  const rosters = new Rosters(core.book.schedule.memberships.length);
  for (const body of core.byId.values()) rosters.stale.add(body.slot);
  return rosters;
}

export function refreshRosters(core: Core, rosters: Rosters): void {
  for (let slot = rosters.stale.next(0); slot >= 0; slot = rosters.stale.next(slot + 1)) refresh(core, rosters, slot);
}

/** Whether the entity is a member now, even if an earlier entity's turn has just changed it. */
export function stillMember(core: Core, rosters: Rosters, roster: number, slot: number): boolean {
  if (rosters.stale.has(slot)) refresh(core, rosters, slot);
  return rosters.members[roster]!.has(slot);
}

function refresh(core: Core, rosters: Rosters, slot: number): void {
  const { memberships } = core.book.schedule;
  const body = core.bodies[slot]!;
  rosters.stale.delete(slot);
  for (let roster = 0; roster < memberships.length; roster++) {
    rosters.set(roster, slot, core.calls.ask(memberships[roster]!, body));
  }
}
