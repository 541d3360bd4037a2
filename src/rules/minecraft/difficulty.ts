import { defineStep, type Hit, type Loose, type Step } from '../../engine/index.ts';
import { causingActor } from './source.ts';
import { isMob, isPlayer, type Minecraft } from './state.ts';

export const SCALINGS = ['never', 'always', 'when_caused_by_living_non_player'] as const;
export type Scaling = (typeof SCALINGS)[number];

function scales(hit: Hit<Minecraft>): boolean {
  const scaling: Scaling | undefined = hit.type.data.scaling;
  if (scaling === 'always' || scaling === 'never') return scaling === 'always';
  const attacker = causingActor(hit);
  return attacker === null ? hit.has('is_mob_attack') : isMob(attacker);
}

/** Scales a hit on a player, as the cause's `data.scaling` says. On Peaceful such a hit never lands. */
export function difficulty(scale: Record<'easy' | 'hard', (amount: number) => number>): Step<Loose, 'difficulty'> {
  return defineStep({
    name: 'difficulty',
    filter(hit: Hit<Minecraft>, world) {
      const level = world.options.difficulty;
      if (level === 'normal' || !isPlayer(hit.target) || !scales(hit)) return;
      hit.amount = level === 'peaceful' ? 0 : scale[level](hit.amount);
      if (hit.amount === 0) hit.cancel();
    },
  });
}
