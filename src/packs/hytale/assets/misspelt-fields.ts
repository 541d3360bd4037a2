import { z } from 'zod';
import type { FieldPath } from '../../../engine/index.ts';
import { type Locate, type Problem, quote } from '../../problems/index.ts';
import { liveEntries } from '../schemas/building-blocks.ts';
import { isObject } from './document.ts';
import { slipFinder } from './slips.ts';

const finders = new WeakMap<z.ZodObject, (key: string) => string | undefined>();

/**
 * Fields one slip away from a field that the object lacks. Any other field is one that we do not model. Where
 * `open`, the top level has many such fields, so a likeness there may be chance and is only a warning.
 */
export function misspeltFields(schema: z.ZodType, value: unknown, locate: Locate, open: boolean): Problem[] {
  const problems: Problem[] = [];
  function walk(type: unknown, part: unknown, path: FieldPath): void {
    if (type instanceof z.ZodOptional) walk(type.unwrap(), part, path);
    else if (type instanceof z.ZodPipe) walk(type.out, part, path);
    else if (type instanceof z.ZodArray && Array.isArray(part)) {
      for (const [index, element] of part.entries()) walk(type.element, element, [...path, index]);
    } else if (type instanceof z.ZodMap && isObject(part)) {
      for (const [key, field] of liveEntries(part)) walk(type.valueType, field, [...path, key]);
    } else if (type instanceof z.ZodObject && isObject(part)) {
      for (const [key, field] of liveEntries(part)) {
        if (Object.hasOwn(type.shape, key)) walk(type.shape[key], field, [...path, key]);
        else checkKey(type, part, key, path);
      }
    }
  }
  function checkKey(type: z.ZodObject, object: object, key: string, path: FieldPath): void {
    const find = finders.get(type) ?? slipFinder(Object.keys(type.shape));
    finders.set(type, find);
    const meant = find(key);
    if (meant === undefined) return;
    const cosmetic = type.shape[meant] instanceof z.ZodOptional && type.shape[meant].unwrap() instanceof z.ZodUnknown;
    const doubtful = cosmetic || Object.hasOwn(object, meant) || (open && path.length === 0);
    problems.push({
      severity: doubtful ? 'warning' : 'error',
      code: 'unknown-field',
      ...locate([...path, key], 'key'),
      message: `unknown field ${quote(key)}, which has no effect.`,
      remedy: `Did you mean ${quote(meant)}?`,
    });
  }
  walk(schema, value, []);
  return problems;
}
