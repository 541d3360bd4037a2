import { describeUnknown, ScatheError } from '../../engine/index.ts';
import type { SimReport } from '../fights/types.ts';

/** The side of this name or with this member, or else the first. */
export function sideOf({ sides }: SimReport, named: string | undefined): string {
  const found = sides.find(({ side, members }) => named === undefined || side === named || members.includes(named));
  if (found !== undefined) return found.side;
  const names = new Set(sides.flatMap(({ side, members }) => [side, ...members]));
  throw new ScatheError(describeUnknown('side', named ?? '', names));
}
