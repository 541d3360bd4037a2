import type { Client } from '@colyseus/core';
import type { Entity, EntityChange, EntitySave, Loose, World } from 'scathe';
import type { Roster } from '../players/roster.ts';
import type { PredictionMessages } from '../protocol.ts';
import type { Inputs } from './inputs.ts';

/** A replica is sent at least this often, for what the world reports no change of, such as spawn protection. */
const REFRESH_SECONDS = 1;

interface Sent {
  readonly client: Client;
  readonly dueAt: number;
  readonly state: Readonly<Record<string, unknown>>;
  readonly bounds: ReadonlyMap<string, { readonly min: number; readonly max: number }>;
  /** Its abilities and effects, as JSON. */
  readonly timers: string;
  /**
   * A channel, a flight or a pulse will run actions. The client may play those otherwise, as by another roll, even where
   * nothing changes here.
   */
  readonly acting: boolean;
  /** The world has reported its abilities since. With a cost that is a function, it does so at every step they walk. */
  inDoubt: boolean;
}

/**
 * Sends each predicting client its own entity whenever the client could not work it out from the last one. Stats'
 * values are in the patch, and positions are the game's to send, so neither is a reason.
 */
export class Replicas {
  readonly #world: World;
  readonly #roster: Roster;
  readonly #inputs: Inputs;
  readonly #sent = new WeakMap<object, Sent>();

  constructor(world: World, roster: Roster, inputs: Inputs) {
    this.#world = world;
    this.#roster = roster;
    this.#inputs = inputs;
    // Regeneration often waits on the time since a hit.
    world.on('hit', ({ target, attacker, effect }) => {
      this.#sent.delete(target);
      if (attacker !== null && effect === null) this.#sent.delete(attacker);
    });
  }

  note(change: EntityChange): void {
    const sent = this.#sent.get(change.entity);
    if (sent === undefined) return;
    if (outdates(change, sent)) this.#sent.delete(change.entity);
    else if (change.abilities || change.casting !== undefined) sent.inDoubt = true;
  }

  /** Call it straight after the mirror, before the patch. One message holds both parts, since each costs a write. */
  flush(): void {
    for (const { client, entity } of this.#roster.bySession.values()) {
      if (!this.#inputs.isPredicting(client)) continue;
      const saved = this.#renewed(client, entity);
      const casts = this.#inputs.takeNews(client);
      if (saved ?? casts)
        client.send('scathe:replica', { saved, casts } satisfies PredictionMessages['scathe:replica']);
    }
  }

  #renewed(client: Client, entity: Entity): EntitySave | undefined {
    const world = this.#world;
    const sent = this.#sent.get(entity);
    const fresh = sent?.client === client && world.tick < sent.dueAt;
    if (fresh && !sent.inDoubt && !sent.acting) return undefined;
    const replica = world.exportEntity(entity, { replica: true });
    const { abilities, effects } = replica.entity;
    const timers = JSON.stringify([abilities, effects]);
    if (fresh && timers === sent.timers) {
      sent.inDoubt = false;
      return undefined;
    }
    const dueAt = world.tick + world.ticks(REFRESH_SECONDS);
    const [state, bounds] = [{ ...entity.state }, boundsOf(entity)];
    const acting =
      (abilities?.casts.some(({ phase }) => phase !== 'cast') ?? false) ||
      entity.effects.some(({ type }) => type.def.pulse?.do !== undefined);
    this.#sent.set(entity, { client, dueAt, state, bounds, timers, acting, inDoubt: false });
    return replica;
  }
}

function boundsOf(entity: Entity): Sent['bounds'] {
  const bounds = new Map<string, { min: number; max: number }>();
  for (const id of entity.world.rules.stats.keys()) bounds.set(id, { min: entity.min(id), max: entity.max(id) });
  return bounds;
}

function outdates(change: EntityChange, sent: Sent): boolean {
  const { effects, equipment, identity, traits, alive, inTurn, stats, state } = change;
  if (effects || equipment || identity || traits || alive !== undefined || inTurn !== undefined) return true;
  for (const id in stats) {
    const [now, before] = [stats[id], sent.bounds.get(id)];
    if (now?.min !== before?.min || now?.max !== before?.max) return true;
  }
  for (const name in state) {
    if (name !== 'position' && name !== 'facing' && (state as Loose)[name] !== sent.state[name]) return true;
  }
  return false;
}
