import type { Actor, Source } from '../../engine/index.ts';

/**
 * The attacker as the game sees it. A tick of poison or wither has none there: the engine names whoever caused the
 * effect so that they get an assist, but such a hit does not scale, push, provoke Thorns or give the kill.
 */
export function causingActor({ attacker, effect }: Pick<Source, 'attacker' | 'effect'>): Actor | null {
  return effect === null || effect === 'instant_damage' || effect === 'instant_health' ? attacker : null;
}
