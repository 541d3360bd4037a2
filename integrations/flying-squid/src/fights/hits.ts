import type { HitResult } from 'scathe';
import type { Bridge } from '../bridge.ts';
import { canSend, type HostEntity, type Server } from '../host.ts';

const STATUS = { hurt: 2, shieldBlock: 29, totem: 35 } as const;
const CRITICAL_ANIMATION = 4;

/** It only picks the sound, so any type serves for a cause that the client does not know. */
function damageTypeOf(serv: Server, cause: string): number {
  const types: { key: string }[] = serv.registry.loginPacket.dimensionCodec['minecraft:damage_type']?.entries ?? [];
  const index = types.findIndex(({ key }) => key === `minecraft:${cause}`);
  return Math.max(0, index);
}

function animate({ serv, hosts }: Bridge, host: HostEntity, { marks, cause, attackerEntity }: HitResult): void {
  const entityId = host.id;
  const status = (entityStatus: number): void => host._writeNearby('entity_status', { entityId, entityStatus });
  if (marks.crit) host._writeNearby('animation', { entityId, animation: CRITICAL_ANIMATION });
  if (marks.rescued) status(STATUS.totem);
  if (marks.inWindow) return;
  if (marks.blocked) status(STATUS.shieldBlock);
  else if (!canSend(serv, 'damage_event')) status(STATUS.hurt);
  else {
    // An id plus 1, or 0 for nobody.
    const source = ((attackerEntity && hosts.get(attackerEntity))?.id ?? -1) + 1;
    const sourceTypeId = damageTypeOf(serv, cause);
    host._writeNearby('damage_event', { entityId, sourceTypeId, sourceCauseId: source, sourceDirectId: source });
  }
}

export function showHits(bridge: Bridge): void {
  const { world, hosts, sessions } = bridge;
  world.on('hit', (hit) => {
    const { target, attackerEntity } = hit;
    const host = hosts.get(target);
    if (host === undefined) return;
    host.health = target.health;
    animate(bridge, host, hit);
    if (attackerEntity !== null) sessions.get(attackerEntity)?.gear.write();
    if (target.alive) sessions.get(target)?.show();
    else sessions.get(target)?.gear.settle();
  });
}
