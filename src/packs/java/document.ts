import type * as v from 'valibot';
import { type FieldPath, type Loose, nearest } from '../../engine/index.ts';
import type { PackFile } from '../files/find-packs.ts';
import { type JsonFile, parseJson, withoutComments } from '../files/json.ts';
import { type Locate, type Problem, ProblemError, quote, validate } from '../problems/index.ts';

export interface Document<Value> {
  readonly value: Value;
  /** As written, with the fields that the schema leaves out. */
  readonly raw: unknown;
  readonly locate: Locate;
}

export const isTable = (value: unknown): value is Record<string, Loose> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Parses a file against its schema. Warnings are added to `problems`, and errors are thrown. */
export function readDocument<Value>(
  { file }: PackFile,
  text: string,
  schema: v.GenericSchema<unknown, Value>,
  problems: Problem[],
): Document<Value> {
  const { value: raw, locate, warnings } = parseJson(file, text);
  for (const warning of warnings) problems.push(warning);
  if ('entries' in schema) warnOfSlips(raw, schema.entries as object, [], locate, problems);
  const result = validate(schema, raw, locate);
  if (result.ok) return { value: result.value, raw, locate };
  throw new ProblemError(result.problems.map(withRemedy));
}

/** Undefined for a broken file, which a check reports along with every other file that is not played. */
export function parseLeniently({ file }: PackFile, text: string): JsonFile | undefined {
  try {
    // Older versions of the game took comments.
    return parseJson(file, withoutComments(text));
  } catch (error) {
    if (error instanceof ProblemError) return undefined;
    throw error;
  }
}

export function withRemedy(problem: Problem): Problem {
  const [message = '', suggestion] = problem.message.split(/ (?=Did you mean |Choose from: |Write namespace)/);
  const remedy = suggestion ?? (problem.code === 'missing-field' ? 'Add it.' : 'Correct the value.');
  return { ...problem, message, remedy };
}

/** The game ignores fields that it does not know, and mod loaders add some, so only a near miss is reported. */
export function warnOfSlips(raw: unknown, shape: object, path: FieldPath, locate: Locate, problems: Problem[]): void {
  if (typeof raw !== 'object' || raw === null) return;
  const absent = Object.keys(shape).filter((field) => !Object.hasOwn(raw, field));
  for (const field of Object.keys(raw)) {
    const meant = Object.hasOwn(shape, field) ? undefined : nearest(field, absent);
    if (meant === undefined) continue;
    problems.push({
      severity: 'warning',
      code: 'unknown-field',
      ...locate([...path, field], 'key'),
      message: `unknown field ${quote(field)}, which the game ignores.`,
      remedy: `Did you mean ${quote(meant)}?`,
    });
  }
}
