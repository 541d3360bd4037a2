import { HitLog } from './damage/hit-log.ts';
import type { RespawnController } from './death/respawn.ts';
import type { HeldEffect } from './effects/held-effect.ts';
import type { Body } from './entities/body.ts';
import { Calls } from './events/calls.ts';
import { Emitter } from './events/emitter.ts';
import { draw, type Generator } from './random.ts';
import type { Book } from './rulebook/book.ts';
import { StatStore } from './stats/store.ts';
import type { ChangeLog } from './sync/changes.ts';
import type { Rosters } from './time/rosters.ts';
import { Timers } from './time/timers.ts';
import type { World } from './world.ts';

export interface HostSettings {
  readonly explain: boolean;
  readonly respawn: RespawnController | undefined;
}

const MOST_WARNINGS = 10_000;

/** Everything that one world holds. `World` is its public face; the engine's functions work on this. */
export class Core {
  readonly world: World;
  readonly book: Book;
  readonly host: HostSettings;
  readonly calls = new Calls();
  readonly events: Emitter;
  readonly stats: StatStore;
  readonly hits = new HitLog();
  readonly timers = new Timers<HeldEffect>();
  readonly bodies: (Body | null)[] = [];
  readonly freeSlots: number[] = [];
  readonly byId = new Map<string, Body>();
  random: Generator;
  tick = 0;
  /** The part of a tick that `advance` has been given and not yet spent. */
  remainder = 0;
  unnamedSpawns = 0;
  effectSerial = 0;
  rosters: Rosters | null = null;
  changes: ChangeLog | null = null;
  warned: Set<string> | null = null;

  constructor(world: World, book: Book, host: HostSettings, random: Generator) {
    this.world = world;
    this.book = book;
    this.host = host;
    this.random = random;
    this.events = new Emitter(this);
    this.stats = new StatStore(book.statList.length);
  }

  roll(): number {
    return draw(this.random);
  }

  /** Notes a change to something that decides which timed rules concern the entity. */
  touch(body: Body, changed: number): void {
    this.rosters?.stale.add(body.slot);
    this.changes?.mark(body, changed);
  }

  warn(text: string | undefined): void {
    if (text === undefined) return;
    this.warned ??= new Set();
    if (this.warned.has(text) || this.warned.size >= MOST_WARNINGS) return;
    this.warned.add(text);
    this.events.post('warning', { text });
  }
}
