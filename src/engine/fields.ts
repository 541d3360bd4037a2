import { checkNumber, checkObject, checkText, checkWhole, copyJson, entriesOf, invalid } from './checks.ts';
import { type FieldPath, ScatheError, unknown } from './errors.ts';
import type { Vector } from './geometry.ts';
import type { IdKind, Loose } from './vocabulary.ts';

/** A `tick` is a moment on `world.tick`, and moves with an entity to another world's clock. */
export type FieldType = 'boolean' | 'number' | 'integer' | 'tick' | 'string' | 'vector' | 'json' | IdKind;

/** One named value: of an entity's state, of the options, or a parameter of an action or a condition. */
export interface Field {
  /** A parameter without one is required. A field that starts as null may be null. */
  initial?: unknown;
  /** Defaults to the type of `initial`. */
  type?: FieldType;
  oneOf?: readonly string[];
  min?: number;
  max?: number;
  description?: string;
  /** State only: survives a respawn. */
  keep?: boolean;
  /** State only: the rules' own memory, which the host neither sets nor hears about. */
  internal?: boolean;
}

export type Fields = Readonly<Record<string, Field>>;

type Widened<Value> = Value extends boolean
  ? boolean
  : Value extends number
    ? number
    : Value extends string
      ? string
      : Value;
type Typed<F> = F extends { oneOf: readonly (infer Choice)[] }
  ? Choice
  : F extends { type: 'vector' }
    ? Vector
    : F extends { type: 'number' | 'integer' | 'tick' }
      ? number
      : F extends { type: 'string' | IdKind }
        ? string
        : F extends { type: 'boolean' }
          ? boolean
          : F extends { initial: infer Value }
            ? Widened<Value>
            : Loose;

export type FieldValues<Of> = {
  -readonly [Name in keyof Of]: Typed<Of[Name]> | (Of[Name] extends { initial: null } ? null : never);
};

/** What a caller passes: fields with an `initial` may be left out. */
export type FieldInput<Of> = Partial<FieldValues<Of>> &
  Pick<FieldValues<Of>, { [Name in keyof Of]: Of[Name] extends { initial: unknown } ? never : Name }[keyof Of]>;

/** Throws unless the rules have this id. */
export type IdCheck = (kind: IdKind, id: unknown, path: FieldPath) => { readonly id: string };

export function fieldType(field: Field): FieldType {
  if (field.type !== undefined) return field.type;
  const type = field.oneOf === undefined ? typeof field.initial : 'string';
  return type === 'boolean' || type === 'number' || type === 'string' ? type : 'json';
}

export function readField(field: Field, value: unknown, path: FieldPath, lookUp: IdCheck): unknown {
  if (value === null && field.initial === null) return null;
  const type = fieldType(field);
  switch (type) {
    case 'boolean':
      if (typeof value !== 'boolean') throw invalid(path, 'true or false', value);
      return value;
    case 'number':
    case 'tick':
      return checkNumber(value, path, field.min, field.max);
    case 'integer':
      return checkNumber(checkWhole(value, path, -Infinity), path, field.min, field.max);
    case 'string':
      if (field.oneOf?.includes(value as string) === false)
        throw unknown(String(path.at(-1)), value, field.oneOf, path);
      return checkText(value, path);
    case 'vector':
      return readVector(value, path);
    case 'json':
      return copyJson(value, path);
    default:
      return lookUp(type, value, path).id;
  }
}

/** A part left out is 0. */
export function readVector(value: unknown, path: FieldPath): Vector {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) throw invalid(path, '{ x, y, z }', value);
  const { x = 0, y = 0, z = 0 } = value as Partial<Vector>;
  return { x: checkNumber(x, [...path, 'x']), y: checkNumber(y, [...path, 'y']), z: checkNumber(z, [...path, 'z']) };
}

/** The given values, checked. `noun` names a field in errors. */
export function readGiven(
  fields: Fields,
  given: object,
  noun: string,
  path: FieldPath,
  lookUp: IdCheck,
): Record<string, unknown> {
  checkObject(given, path.length === 0 ? [noun] : path);
  const values: Record<string, unknown> = {};
  for (const [name, value] of entriesOf(given as Record<string, unknown>)) {
    if (!Object.hasOwn(fields, name)) {
      const offered = Object.keys(fields).filter((other) => !fields[other]!.internal);
      throw unknown(noun, name, offered, [...path, name]);
    }
    values[name] = readField(fields[name]!, value, [...path, name], lookUp);
  }
  return values;
}

/** A value for every field: the given one, or else its initial one. */
export function readAll(
  fields: Fields,
  given: object,
  noun: string,
  path: FieldPath,
  lookUp: IdCheck,
): Record<string, unknown> {
  const values = readGiven(fields, given, noun, path, lookUp);
  const all = Object.entries(fields).map(([name, field]) => {
    if (Object.hasOwn(values, name)) return [name, values[name]];
    if (field.initial === undefined) throw new ScatheError(`the ${noun} "${name}" needs a value`, path);
    return [name, readField(field, field.initial, [...path, name], lookUp)];
  });
  return Object.fromEntries(all);
}
