import type { Actor } from '../entities/actor.ts';
import type { Body } from '../entities/body.ts';
import { presentEntity } from '../entities/look-up.ts';
import { limits } from '../limits.ts';

/** What one attacker has done to one victim without pausing longer than the credit lasts. */
export interface Tally {
  actor: Actor;
  dealt: number;
  /** The last tick on which it counts. */
  until: number;
  /** The victim's `hitsTaken` at the attacker's latest hit. */
  order: number;
}

export interface Contribution {
  readonly actor: Actor;
  readonly dealt: number;
  /** Of all the damage that the contributors dealt, from 0 to 1. Equal parts if they dealt none. */
  readonly share: number;
}

export function addCredit(victim: Body, actor: Actor, dealt: number, now: number, until: number): void {
  const tallies = victim.tallies;
  const order = victim.hitsTaken;
  if (tallies === null) {
    victim.tallies = [{ actor, dealt, until, order }];
    return;
  }
  // Records are made anew for each hit, so only their ids can match.
  const byId = presentEntity(actor) === null;
  let oldest = tallies[0]!;
  for (let index = 0; index < tallies.length; index++) {
    const tally = tallies[index]!;
    if (byId ? tally.actor.id === actor.id && presentEntity(tally.actor) === null : tally.actor === actor) {
      fill(tally, actor, tally.until < now ? dealt : tally.dealt + dealt, Math.max(until, tally.until), order);
      return;
    }
    if (tally.order < oldest.order) oldest = tally;
  }
  if (oldest.until < now || tallies.length >= limits.contributors) fill(oldest, actor, dealt, until, order);
  else tallies.push({ actor, dealt, until, order });
}

function fill(tally: Tally, actor: Actor, dealt: number, until: number, order: number): void {
  tally.actor = actor;
  tally.dealt = dealt;
  tally.until = until;
  tally.order = order;
}

/** Latest first. Someone who left and came back under the same id counts once. */
export function contributors(victim: Body): Contribution[] {
  const { tick } = victim.core;
  const current = (victim.tallies ?? []).filter((tally) => tally.until >= tick).sort((a, b) => b.order - a.order);
  const merged = new Map<string, { actor: Actor; dealt: number; share: number }>();
  let total = 0;
  for (const { actor, dealt } of current) {
    const entry = merged.get(actor.id);
    if (entry === undefined) merged.set(actor.id, { actor, dealt, share: 0 });
    else entry.dealt += dealt;
    total += dealt;
  }
  for (const entry of merged.values()) entry.share = total > 0 ? entry.dealt / total : 1 / merged.size;
  return [...merged.values()];
}

export function extendCredit(victim: Body, ticks: number): void {
  for (const tally of victim.tallies ?? []) if (tally.until >= victim.core.tick) tally.until += ticks;
}
