import { type Attack, type AttackPlan, defineAttackStep, type World } from '../../../engine/index.ts';
import type { Known } from '../vocabulary.ts';
import { scalingOf } from './overrides.ts';

const MULTIPLIERS = [1, 0.6, 0.4, 0.2, 0.1];
const EXTRA_MULTIPLIER = 0.05;

/** How many hits the same ability has already landed. Only the host knows where one ability ends. */
function hitIndexOf({ marks: { hitIndex } }: Attack<Known>): number {
  return typeof hitIndex === 'number' && hitIndex > 0 ? Math.floor(hitIndex) : 0;
}

export const sequence = defineAttackStep({
  name: 'sequence',
  plan(attack: AttackPlan<Known>) {
    const sequential = scalingOf(attack)?.sequential;
    if (sequential === undefined) return;
    const share = Math.max(1 - sequential.step * hitIndexOf(attack), sequential.minimum ?? 0);
    for (const part of attack.parts) part.amount *= share;
  },
});

export const statsOnHit = defineAttackStep({
  name: 'stats-on-hit',
  commit(attack: Attack<Known>, world: World<Known>) {
    const gains = attack.move.data?.statsOnHit;
    if (gains === undefined || !attack.attacker.alive) return;
    for (const { stat, amount, multipliers = MULTIPLIERS, extraMultiplier = EXTRA_MULTIPLIER } of gains) {
      world.addStat(attack.attacker, stat, amount * (multipliers[hitIndexOf(attack)] ?? extraMultiplier));
    }
  },
});
