import type { Hit } from '../../engine/index.ts';
import { roundDown } from '../../engine/index.ts';
import type { Legacy } from './state.ts';

/**
 * Takes `stopped` parts in 25 off a hit. What does not divide is carried to the next reduction, in this hit or a later
 * one, so small hits still add up: five hits of 1 through 20 armor cost 0, 0, 0, 0 and 1.
 */
export function reduceWithSpill(hit: Hit<Legacy>, stopped: number): void {
  const { spill } = hit.target.state;
  const parts = roundDown(hit.amount) * Math.max(0, 25 - stopped) + spill;
  hit.amount = Math.floor(parts / 25);
  if (parts % 25 !== spill) hit.stage('spill', parts % 25);
}
