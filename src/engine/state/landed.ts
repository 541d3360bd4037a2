import { appended, NONE } from '../base/values.ts';
import type { Landing } from '../contract/actions.ts';
import type { HealResult } from '../contract/healing.ts';
import type { HitResult } from '../contract/hits.ts';
import type { WorldState } from './world-state.ts';

/** Collects what a cast lands, for its result. */
export class Landed {
  hits: HitResult[] = NONE as never[];
  heals: HealResult[] = NONE as never[];
  /** That of a cast whose action made this one. */
  readonly #outer: Landed | null;

  constructor(outer: Landed | null) {
    this.#outer = outer;
  }

  addHit(hit: HitResult): void {
    this.hits = appended(this.hits, hit);
    this.#outer?.addHit(hit);
  }

  addHeal(heal: HealResult): void {
    this.heals = appended(this.heals, heal);
    this.#outer?.addHeal(heal);
  }
}

export function collecting({ calls }: WorldState, work: () => void): Landing {
  const outer = calls.landed;
  const landed = new Landed(outer);
  calls.landed = landed;
  try {
    work();
    return { hits: landed.hits, heals: landed.heals };
  } finally {
    calls.landed = outer;
  }
}
