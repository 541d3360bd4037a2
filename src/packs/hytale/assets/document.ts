import type { FieldPath } from '../../../engine/index.ts';
import type { Locate } from '../../problems/index.ts';

export type JsonObject = Readonly<Record<string, unknown>>;

/** A JSON object that knows where each of its fields was written, even when several files made it. */
export interface Document {
  readonly value: JsonObject;
  readonly locate: Locate;
}

/** A child's `BaseDamage` says all that the hit deals, and what follows an interaction is an asset of its own. */
const REPLACED_WHOLE = new Set(['BaseDamage', 'Next', 'Failed', 'DefaultValue']);

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(value: unknown, path: FieldPath): unknown {
  let found = value;
  for (const key of path) {
    if (typeof found !== 'object' || found === null || !Object.hasOwn(found, key)) return undefined;
    found = (found as JsonObject)[key];
  }
  return found;
}

/** Locates paths that start at `prefix`. */
export function within(locate: Locate, ...prefix: FieldPath): Locate {
  return (path, part) => locate([...prefix, ...path], part);
}

/** `child` over `parent`: objects merge key by key; lists, plain values and `null` replace. */
export function inherit(parent: Document, child: Document): Document {
  return {
    value: merge(parent.value, child.value),
    locate(path, part) {
      const inherited = valueAt(child.value, path) === undefined && valueAt(parent.value, path) !== undefined;
      return (inherited ? parent : child).locate(path, part);
    },
  };
}

function merge(parent: JsonObject, child: JsonObject): JsonObject {
  const merged = new Map(Object.entries(parent));
  for (const [key, value] of Object.entries(child)) {
    const old = merged.get(key);
    const merges = isObject(old) && isObject(value) && !REPLACED_WHOLE.has(key) && !old.Parent && !value.Parent;
    merged.set(key, merges ? merge(old, value) : value);
  }
  return Object.fromEntries(merged);
}
