import type { Client, Deferred } from '@colyseus/core';
import { type Entity, type EntitySave, plainText, ScatheError } from 'scathe';
import type { Setup } from '../options.ts';
import type { Identity } from './identity.ts';
import type { Lease } from './lease.ts';

interface PlayerSave {
  entity: EntitySave;
  /** Seconds left by intent, so that leaving or moving resets no cooldown. */
  cooldowns: [string, number][];
}

/** An entity that belongs to somebody, for as long as this room owns it. */
export class Player {
  readonly identity: Identity;
  readonly entity: Entity;
  readonly lease: Lease;
  /** When each intent is next due, on the world's clock. */
  readonly dueAt = new Map<string, number>();
  /** Null once the player has left. It stays set while a dropped connection may come back. */
  client: Client | null = null;
  reconnection: Deferred<Client> | null = null;
  joinOptions: Record<string, unknown> = {};
  /** On the world's clock. */
  leftAt = 0;
  /** On `performance.now()`. */
  checkpointAt = 0;
  moving = false;

  constructor(identity: Identity, entity: Entity, lease: Lease) {
    this.identity = identity;
    this.entity = entity;
    this.lease = lease;
  }

  cooldown(intent: string): number {
    return Math.max(0, (this.dueAt.get(intent) ?? 0) - this.entity.world.time);
  }

  save(): string {
    const cooldowns = Array.from(this.dueAt.keys(), (intent): [string, number] => [intent, this.cooldown(intent)]);
    return JSON.stringify({ entity: this.entity.world.exportEntity(this.entity), cooldowns } satisfies PlayerSave);
  }
}

export function restorePlayer(setup: Setup, identity: Identity, lease: Lease, save: string): Player {
  const { world, onMissing } = setup;
  const saved: PlayerSave = JSON.parse(save);
  const { entity, missing } = world.importEntity(saved.entity);
  if (missing.length > 0) {
    if (onMissing === undefined) {
      const names = [...new Set(missing.map(({ kind, id }) => `${kind} "${plainText(id)}"`))].join(', ');
      throw new ScatheError(`this room's rules lack the player's ${names}. Add them, or pass onMissing to drop them.`);
    }
    onMissing(missing);
  }
  const player = new Player(identity, entity, lease);
  for (const [intent, seconds] of saved.cooldowns) player.dueAt.set(intent, world.time + seconds);
  return player;
}

/** Hit or hitting within these seconds, or under an effect that will still do damage before it ends. */
export function inFight(entity: Entity, seconds: number): boolean {
  if (!entity.alive) return false;
  if (Math.min(entity.secondsSinceHurt, entity.secondsSinceCombat) < seconds) return true;
  return entity.effects.some(({ type, secondsLeft }) => type.def.pulse?.damage !== undefined && secondsLeft < Infinity);
}
