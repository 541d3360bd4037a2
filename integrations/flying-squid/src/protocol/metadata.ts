import type { Entity } from 'scathe';
import { type HostEntity, type Packet, type Player, type Server, since } from '../host.ts';

const ON_FIRE = 1;
const CROUCHING = 2;
const shownPosture = new WeakMap<HostEntity, number>();

const hasNamedTypes = (serv: Server): boolean => since(serv, '1.19.3');

/** What a dropped item looks like. */
export function itemMetadata(serv: Server, value: object): Packet {
  if (!since(serv, '1.9')) return { key: 10, type: 5, value };
  const type = hasNamedTypes(serv) ? 'item_stack' : since(serv, '1.13') ? 6 : 5;
  return { key: serv.supportFeature('metadataIxOfItem'), type, value };
}

/** Flames and crouching share one byte, which is sent when it changes. */
export function showPosture(serv: Server, host: HostEntity, entity: Entity): void {
  const value = (entity.state.onFire ? ON_FIRE : 0) | ((host as Player).crouching ? CROUCHING : 0);
  if (value === (shownPosture.get(host) ?? 0)) return;
  shownPosture.set(host, value);
  const metadata = [{ key: 0, type: hasNamedTypes(serv) ? 'byte' : 0, value }];
  host._writeNearby('entity_metadata', { entityId: host.id, metadata });
}
