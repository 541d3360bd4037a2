import { plainText } from '../../engine/index.ts';
import type { Rate, SideReport } from '../../sim/browser.ts';

export type Namer = (id: string) => string;

/** A team's name may be a plural, as in "heroes". */
export function winsText({ side, members }: Pick<SideReport, 'side' | 'members'>, nameOf: Namer = plainText): string {
  return members.includes(side) ? `${nameOf(side)} wins` : `Team ${plainText(side, 40)} wins`;
}

/** Only never is 0%, and only always is 100%. */
export function percent(fraction: number): string {
  if (fraction > 0 && fraction < 0.0005) return '<0.1%';
  if (fraction < 1 && fraction >= 0.9995) return '>99.9%';
  return `${(fraction * 100).toFixed(1)}%`;
}

/** Rounded outwards, so that it never claims more than is known. */
export function interval({ low, high }: Rate): string {
  return `${(Math.floor(low * 1000) / 10).toFixed(1)}–${(Math.ceil(high * 1000) / 10).toFixed(1)}%`;
}
