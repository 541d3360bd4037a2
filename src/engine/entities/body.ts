import { NONE } from '../checks.ts';
import type { Core } from '../core.ts';
import type { Tally } from '../damage/credit.ts';
import type { Death } from '../death/death.ts';
import type { HeldEffect } from '../effects/held-effect.ts';
import { BARE, type Gear, type Stack } from '../equipment/stack.ts';
import type { KeyedModifier } from '../stats/modifier.ts';
import type { BaseBounds, LoadedStat } from '../stats/stat.ts';
import { MAX, MIN, VALUE } from '../stats/store.ts';
import { NEVER } from '../time/ticks.ts';
import type { Loose } from '../vocabulary.ts';
import type { World } from '../world.ts';
import { type Actor, actorJson } from './actor.ts';
import type { Entity } from './entity.ts';

/** An entity as the engine sees it. Empty lists and default state are shared, so that an idle entity is small. */
export class Body implements Entity {
  readonly #core: Core;
  /** Its row in the world's tables; -1 once despawned. */
  slot = -1;
  alive = true;
  /** A bit for each tag that limits a step. */
  tagBits = 0;
  state: Record<string, Loose>;
  hurtAt = NEVER;
  combatAt = NEVER;
  protectedUntil = 0;
  hitsTaken = 0;
  tallies: Tally[] | null = null;
  memos: unknown[] | null = null;
  effects: readonly HeldEffect[] = NONE;
  equipment: Gear = BARE;
  readonly id: string;
  readonly kind: string;
  readonly species: string | null;
  name: string | null;
  team: string | null;
  tags: readonly string[] = NONE;
  data: Loose;
  /** With those that wait behind a stronger one. */
  heldEffects: readonly HeldEffect[] = NONE;
  inventory: readonly Stack[] = NONE;
  modifiers: readonly KeyedModifier[] = NONE;
  bases: ReadonlyMap<LoadedStat, Partial<BaseBounds>> | null = null;
  death: Death | null = null;
  /** Counts respawns, so that work queued for one life never lands on the next. */
  life = 0;
  /** Its stats as they were when it despawned. */
  lastStats: number[] | null = null;

  constructor(core: Core, identity: Actor) {
    this.#core = core;
    this.state = core.book.initialState;
    this.id = identity.id;
    this.kind = identity.kind;
    this.species = identity.species;
    this.name = identity.name;
    this.team = identity.team;
    this.data = identity.data;
    this.setTags(identity.tags);
  }

  get core(): Core {
    return this.#core;
  }

  get world(): World {
    return this.#core.world;
  }

  get present(): boolean {
    return this.slot >= 0;
  }

  get invulnerable(): boolean {
    if (this.state.invulnerable) return true;
    for (let index = 0; index < this.effects.length; index++) if (this.effects[index]!.type.invulnerable) return true;
    return false;
  }

  get protected(): boolean {
    return this.#core.tick < this.protectedUntil;
  }

  get health(): number {
    return this.cell(this.#core.book.health, VALUE);
  }

  get secondsSinceHurt(): number {
    return this.#secondsSince(this.hurtAt);
  }

  get secondsSinceCombat(): number {
    return this.#secondsSince(this.combatAt);
  }

  value(stat: string): number {
    return this.cell(this.#core.book.stats.get(stat), VALUE);
  }

  min(stat: string): number {
    return this.cell(this.#core.book.stats.get(stat), MIN);
  }

  max(stat: string): number {
    return this.cell(this.#core.book.stats.get(stat), MAX);
  }

  cell(stat: LoadedStat, part: number): number {
    const { stats } = this.#core;
    return this.slot < 0
      ? this.lastStats![stat.index * 3 + part]!
      : stats.cells[stats.at(stat.index, this.slot) + part]!;
  }

  hasTag(tag: string): boolean {
    return this.tags.includes(tag);
  }

  setTags(tags: readonly string[]): void {
    this.tags = tags.length === 0 ? NONE : tags;
    this.tagBits = tags.reduce((bits, tag) => bits | (this.#core.book.tagBits.get(tag) ?? 0), 0);
  }

  effectLevel(id: string): number {
    let level = 0;
    for (let index = 0; index < this.effects.length; index++) {
      const effect = this.effects[index]!;
      if (effect.id === id && effect.level > level) level = effect.level;
    }
    return level;
  }

  cached<Result>(work: (entity: Entity<Loose>) => Result): Result {
    const memos = this.memos ?? NONE;
    for (let index = 0; index < memos.length; index += 2) if (memos[index] === work) return memos[index + 1] as Result;
    const result = work(this);
    // Bounded, in case a caller passes a new function each time.
    this.memos = [work, result, ...(this.memos ?? NONE).slice(0, 30)];
    return result;
  }

  /** The state, copied from the shared default if this is its first write. */
  ownState(): Record<string, unknown> {
    if (this.state === this.#core.book.initialState) this.state = { ...this.state };
    return this.state;
  }

  toJSON(): object {
    return actorJson(this);
  }

  [Symbol.for('nodejs.util.inspect.custom')](): object {
    return { ...actorJson(this), alive: this.alive, health: this.health };
  }

  #secondsSince(tick: number): number {
    return tick === NEVER ? Infinity : (this.#core.tick - tick) / this.#core.book.tickRate;
  }
}
