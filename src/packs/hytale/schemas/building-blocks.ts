import { z } from 'zod';
import { limits } from '../../../engine/index.ts';
import { isObject } from '../assets/document.ts';

/** `null` erases a field, and `$Comment` and its like are notes. */
export function liveEntries(value: object): [string, unknown][] {
  return Object.entries(value).filter(([key, field]) => field !== null && !key.startsWith('$'));
}

/** An object that may hold more than we model. `cosmetic` names fields that exist and change no number. */
export function fields<Shape extends z.ZodRawShape>(
  shape: Shape,
  cosmetic = '',
): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const ignored = Object.fromEntries(
    cosmetic
      .split(' ')
      .filter(Boolean)
      .map((name) => [name, z.unknown().optional()]),
  );
  const withoutNulls = (value: unknown): unknown => (isObject(value) ? Object.fromEntries(liveEntries(value)) : value);
  return z.preprocess(withoutNulls, z.looseObject({ ...ignored, ...shape })) as z.ZodType as z.ZodType<
    z.output<z.ZodObject<Shape>>
  >;
}

/** An object keyed by ids. A `Map`, so that `__proto__` is an id like any other. */
export function byId<T>(values: z.ZodType<T>): z.ZodType<Map<string, T> | undefined> {
  const toMap = (value: unknown): unknown => (isObject(value) ? new Map(liveEntries(value)) : value);
  return z.preprocess(toMap, z.map(z.string(), values)).optional();
}

/** One of some words, in any letter case. `spellings` maps other versions' words to ours. */
export function word<const Word extends string>(
  words: readonly [Word, ...Word[]],
  spellings: Record<string, NoInfer<Word>> = {},
): z.ZodType<Word> {
  const all = [...words.map((each) => [each, each] as const), ...Object.entries(spellings)];
  const known = new Map(all.map(([written, meant]) => [written.toLowerCase(), meant]));
  return z.preprocess((value) => (typeof value === 'string' && known.get(value.toLowerCase())) || value, z.enum(words));
}

export const id = z.string().min(1);
export const flag = z.boolean().optional();
export const text = z.string().optional();
export const number = z.number().min(-limits.stat).max(limits.stat);
export const amount = z.number().min(0).max(limits.stat);
export const seconds = z.number().min(0).max(limits.seconds);
