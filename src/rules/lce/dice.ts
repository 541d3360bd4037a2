/** A whole number from 0 up to but not including `sides`. */
export function roll(dice: { random(): number }, sides: number): number {
  return Math.floor(dice.random() * sides);
}
