import { checkList, entriesOf, optionalText } from '../checks.ts';
import type { Core } from '../core.ts';
import { forget } from '../damage/history.ts';
import { dropEffects } from '../effects/remove.ts';
import { warnAboutGear } from '../equipment/gear.ts';
import type { ItemSpec, Slot } from '../equipment/item.ts';
import { createGear, createStack } from '../equipment/stack.ts';
import { ScatheError, show } from '../errors.ts';
import { readGiven } from '../fields.ts';
import { type BaseBounds, type LoadedStat, type StartingStat, startingStat } from '../stats/stat.ts';
import { MIN } from '../stats/store.ts';
import { fillStats } from '../stats/values.ts';
import { Changed } from '../sync/changes.ts';
import type { ById, Vocabulary } from '../vocabulary.ts';
import { ActorRecord } from './actor.ts';
import { Body } from './body.ts';

export interface SpawnOptions<V extends Vocabulary = Vocabulary> {
  /** The host's own id, unique among the entities present. Defaults to `#1`, `#2` and so on. */
  id?: string;
  /** Defaults to `mob`. */
  kind?: string;
  name?: string | null;
  species?: string | null;
  team?: string | null;
  tags?: readonly string[];
  /** Any JSON. It is copied, and saved with the entity. */
  data?: unknown;
  /** A starting value, or this entity's own bounds: `{ health: { max: 500 } }`. */
  stats?: ById<V['stat'], StartingStat>;
  state?: Partial<V['state']>;
  equipment?: ById<Slot, ItemSpec<V> | null>;
  inventory?: readonly ItemSpec<V>[];
  /** Start under spawn protection, as after a respawn. */
  protected?: boolean;
}

export function spawn(core: Core, options: SpawnOptions): Body {
  const { book } = core;
  const species = typeof options.species === 'string' ? book.species.find(options.species) : undefined;
  let unnamed = core.unnamedSpawns;
  let id = optionalText(options.id, 'id');
  if (id === null) {
    do id = `#${++unnamed}`;
    while (core.byId.has(id));
  }
  requireFreeId(core, id);

  const body = new Body(
    core,
    new ActorRecord({ ...options, id, species: species?.id ?? options.species }, 'entity', 'mob'),
  );
  if (species !== undefined && species.tags.size > 0) body.setTags([...new Set([...species.tags, ...body.tags])]);
  if (options.state) body.assignState(readGiven(book.state, options.state, 'state', ['state'], book.lookUp));
  if (options.equipment) body.equipment = createGear(book, options.equipment, ['equipment']);
  if (options.inventory)
    body.inventory = checkList(options.inventory, ['inventory']).map((spec, index) =>
      createStack(book, spec, ['inventory', index]),
    );
  const values = readStartingStats(core, body, [...entriesOf(species?.def.stats), ...entriesOf(options.stats)]);
  if (options.protected) body.protectedUntil = core.tick + book.protectionTicks;

  seat(core, body, nextSlot(core), values);
  if (body.health <= body.cell(book.health, MIN)) {
    throw new ScatheError(`${show(id)} would spawn dead: its ${book.health.id} is at the minimum`, [
      'stats',
      book.health.id,
    ]);
  }
  core.unnamedSpawns = unnamed;
  admit(core, body, false);
  for (const caveat of book.statCaveats) core.warn(caveat);
  core.warn(species?.def.caveat);
  for (const stack of Object.values(body.equipment)) warnAboutGear(core, stack);
  return body;
}

export function nextSlot(core: Core): number {
  return core.freeSlots.at(-1) ?? core.bodies.length;
}

export function requireFreeId(core: Core, id: string): void {
  if (core.byId.has(id)) throw new ScatheError(`an entity with the id ${show(id)} is already present`, ['id']);
}

function readStartingStats(core: Core, body: Body, given: [string, StartingStat][]): Map<LoadedStat, number> | null {
  if (given.length === 0) return null;
  const values = new Map<LoadedStat, number>();
  const bases = new Map<LoadedStat, Partial<BaseBounds>>();
  for (const [id, start] of given) {
    const stat = core.book.stats.get(id, ['stats', id]);
    const { value, min, max = stat.alwaysFull ? value : undefined } = startingStat(start, ['stats', id]);
    if (value !== undefined) values.set(stat, value);
    if (min === undefined && max === undefined) continue;
    const base = bases.get(stat);
    bases.set(stat, { min: min ?? base?.min, max: max ?? base?.max });
  }
  if (bases.size > 0) body.bases = bases;
  return values;
}

/** Works out the entity's stats in a free slot. Nothing else knows of it yet, so it may still be refused. */
export function seat(core: Core, body: Body, slot: number, values: ReadonlyMap<LoadedStat, number> | null): void {
  body.slot = slot;
  core.stats.reserve(slot);
  fillStats(body, (stat, max) => values?.get(stat) ?? (stat.startsFull ? max : stat.initial));
}

export function admit(core: Core, body: Body, imported: boolean): void {
  if (core.freeSlots.at(-1) === body.slot) core.freeSlots.pop();
  core.bodies[body.slot] = body;
  core.byId.set(body.id, body);
  core.touch(body, Changed.spawned);
  core.events.post('spawn', { target: body, imported });
}

/** The handle keeps its name and last stats, and lets go of everyone else, so that the departed form no chains. */
export function despawn(core: Core, body: Body): boolean {
  core.calls.requireSettled('despawn');
  if (body.slot < 0) return false;
  dropEffects(core, body);
  forget(body);
  core.rosters?.forget(body.slot);
  core.changes?.remove(body);
  body.lastStats = core.stats.row(body.slot);
  core.bodies[body.slot] = null;
  core.freeSlots.push(body.slot);
  core.byId.delete(body.id);
  body.slot = -1;
  body.alive = false;
  body.death = null;
  core.events.post('despawn', { target: body });
  return true;
}
