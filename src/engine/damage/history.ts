import type { Core } from '../core.ts';
import type { Actor } from '../entities/actor.ts';
import { Body } from '../entities/body.ts';
import { limits } from '../limits.ts';
import { NEVER } from '../time/ticks.ts';
import type { Vocabulary } from '../vocabulary.ts';
import { addCredit } from './credit.ts';
import type { LiveHit } from './live-hit.ts';
import { NO_SOURCE, type Source } from './source.ts';

export interface PastHit<V extends Vocabulary = Vocabulary> extends Omit<Source<V>, 'weapon'> {
  readonly cause: V['cause'];
  readonly weapon: { readonly item: V['item']; readonly name: string | null } | null;
  readonly dealt: number;
  readonly secondsAgo: number;
}

/** The source of a past hit, without its attacker. */
export type PastDetails = Omit<PastHit, 'attacker' | 'cause' | 'dealt' | 'secondsAgo'>;

const RING = limits.recap;
const NO_NUMBERS = new Float64Array(0);

/** The last few hits on each entity, in rings: objects that are pushed and shifted would triple the cost of a hit. */
export class History {
  /** Tick, health lost and cause. */
  #numbers: Float64Array = NO_NUMBERS;
  /** Attacker and details. */
  #sources: (Actor | PastDetails | null)[] = [];

  record(core: Core, hit: LiveHit): void {
    const { target, attacker, dealt } = hit;
    const { tick } = core;
    this.add(target, tick, dealt, hit.type.index, attacker, hit.details);
    if (dealt > 0) target.hurtAt = tick;
    if (attacker === null || attacker === target) return;
    const present = attacker instanceof Body && attacker.slot >= 0;
    if (!present && attacker.id === target.id) return;
    target.combatAt = tick;
    if (present) attacker.combatAt = tick;
    addCredit(target, attacker, dealt, tick, tick + core.book.creditTicks);
  }

  add(body: Body, tick: number, dealt: number, cause: number, attacker: Actor | null, details: PastDetails): void {
    const entry = body.slot * RING + (body.hitsTaken++ % RING);
    if (entry * 3 >= this.#numbers.length) this.#grow(body.slot);
    this.#numbers[entry * 3] = tick;
    this.#numbers[entry * 3 + 1] = dealt;
    this.#numbers[entry * 3 + 2] = cause;
    this.#sources[entry * 2] = attacker;
    this.#sources[entry * 2 + 1] = details;
  }

  /** Oldest first. */
  recent(core: Core, body: Body): PastHit[] {
    const hits: PastHit[] = [];
    for (let count = Math.max(0, body.hitsTaken - RING); count < body.hitsTaken; count++) {
      const entry = body.slot * RING + (count % RING);
      const { direct, weapon, environment, command, effect } = (this.#sources[entry * 2 + 1] ??
        NO_SOURCE) as PastDetails;
      hits.push({
        cause: core.book.causeList[this.#numbers[entry * 3 + 2]!]!.id,
        attacker: this.#sources[entry * 2] as Actor | null,
        direct,
        weapon: weapon && { item: weapon.item, name: weapon.name },
        environment,
        command,
        effect,
        dealt: this.#numbers[entry * 3 + 1]!,
        secondsAgo: (core.tick - this.#numbers[entry * 3]!) / core.book.tickRate,
      });
    }
    return hits;
  }

  /** The hits, the credit and the combat timers of this life. */
  forget(body: Body): void {
    if (body.hitsTaken > 0) this.#sources.fill(null, body.slot * RING * 2, (body.slot + 1) * RING * 2);
    body.hitsTaken = 0;
    body.tallies = null;
    body.hurtAt = NEVER;
    body.combatAt = NEVER;
  }

  #grow(slot: number): void {
    const entries = Math.ceil((slot + 2) * 1.25) * RING;
    const numbers = new Float64Array(entries * 3);
    numbers.set(this.#numbers);
    this.#numbers = numbers;
    this.#sources = this.#sources.concat(new Array(entries * 2 - this.#sources.length).fill(null));
  }
}
