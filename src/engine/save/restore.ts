import { checkText } from '../checks.ts';
import type { Core } from '../core.ts';
import { ActorRecord } from '../entities/actor.ts';
import { Body } from '../entities/body.ts';
import type { Entity } from '../entities/entity.ts';
import { admit, nextSlot, requireFreeId } from '../entities/spawn.ts';
import { resumed } from '../random.ts';
import type { Vocabulary } from '../vocabulary.ts';
import { damaged, parseSave, type SavedEntity, type WorldSave } from './format.ts';
import { type MissingContent, missingError } from './missing.ts';
import { EntityReader } from './read-entity.ts';

export interface ImportOptions {
  /** An id to use instead of the saved one. */
  id?: string;
}

export interface ImportResult<V extends Vocabulary = Vocabulary> {
  readonly entity: Entity<V>;
  /** What it had that these rules do not. */
  readonly missing: readonly MissingContent[];
}

function bodyFor(core: Core, saved: SavedEntity, id: string): Body {
  return new Body(core, new ActorRecord({ ...saved, id }, 'entity', saved.kind));
}

export function importEntity(core: Core, given: unknown, options: ImportOptions): ImportResult {
  const { entity: saved, ...clock } = parseSave('entity', given);
  const id = checkText(options.id ?? saved.id, ['id']);
  requireFreeId(core, id);
  const body = bodyFor(core, saved, id);
  const reader = new EntityReader(core, clock, new Map([[saved.id, body]]));
  reader.fill(body, saved, nextSlot(core), (_saved, index) => core.effectSerial + index);
  core.effectSerial += saved.effects.length;
  for (const effect of body.heldEffects) effect.schedule(core);
  admit(core, body, true);
  return { entity: body, missing: reader.missing };
}

/** Slots are restored too, since they are the order in which a tick visits entities. */
export function restoreWorld(
  core: Core,
  given: unknown,
  onMissing: ((missing: readonly MissingContent[]) => void) | undefined,
): void {
  const save = parseSave('world', given);
  checkSlots(save);
  if (save.random.every((word) => word === 0)) throw damaged('its random state is empty');
  core.tick = Math.round((save.tick * core.book.tickRate) / save.tickRate);
  core.remainder = save.remainder;
  core.random = resumed(save.random);
  core.unnamedSpawns = save.unnamedSpawns;
  core.effectSerial = save.effectSerial;
  core.warned = new Set(save.warned);
  for (const slot of save.freeSlots) core.freeSlots.push(slot);
  for (let slots = save.entities.length + save.freeSlots.length; slots > 0; slots--) core.bodies.push(null);
  for (const saved of save.entities) core.byId.set(saved.id, bodyFor(core, saved, saved.id));
  if (core.byId.size < save.entities.length) throw damaged('two entities have one id');

  const reader = new EntityReader(core, save, core.byId);
  for (const saved of save.entities) {
    const body = core.byId.get(saved.id)!;
    reader.fill(body, saved, saved.slot, (serial) => serial);
    for (const effect of body.heldEffects) effect.schedule(core);
    core.bodies[saved.slot] = body;
  }
  if (reader.missing.length === 0) return;
  if (onMissing === undefined) throw missingError(reader.missing);
  onMissing(reader.missing);
}

function checkSlots({ entities, freeSlots }: WorldSave): void {
  const slots = [...entities.map((entity) => entity.slot), ...freeSlots];
  if (new Set(slots).size < slots.length || slots.some((slot) => slot >= slots.length)) {
    throw damaged('entities are missing or repeated');
  }
}
