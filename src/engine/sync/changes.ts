import type { Core } from '../core.ts';
import type { ActiveEffect } from '../effects/effect.ts';
import type { Body } from '../entities/body.ts';
import type { Entity } from '../entities/entity.ts';
import type { Equipment, ItemStack } from '../equipment/item.ts';
import type { StatReading } from '../stats/stat.ts';
import { readStat } from '../stats/values.ts';
import type { ById, Vocabulary } from '../vocabulary.ts';

/** What to send about one entity. Only the parts that may have changed are present. */
export interface EntityChange<V extends Vocabulary = Vocabulary> {
  readonly entity: Entity<V>;
  /** New since the last drain, so every part is present. */
  readonly spawned: boolean;
  readonly stats?: ById<V['stat'], StatReading>;
  readonly effects?: readonly ActiveEffect<V>[];
  readonly alive?: boolean;
  readonly equipment?: Equipment<V>;
  readonly inventory?: readonly ItemStack<V>[];
  /** Without internal fields. */
  readonly state?: Partial<V['state']>;
  readonly identity?: Pick<Entity<V>, 'name' | 'team' | 'tags' | 'data'>;
}

/** Apply `removed` first: an id may have left and come back. */
export interface Changes<V extends Vocabulary = Vocabulary> {
  readonly removed: readonly string[];
  readonly changed: readonly EntityChange<V>[];
}

export const Changed = {
  nothing: 0,
  spawned: 1,
  effects: 2,
  life: 4,
  equipment: 8,
  inventory: 16,
  state: 32,
  identity: 64,
} as const;

/** Stats share the remaining bits, so with very many a change may also send a neighbour. */
export function statChanged(index: number): number {
  return 128 << (index % 23);
}

export class ChangeLog {
  dirty = new Map<Body, number>();
  removed: string[] = [];

  mark(body: Body, changed: number): void {
    if (changed !== Changed.nothing) this.dirty.set(body, (this.dirty.get(body) ?? 0) | changed);
  }

  remove(body: Body): void {
    if (((this.dirty.get(body) ?? 0) & Changed.spawned) === 0) this.removed.push(body.id);
    this.dirty.delete(body);
  }
}

/** Tracking starts at the first drain, which reports everyone, so a world that never drains never pays. */
export function drainChanges(core: Core): Changes {
  const log = core.changes ?? new ChangeLog();
  if (core.changes === null) for (const body of core.byId.values()) log.mark(body, Changed.spawned);
  core.changes = new ChangeLog();
  return { removed: log.removed, changed: Array.from(log.dirty, ([body, changed]) => describe(core, body, changed)) };
}

function describe(core: Core, body: Body, changed: number): EntityChange {
  const spawned = (changed & Changed.spawned) !== 0;
  const has = (part: number): boolean => spawned || (changed & part) !== 0;
  const change: { -readonly [Part in keyof EntityChange]: EntityChange[Part] } = { entity: body, spawned };
  const stats = core.book.statList.filter((stat) => has(statChanged(stat.index)));
  if (stats.length > 0) change.stats = Object.fromEntries(stats.map((stat) => [stat.id, readStat(body, stat)]));
  if (has(Changed.effects)) change.effects = body.effects;
  if (has(Changed.life)) change.alive = body.alive;
  if (has(Changed.equipment)) change.equipment = body.equipment;
  if (has(Changed.inventory)) change.inventory = body.inventory;
  if (has(Changed.identity)) change.identity = { name: body.name, team: body.team, tags: body.tags, data: body.data };
  if (has(Changed.state)) {
    change.state = Object.fromEntries(Object.entries(body.state).filter(([name]) => !core.book.state[name]!.internal));
  }
  return change;
}
