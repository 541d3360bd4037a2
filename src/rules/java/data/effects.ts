import type { EffectDef, Loose } from '../../../engine/index.ts';
import { potionEffect, potionEffects } from '../../minecraft/effects.ts';
import { edition } from '../edition.ts';

const shared = potionEffects(edition);
const adding = (stat: string, add: number): EffectDef<Loose> => ({ modifiers: [{ stat, add }] });
const beneficial = (id: string, def: EffectDef<Loose>): EffectDef<Loose> =>
  potionEffect(edition, id, { tags: ['beneficial'], ...def });

export const effects = {
  ...shared,
  strength: { ...shared.strength, ...adding('attack_damage', 3) },
  weakness: { ...shared.weakness, ...adding('attack_damage', -4) },
  jump_boost: { ...shared.jump_boost, ...adding('safe_fall_distance', 1) },
  slow_falling: beneficial('slow_falling', {}),
  health_boost: beneficial('health_boost', adding('health', 4)),
  absorption: beneficial('absorption', {
    ...adding('absorption', 4),
    onPulse: ({ target, level }, world) =>
      world.setStat(target, 'absorption', Math.max(target.value('absorption'), 4 * level)),
  }),
};
