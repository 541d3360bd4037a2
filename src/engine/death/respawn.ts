import type { Core } from '../core.ts';
import { forget } from '../damage/history.ts';
import { endEffects } from '../effects/remove.ts';
import type { Body } from '../entities/body.ts';
import type { Entity } from '../entities/entity.ts';
import { resetState } from '../entities/state.ts';
import { readVector } from '../fields.ts';
import type { Vector } from '../geometry.ts';
import { MAX, MIN } from '../stats/store.ts';
import { fillStats, resetValue } from '../stats/values.ts';
import { Changed } from '../sync/changes.ts';
import type { Vocabulary } from '../vocabulary.ts';
import type { World } from '../world.ts';

/**
 * Picks the place: a position, null to leave it to the host, or a promise of either.
 * `'ask'` sends a `respawnRequest` event and waits for `world.respawn(entity, { at })`.
 */
export type RespawnController<V extends Vocabulary = Vocabulary> = {
  pick(entity: Entity<V>, world: World<V>): Vector | null | 'ask' | PromiseLike<Vector | null>;
}['pick'];

export interface RespawnOptions {
  /** The place, instead of asking the controller. */
  at?: Vector | null;
}

export type RespawnResult =
  | { readonly outcome: 'respawned'; readonly position: Vector | null }
  /** The entity is alive, or has despawned. */
  | { readonly outcome: 'ignored' }
  /** The controller said `'ask'`. */
  | { readonly outcome: 'asked' }
  /** The entity stays dead until the controller's promise settles; if that fails, `done` rejects. */
  | { readonly outcome: 'pending'; readonly done: Promise<RespawnResult> };

export function respawn(core: Core, body: Body, options: RespawnOptions): RespawnResult {
  core.calls.requireSettled('respawn');
  if (body.alive || !body.present) return { outcome: 'ignored' };
  const controller = core.host.respawn ?? core.book.settings.respawn;
  const place = options.at !== undefined ? options.at : (controller(body, core.world) ?? null);
  if (place === 'ask') {
    core.events.post('respawnRequest', { target: body });
    return { outcome: 'asked' };
  }
  if (typeof place === 'object' && place !== null && 'then' in place) {
    const { life } = body;
    const finish = (at: Vector | null): RespawnResult =>
      body.life === life ? core.world.respawn(body, { at: at ?? null }) : { outcome: 'ignored' };
    return { outcome: 'pending', done: Promise.resolve(place).then(finish) };
  }
  const position = place === null ? null : readVector(place, ['at']);
  // The controller may have answered by respawning the entity itself.
  if (!body.alive && body.present) startLife(core, body, position);
  return { outcome: 'respawned', position };
}

/** Keyed modifiers, gear and tags stay. Nothing else of the old life does. */
function startLife(core: Core, body: Body, position: Vector | null): void {
  const { health } = core.book;
  endEffects(core, body, body.heldEffects, 'removed');
  forget(body);
  resetState(core, body);
  if (position !== null) body.ownState().position = position;
  body.life++;
  body.alive = true;
  body.death = null;
  body.died = false;
  body.protectedUntil = core.tick + core.book.protectionTicks;
  fillStats(body, resetValue);
  if (body.health <= body.cell(health, MIN))
    fillStats(body, (stat, max) => (stat === health ? body.cell(health, MAX) : resetValue(stat, max)));
  core.touch(body, ~Changed.spawned);
  core.events.post('respawn', { target: body, position });
}
