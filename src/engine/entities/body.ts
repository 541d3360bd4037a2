import { holds, NONE, NOTHING } from '../checks.ts';
import type { Core } from '../core.ts';
import type { Memory } from '../damage/history.ts';
import type { Death } from '../death/death.ts';
import type { HeldEffect } from '../effects/held-effect.ts';
import { findLoadout, type LoadoutWork, levelAmong, type SharedLoadout } from '../equipment/loadout.ts';
import { BARE, type Gear, type Stack } from '../equipment/stack.ts';
import type { KeyedModifier } from '../stats/modifier.ts';
import type { BaseBounds, LoadedStat } from '../stats/stat.ts';
import { MAX, MIN, type Part, VALUE } from '../stats/store.ts';
import { NEVER } from '../time/ticks.ts';
import type { Loose } from '../vocabulary.ts';
import type { World } from '../world.ts';
import { type Actor, actorJson } from './actor.ts';
import type { Entity } from './entity.ts';

/** An entity as the engine sees it. Empty lists and default state are shared, so that an idle entity is small. */
export class Body implements Entity {
  // What a hit reads comes first, so that it shares a cache line.
  readonly #core: Core;
  /** Its row in the world's tables; -1 once despawned. */
  slot = -1;
  combatAt = NEVER;
  alive = true;
  /** A bit for each tag that limits a step. */
  tagBits = 0;
  state: Record<string, Loose> = NOTHING;
  /** Null after a change of gear or effects, until it is next needed. */
  knownLoadout: SharedLoadout | null = null;
  /** Its latest entry in the world's log of hits. */
  lastHit = 0;
  hurtAt = NEVER;
  protectedUntil = 0;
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
  /** Hits older than those that it has in the log. */
  memories: readonly Memory[] = NONE;
  inventory: readonly Stack[] = NONE;
  modifiers: readonly KeyedModifier[] = NONE;
  bases: ReadonlyMap<LoadedStat, Partial<BaseBounds>> | null = null;
  death: Death | null = null;
  died = false;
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
    return this.state.invulnerable || this.loadout.invulnerable;
  }

  get loadout(): SharedLoadout {
    this.knownLoadout ??= findLoadout(this);
    return this.knownLoadout;
  }

  get protected(): boolean {
    return this.#core.tick < this.protectedUntil;
  }

  get health(): number {
    return this.cell(this.#core.book.health, VALUE);
  }

  get secondsSinceHurt(): number {
    return secondsSince(this.#core, this.hurtAt);
  }

  get secondsSinceCombat(): number {
    return secondsSince(this.#core, this.combatAt);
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

  cell(stat: LoadedStat, part: Part): number {
    return this.slot < 0 ? this.lastStats![stat.index * 3 + part]! : this.#core.stats.get(stat.index, part, this.slot);
  }

  hasTag(tag: string): boolean {
    return holds(this.tags, tag);
  }

  setTags(tags: readonly string[]): void {
    this.tags = tags.length === 0 ? NONE : tags;
    this.tagBits = tags.reduce((bits, tag) => bits | (this.#core.book.tagBits.get(tag) ?? 0), 0);
  }

  effectLevel(id: string): number {
    return levelAmong(this.effects, id);
  }

  cached<Result>(work: LoadoutWork<Result>): Result {
    return this.loadout.resultOf(work);
  }

  /** The state, copied from the shared default if this is its first write. */
  ownState(): Record<string, unknown> {
    if (this.state === this.#core.book.initialState) this.state = { ...this.state };
    return this.state;
  }

  /** Writes only what differs, so that an entity with default state goes on sharing it. */
  assignState(values: Record<string, unknown>): void {
    for (const name in values) if (this.state[name] !== values[name]) this.ownState()[name] = values[name];
  }

  toJSON(): object {
    return actorJson(this);
  }

  [Symbol.for('nodejs.util.inspect.custom')](): object {
    return { ...actorJson(this), alive: this.alive, health: this.health };
  }
}

function secondsSince(core: Core, tick: number): number {
  return tick === NEVER ? Infinity : (core.tick - tick) / core.book.tickRate;
}
