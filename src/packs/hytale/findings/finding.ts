import type { Place, Problem } from '../../problems/index.ts';

export function warning(place: Place, code: string, message: string, remedy: string): Problem {
  return { severity: 'warning', code, ...place, message, remedy };
}

export function note(place: Place, code: string, message: string, remedy: string): Problem {
  return { severity: 'note', code, ...place, message, remedy };
}

/** Without the noise of binary fractions: 0.07 * 100 is 7. */
export function tidy(value: number): number {
  return Number(value.toPrecision(10));
}
