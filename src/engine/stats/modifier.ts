import { checkNumber, invalid } from '../checks.ts';
import { type FieldPath, ScatheError } from '../errors.ts';
import type { IdCheck } from '../fields.ts';
import type { Vocabulary } from '../vocabulary.ts';

/** Moves a bound to (base + every `add`) × (1 + every `percent` / 100) × each `multiply`. */
export interface Modifier {
  /** Defaults to `max`. */
  bound?: 'min' | 'max';
  add?: number;
  /** Summed with the others: two of 10 make +20%. */
  percent?: number;
  /** Compounds with the others: two of 1.1 make +21%. */
  multiply?: number;
}

/** A modifier that an effect or an item supplies. */
export interface StatModifier<V extends Vocabulary = Vocabulary> extends Modifier {
  stat: V['stat'];
}

export interface KeyedModifier {
  readonly stat: string;
  readonly key: string;
  readonly modifier: Readonly<Modifier>;
}

export function checkBound(bound: unknown, path: FieldPath): 'min' | 'max' {
  if (bound !== 'min' && bound !== 'max') throw invalid(path, 'min or max', bound);
  return bound;
}

export function readModifier(given: Modifier, path: FieldPath): Modifier {
  const modifier: Modifier = { bound: checkBound(given.bound ?? 'max', [...path, 'bound']) };
  for (const part of ['add', 'percent', 'multiply'] as const) {
    if (given[part] !== undefined) modifier[part] = checkNumber(given[part], [...path, part]);
  }
  if (Object.keys(modifier).length === 1) throw new ScatheError('a modifier needs add, percent or multiply', path);
  return modifier;
}

export function checkModifiers(modifiers: readonly StatModifier[] | undefined, path: FieldPath, lookUp: IdCheck): void {
  for (const [index, modifier] of (modifiers ?? []).entries()) {
    lookUp('stat', modifier.stat, [...path, index, 'stat']);
    readModifier(modifier, [...path, index]);
  }
}
