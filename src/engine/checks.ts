import { type FieldPath, ScatheError, show, unknown } from './errors.ts';
import { limits } from './limits.ts';
import { plainText } from './messages/plain-text.ts';
import type { Json, Loose } from './vocabulary.ts';

/** `amount must be 0 or more, not -3` */
export function invalid(path: FieldPath, expected: string, value: unknown): ScatheError {
  return new ScatheError(`${plainText(path.join('.'), 300)} must be ${expected}, not ${show(value)}`, path);
}

export function checkNumber(
  value: unknown,
  path: FieldPath,
  min: number = -limits.stat,
  max: number = limits.stat,
): number {
  if (typeof value !== 'number' || Number.isNaN(value)) throw invalid(path, 'a number', value);
  if (value < min) throw invalid(path, `${min} or more`, value);
  if (value > max) throw invalid(path, `${max} or less`, value);
  // JSON has no negative zero, so a save would change it.
  return value + 0;
}

export function checkWhole(value: unknown, path: FieldPath, min: number, max: number = limits.stat): number {
  if (!Number.isInteger(value)) throw invalid(path, 'a whole number', value);
  return checkNumber(value, path, min, max);
}

/** The amount of a hit or a heal. Anything large, infinity too, means the cap. */
export function checkAmount(value: unknown): number {
  if (typeof value === 'number' && value > 0) return value < limits.amount ? value : limits.amount;
  return checkNumber(value, ['amount'], 0);
}

export function checkDuration(value: unknown, path: FieldPath): number {
  return value === Infinity ? value : checkNumber(value, path, 0, limits.seconds);
}

export function checkText(value: unknown, path: FieldPath): string {
  if (typeof value !== 'string') throw invalid(path, 'text', value);
  return value;
}

export function optionalText(value: unknown, name: string): string | null {
  return value === undefined || value === null ? null : checkText(value, [name]);
}

export function checkTags(value: unknown, path: FieldPath): string[] {
  if (!Array.isArray(value)) throw invalid(path, 'a list of words', value);
  return [...new Set(value.map((tag, index) => checkText(tag, [...path, index])))];
}

export function checkObject(value: unknown, path: FieldPath): void {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) throw invalid(path, 'an object', value);
}

export function checkList<Entry>(value: readonly Entry[], path: FieldPath): readonly Entry[] {
  if (!Array.isArray(value)) throw invalid(path, 'a list', value);
  return value;
}

function isLiteral(value: unknown): value is object {
  return typeof value === 'object' && value !== null && [Object.prototype, null].includes(Object.getPrototypeOf(value));
}

/** Refuses a misspelt key. An instance, such as a hit given as the source of a kill, may have more. */
export function checkKeys<Given>(given: Given, known: readonly string[], noun: string, path: FieldPath = []): Given {
  checkObject(given, path.length === 0 ? [`the ${noun}s`] : path);
  for (const key in given) {
    if (!holds(known, key) && given[key] !== undefined && isLiteral(given)) {
      throw unknown(noun, key, known, [...path, key]);
    }
  }
  return given;
}

/** A deep copy of literals and lists. Functions and instances are shared. */
export function snapshot<Value>(value: Value, copies: Map<unknown, Loose> = new Map()): Value {
  if (!Array.isArray(value) && !isLiteral(value)) return value;
  if (copies.has(value)) return copies.get(value);
  const copy: Loose = Array.isArray(value) ? [...value] : { ...value };
  copies.set(value, copy);
  for (const key of Object.keys(copy)) copy[key] = snapshot(copy[key], copies);
  return copy;
}

/** For JSON that many entities share, so that a stray write cannot change them all. */
export function deepFreeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) for (const part of Object.values(value)) deepFreeze(part);
  return Object.freeze(value);
}

/** A deep copy, refused if a save could not hold it as it is. */
export function copyJson(value: unknown, path: FieldPath, depth: number = 0): Json {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
  if (typeof value === 'number' && Number.isFinite(value)) return value + 0;
  if (depth >= limits.dataDepth) {
    throw new ScatheError(`${path[0]} is circular or nested more than ${limits.dataDepth} deep`, path.slice(0, 1));
  }
  if (Array.isArray(value)) return value.map((entry, index) => copyJson(entry, [...path, index], depth + 1));
  if (Object.prototype.toString.call(value) !== '[object Object]') throw invalid(path, 'plain JSON', value);
  const present = Object.entries(value as object).filter(([, entry]) => entry !== undefined);
  return Object.fromEntries(present.map(([key, entry]) => [key, copyJson(entry, [...path, key], depth + 1)]));
}

/** The entries of a table that may be missing or have holes. */
export function entriesOf<Value>(table: { readonly [key: string]: Value | undefined } | undefined): [string, Value][] {
  return Object.entries(table ?? {}).filter((entry): entry is [string, Value] => entry[1] !== undefined);
}

/** `includes` is a call that the compiler cannot inline; this is not. */
export function holds(words: readonly string[], word: string): boolean {
  for (let index = 0; index < words.length; index++) if (words[index] === word) return true;
  return false;
}

export const NONE: readonly never[] = Object.freeze([]);
export const NOTHING: Readonly<Record<string, never>> = Object.freeze({});
