import { ScatheError } from '../base/errors.ts';
import type { EntityView } from '../contract/views.ts';
import type { EntityState } from '../state/entity-state.ts';
import type { WorldState } from '../state/world-state.ts';
import { viewOf } from './view.ts';

interface Watcher {
  readonly entity: EntityState;
  readonly listener: (view: EntityView) => void;
  told: EntityView;
}

/** Rounds of watchers that change what is watched. */
const MOST_ROUNDS = 100;

/** A world's views, and who watches them. It is made at the first `view` or `watch`. */
export class Watching {
  readonly #world: WorldState;
  readonly #watchers = new Set<Watcher>();
  readonly #known = new WeakMap<EntityState, { view: EntityView; tick: number; era: number }>();
  #era = 0;
  #telling = false;

  constructor(world: WorldState) {
    this.#world = world;
  }

  view(entity: EntityState): EntityView {
    const { tick, rules, calls, imagining } = this.#world;
    const known = this.#known.get(entity);
    // What is taken back must not be remembered, and nor must a hit that is half done.
    if (imagining || calls.previewing || !calls.settled) return viewOf(entity, known?.view);
    // An ability's numbers may read someone else, such as the source of an effect.
    const readsOthers = rules.abilityInputs === null;
    if (known?.tick === tick && known.era === this.#era && !entity.stirred && !readsOthers) return known.view;
    const view = viewOf(entity, known?.view);
    entity.stirred = false;
    this.#known.set(entity, { view, tick, era: this.#era });
    return view;
  }

  watch(entity: EntityState, listener: Watcher['listener']): () => void {
    const watcher = { entity, listener, told: this.view(entity) };
    this.#watchers.add(watcher);
    return () => void this.#watchers.delete(watcher);
  }

  /** `sweeping` says that the call may have changed anyone without a mark, as a rollback does. */
  afterCall(sweeping: boolean): void {
    if (sweeping) this.#era++;
    const { calls, imagining } = this.#world;
    if (this.#watchers.size === 0 || this.#telling || imagining || calls.previewing || !calls.atRest) return;
    this.#telling = true;
    const errors: unknown[] = [];
    try {
      for (let round = 1; this.#tell(errors); round++) {
        if (round === MOST_ROUNDS) throw new ScatheError('watchers keep changing the entities that are watched');
      }
    } finally {
      this.#telling = false;
    }
    if (errors.length > 0) throw errors.length === 1 ? errors[0] : new AggregateError(errors, 'several watchers threw');
  }

  /** True if anyone was told, who may in turn have changed something. */
  #tell(errors: unknown[]): boolean {
    let any = false;
    for (const watcher of this.#watchers) {
      try {
        const view = this.view(watcher.entity);
        if (view === watcher.told) continue;
        any = true;
        watcher.told = view;
        watcher.listener(view);
      } catch (error) {
        errors.push(error);
      }
    }
    return any;
  }
}
