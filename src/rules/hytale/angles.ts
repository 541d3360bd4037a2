import { bearing, type Entity, type Marks, type Vector } from '../../engine/index.ts';
import type { Arc } from './data.ts';
import type { Known } from './vocabulary.ts';

/** Where a blow comes from as the target sees it. A host without positions can say so with the mark `angle`. */
export function angleOf(target: Entity<Known>, from: Vector | null, marks: Marks): number | null {
  return typeof marks.angle === 'number' ? marks.angle : bearing(target.state.position, target.state.facing, from);
}

export function isWithin(arc: Arc, angle: number): boolean {
  const apart = Math.abs(angle - arc.angle) % 360;
  return Math.min(apart, 360 - apart) <= arc.distance;
}
