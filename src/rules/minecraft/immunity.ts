import { defineStep, type Hit } from '../../engine/index.ts';
import { isCreative, type Minecraft } from './state.ts';

export const creative = defineStep({
  name: 'creative',
  filter(hit: Hit<Minecraft>) {
    if (isCreative(hit.target) && !hit.has('bypasses_invulnerability')) hit.cancel();
  },
});

/** The effect, or the tag `fire_immune`, stops fire outright. */
export const fireResistance = defineStep({
  name: 'fire-resistance',
  filter(hit) {
    if (!hit.has('is_fire')) return;
    if (hit.target.effectLevel('fire_resistance') > 0 || hit.target.hasTag('fire_immune')) hit.cancel();
  },
});
