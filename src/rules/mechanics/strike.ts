import type { HitResult } from '../../engine/index.ts';

/** A blow that someone else aimed: no hazard, self-harm, pulse of an effect or reflection. */
export function isStrike({ attacker, target, effect, marks }: HitResult): boolean {
  return attacker !== null && attacker.id !== target.id && effect === null && !marks.reflected;
}
