import type { Hit } from '../../engine/index.ts';
import type { Legacy } from './state.ts';

/**
 * Takes `stopped` parts in 25 off a hit. What does not divide is carried to the next reduction, in this hit or a later
 * one, so small hits still add up: five hits of 1 through 20 armor cost 0, 0, 0, 0 and 1.
 */
export function reduceWithSpill(hit: Hit<Legacy>, stopped: number): void {
  const parts = Math.floor(hit.amount) * Math.max(0, 25 - stopped) + hit.target.state.spill;
  hit.amount = Math.floor(parts / 25);
  hit.stage('spill', parts % 25);
}
