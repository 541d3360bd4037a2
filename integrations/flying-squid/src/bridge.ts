import type { Entity, World } from 'scathe';
import type { HostEntity, Server } from './host.ts';
import type { ItemCodec } from './items/codec.ts';
import type { Drops } from './items/drops.ts';
import type { Session } from './players/session.ts';
import type { Surroundings } from './surroundings.ts';

/** What joins one server to its world. An entity's id is its id on the server, as text. */
export interface Bridge {
  readonly serv: Server;
  readonly world: World;
  readonly reach: number;
  readonly codec: ItemCodec;
  readonly drops: Drops;
  readonly surroundings: Surroundings;
  /** Every player and mob. */
  readonly hosts: Map<Entity, HostEntity>;
  /** The players among them. */
  readonly sessions: Map<Entity, Session>;
}

export function entityOf({ world }: Bridge, host: Pick<HostEntity, 'id'>): Entity | undefined {
  return world.get(String(host.id));
}

/** Makes the server's own calls, which other plugins use, go through the rules. */
export function adopt(bridge: Bridge, host: HostEntity, entity: Entity): void {
  const { world } = bridge;
  bridge.hosts.set(entity, host);
  host.takeDamage = ({ damage = 1 } = {}) => void world.damage(entity, { amount: damage });
  host.updateHealth = (health) => {
    if (!entity.present) return;
    world.setStat(entity, 'health', health);
    host.health = entity.health;
  };
}

export function release({ world, hosts, sessions }: Bridge, entity: Entity): void {
  hosts.delete(entity);
  sessions.delete(entity);
  world.despawn(entity);
}
