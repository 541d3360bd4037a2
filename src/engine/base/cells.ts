/** The three numbers that each stat of an entity has. */
export const VALUE = 0;
export const MIN = 1;
export const MAX = 2;
export type Cell = typeof VALUE | typeof MIN | typeof MAX;
