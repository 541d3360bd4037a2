import type { Entity } from 'scathe';
import { type Bridge, entityOf } from '../bridge.ts';
import { gameModeOf, type HostEntity, type Player, since } from '../host.ts';
import type { Session } from '../players/session.ts';
import { EYE_LEVEL, sizeOf } from '../surroundings.ts';

const CREATIVE_BONUS = 2;

/** From the attacker's eyes to the nearest point of the target's box. */
function inReach({ serv, reach }: Bridge, player: Player, target: HostEntity): boolean {
  const { width, height } = sizeOf(serv, target);
  const eyes = player.position.offset(0, sizeOf(serv, player).height * EYE_LEVEL, 0);
  const { x, y, z } = eyes.minus(target.position.offset(0, height / 2, 0)).abs();
  const gap = Math.hypot(Math.max(0, x - width / 2), Math.max(0, y - height / 2), Math.max(0, z - width / 2));
  return player.world === target.world && gap <= reach + (gameModeOf(player) === 'creative' ? CREATIVE_BONUS : 0);
}

/** It goes through the server's `attack` behavior, so another plugin can still cancel it. */
export function attack(session: Session, targetId: number): void {
  const { bridge, player, entity } = session;
  const target = entityOf(bridge, { id: targetId });
  const attackedEntity = target && bridge.hosts.get(target);
  if (!target?.alive || target === entity || !attackedEntity || !inReach(bridge, player, attackedEntity)) return;
  session.hands.stop();
  player.behavior('attack', { attackedEntity }, () => {
    if (session.playing) bridge.world.attack(entity, target);
  });
}

/** Empties the attack charge. A 1.8 client swings before it attacks, so its swings cannot be told from misses. */
export function swingAtNothing({ serv, world }: Bridge, entity: Entity): void {
  if (entity.present && since(serv, '1.9') && world.rules.actions.has('swing')) world.act(entity, 'swing');
}
