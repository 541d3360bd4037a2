import { defineStep } from '../../engine/index.ts';
import { type Amount, readerOf } from './amount.ts';
import type { Needs, ReadyStep } from './ready-step.ts';
import { isStrike } from './strike.ts';

export interface LifestealOptions<Stat extends string = string> {
  /** Of the health that the target lost, read from the attacker. */
  fraction: Amount<Stat>;
}

/** A strike heals its attacker, through the heal steps. Overkill and what a shield absorbs give nothing. */
export function lifesteal<Stat extends string = never>({
  fraction,
}: LifestealOptions<Stat>): ReadyStep<'lifesteal', NoInfer<Needs<Stat>>> {
  const fractionOf = readerOf('lifesteal: fraction', fraction);
  return defineStep({
    name: 'lifesteal',
    react(hit, world) {
      const thief = hit.attackerEntity;
      if (thief === null || !isStrike(hit)) return;
      const amount = hit.dealt * fractionOf(thief);
      if (amount > 0) world.heal(thief, { amount, source: thief, reason: 'lifesteal' });
    },
  });
}
