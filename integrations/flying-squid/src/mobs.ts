import type { Entity } from 'scathe';
import { adopt, type Bridge, release } from './bridge.ts';
import { routeEffects } from './fights/effects.ts';
import { type HostEntity, moveByTicks, snakeCase } from './host.ts';
import { showPosture } from './protocol/metadata.ts';

export function adoptMobs(bridge: Bridge): void {
  const { serv, world } = bridge;
  const take = (host: HostEntity): void => {
    if (host.type !== 'mob') return;
    const name = serv.registry.mobs[host.entityType ?? -1]?.name;
    const entity = world.spawn({
      id: String(host.id),
      species: name === undefined ? undefined : snakeCase(name),
      state: { position: host.position },
    });
    moveByTicks(host);
    adopt(bridge, host, entity);
    routeEffects(bridge, host, entity);
  };
  Object.values(serv.entities).forEach(take);
  serv.on('newEntity', take);
}

/** The server has no event for a mob that it removes, so each tick looks. */
export function updateMob(bridge: Bridge, host: HostEntity, entity: Entity): void {
  if (bridge.serv.entities[host.id] !== host || !entity.present) {
    host.destroy();
    release(bridge, entity);
  } else if (entity.alive) {
    host.health = entity.health;
    bridge.world.setState(entity, { position: host.position, ...bridge.surroundings.around(host, host.position) });
    showPosture(bridge.serv, host, entity);
  }
}
