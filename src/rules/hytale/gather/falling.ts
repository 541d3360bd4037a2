import { defineAction, type Entity, ScatheError } from '../../../engine/index.ts';
import type { Known } from '../vocabulary.ts';

/** The share of maximum health that a landing costs. */
function fallShare(speed: number, rolling: boolean, options: Known['options']): number {
  if (speed <= options.safeFallSpeed || (rolling && speed <= options.safeRollSpeed)) return 0;
  const share = ((0.58 * (speed - options.safeFallSpeed)) ** 2 + 10) / 100;
  return rolling && speed <= options.maxRollSpeed ? share * (1 - options.rollReduction) : share;
}

export const land = defineAction({
  description: 'Hit the ground, at a speed or after falling from a height',
  params: {
    speed: { initial: null, type: 'number', min: 0, description: 'Downwards, in blocks a second' },
    height: { initial: null, type: 'number', min: 0, description: 'In blocks, in place of the speed' },
    rolling: { initial: false, description: 'The landing is a roll' },
  },
  run(entity: Entity<Known>, { speed, height, rolling }, world) {
    if ((speed === null) === (height === null)) throw new ScatheError('"land" needs either a speed or a height');
    const { options } = world;
    const share = fallShare(speed ?? Math.sqrt(2 * options.gravity * (height ?? 0)), rolling, options);
    if (options.fallDamage && share > 0) world.damage(entity, { cause: 'Fall', amount: share * entity.max('Health') });
  },
});
