import type * as v from 'valibot';
import type { FieldPath } from '../../engine/index.ts';
import { forFiles, isChoice } from './for-files.ts';
import { formatField, type Place, type Problem } from './problem.ts';
import { describeIssue } from './wording.ts';

/** Finds a field in its file; a field that is not there gives the nearest one around it. */
export type Locate = (path: FieldPath, part?: 'key' | 'value') => Place;

export type Validated<T> = { ok: true; value: T } | { ok: false; problems: Problem[] };

const MOST_FAULTS = 5000;

/** Parses `value`, and words what is wrong for the person who wrote the file. A schema's own messages are kept. */
export function validate<T>(schema: v.GenericSchema<unknown, T>, value: unknown, locate: Locate): Validated<T> {
  let faults = 0;
  const config = {
    message: describeIssue,
    // valibot asks this after each fault. A million of them would fill the heap.
    get abortEarly(): boolean {
      return ++faults > MOST_FAULTS;
    },
  };
  const result = forFiles(schema)['~run']({ value }, config);
  if (!result.issues) return { ok: true, value: result.value as T };
  return { ok: false, problems: result.issues.map((issue) => toProblem(issue, locate)) };
}

function toProblem(issue: v.BaseIssue<unknown>, locate: Locate): Problem {
  const path = (issue.path ?? []).map(({ key }) => key) as FieldPath;
  const code = codeOf(issue);
  const atKey = code === 'unknown-field' || (code !== 'missing-field' && issue.path?.at(-1)?.origin === 'key');
  const place = locate(path, atKey ? 'key' : undefined);
  return { severity: 'error', code, field: formatField(path) || undefined, ...place, message: issue.message };
}

function codeOf({ kind, type, input }: v.BaseIssue<unknown>): string {
  if (kind !== 'schema') return 'bad-value';
  if (type === 'never') return 'unknown-field';
  if (input === undefined) return 'missing-field';
  return isChoice(type) ? 'bad-value' : 'wrong-type';
}
