import { defineStep } from '../../engine/index.ts';

/** Nothing reaches an invulnerable entity but a cause tagged `bypasses_invulnerability`. */
export const invulnerable = defineStep({
  name: 'invulnerable',
  filter(hit) {
    if (hit.target.invulnerable && !hit.has('bypasses_invulnerability')) hit.cancel();
  },
});

/** Cancels every hit however large, unlike a window that lets a larger hit through. */
export const spawnProtection = defineStep({
  name: 'spawn-protection',
  filter(hit) {
    if (hit.target.protected && !hit.has('bypasses_invulnerability')) hit.cancel();
  },
});
