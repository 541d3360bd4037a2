import { NONE } from '../checks.ts';
import type { Core } from '../core.ts';
import type { Actor } from '../entities/actor.ts';
import type { Body } from '../entities/body.ts';
import { presentEntity } from '../entities/look-up.ts';
import { limits } from '../limits.ts';
import { NEVER } from '../time/ticks.ts';
import type { Vocabulary } from '../vocabulary.ts';
import type { LiveHit } from './live-hit.ts';
import type { Source } from './source.ts';

export interface PastHit<V extends Vocabulary = Vocabulary> extends Omit<Source<V>, 'weapon'> {
  readonly cause: V['cause'];
  readonly weapon: { readonly item: V['item']; readonly name: string | null } | null;
  readonly dealt: number;
  readonly secondsAgo: number;
}

/** What a past hit was, apart from who dealt it and how much. */
export type PastDetails = Omit<PastHit, 'attacker' | 'dealt' | 'secondsAgo'>;

/** A hit that still counts, or several by one attacker on one tick. */
export interface Memory {
  readonly tick: number;
  /** The last tick on which it counts. */
  readonly until: number;
  readonly dealt: number;
  readonly attacker: Actor | null;
  readonly what: PastDetails;
}

export function remember(core: Core, hit: LiveHit): void {
  const { target, attacker, dealt } = hit;
  const { tick } = core;
  const most = Math.max(limits.hitsRemembered, core.bodies.length * 32);
  target.lastHit = core.hits.append(
    tick,
    most,
    tick + core.book.creditTicks,
    dealt,
    target.lastHit,
    attacker,
    hit.details,
  );
  if (dealt > 0) target.hurtAt = tick;
  if (attacker !== null && attacker !== target) {
    const entity = presentEntity(attacker);
    if (entity !== null) entity.combatAt = tick;
    if (entity !== null || attacker.id !== target.id) target.combatAt = tick;
  }
}

/** Oldest first. */
export function memoriesOf(core: Core, body: Body): Memory[] {
  const { hits, tick, book } = core;
  const logged: Memory[] = [];
  for (let entry = body.lastHit; hits.holds(entry) && hits.until(entry) >= tick; entry = hits.previous(entry)) {
    const until = hits.until(entry);
    logged.push({
      tick: until - book.creditTicks,
      until,
      dealt: hits.dealt(entry),
      attacker: hits.attacker(entry),
      what: hits.what(entry),
    });
  }
  logged.reverse();
  return body.memories.length === 0 ? logged : [...body.memories.filter((memory) => memory.until >= tick), ...logged];
}

/** Takes the entity's memories out of the world's log and keeps these instead. */
export function setMemories(body: Body, memories: readonly Memory[]): void {
  body.memories = memories.length === 0 ? NONE : memories;
  body.lastHit = 0;
}

/** One memory for each attacker and tick, in the order of their last hits. Merging twice gives the same sums. */
export function merged(memories: readonly Memory[]): Memory[] {
  const latest = new Map<string, Memory>();
  const all = new Set<Memory>();
  for (const memory of memories) {
    if (memory.attacker === null) continue;
    const earlier = latest.get(memory.attacker.id);
    const joined =
      earlier?.until === memory.until && all.delete(earlier)
        ? { ...memory, dealt: earlier.dealt + memory.dealt }
        : memory;
    latest.set(memory.attacker.id, joined);
    all.add(joined);
  }
  return [...all];
}

/** As few memories as give the same credit and recap. */
export function compactMemories(core: Core, body: Body): Memory[] {
  const memories = memoriesOf(core, body);
  const recap = memories.splice(-limits.recap);
  return [...merged(memories).slice(-limits.hitsRemembered), ...recap];
}

export function detailsOf({ cause, direct, weapon, environment, command, effect }: PastDetails): PastDetails {
  return { cause, direct, weapon: weapon && { item: weapon.item, name: weapon.name }, environment, command, effect };
}

export function recapOf(core: Core, memories: readonly Memory[]): PastHit[] {
  return memories.slice(-limits.recap).map(({ tick, dealt, attacker, what }) => ({
    ...detailsOf(what),
    attacker,
    dealt,
    secondsAgo: (core.tick - tick) / core.book.tickRate,
  }));
}

/** The hits and the combat timers of this life. */
export function forget(body: Body): void {
  setMemories(body, NONE);
  body.hurtAt = NEVER;
  body.combatAt = NEVER;
}
