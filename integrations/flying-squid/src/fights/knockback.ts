import type { Entity, Vector } from 'scathe';
import { type Knockback, velocityAfter } from 'scathe/lce';
import { Vec3 } from 'vec3';
import type { Bridge } from '../bridge.ts';
import { TICKS_A_SECOND } from '../host.ts';

/** The packet counts in 8000ths of a block a tick, in 16 bits. */
const UNITS = 8000;
const FASTEST = new Vec3(3.9, 3.9, 3.9);

export function applyKnockback({ world, hosts }: Bridge): void {
  // The server does not know a player's speed, so a push builds only on another of the same tick.
  const pushed = new WeakMap<Entity, { tick: number; velocity: Vector }>();
  world.on('knockback', (knockback: Knockback) => {
    const { target } = knockback;
    const host = hosts.get(target);
    if (host === undefined) return;
    const last = pushed.get(target);
    const current = last?.tick === world.tick ? last.velocity : host.velocity.scaled(1 / TICKS_A_SECOND);
    const { x, y, z } = velocityAfter(current, knockback);
    const velocity = new Vec3(x, y, z).min(FASTEST).max(FASTEST.scaled(-1));
    pushed.set(target, { tick: world.tick, velocity });
    if (host.type === 'mob') host.velocity = velocity.scaled(TICKS_A_SECOND);
    // The server's `sendVelocity` is 32 times too weak on 1.8.
    host._writeNearby('entity_velocity', { entityId: host.id, velocity: velocity.scaled(UNITS).rounded() });
  });
}
