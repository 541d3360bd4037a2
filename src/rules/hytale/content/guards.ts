import type { Guard } from '../data.ts';

const FRONT = { angle: 0, distance: 90 };

/** What the game's swords and shields block. */
export const swordGuard: Guard = {
  angled: {
    ...FRONT,
    damage: { Physical: 0, Projectile: 0, Poison: 0 },
    knockback: { Physical: 0.25, Projectile: 0.25, Poison: 0.25 },
  },
  staminaCost: { type: 'Damage', value: 7 },
};

/** Only the share is the game's. The causes, the arc and the cost are ours, after the sword's. */
export const unarmedGuard: Guard = {
  angled: { ...FRONT, damage: { Physical: 0.8, Projectile: 0.8, Poison: 0.8 } },
  staminaCost: swordGuard.staminaCost,
};
