import type { FieldPath } from '../../engine/index.ts';
import { parseJson } from '../../packs/files/json.ts';
import { type Locate, ProblemError, problemError } from '../../packs/problems/index.ts';
import { isJson, mostBytes, scenarioLimits } from '../limits.ts';
import { parseYaml } from './yaml.ts';

/** A scenario that has been read but not yet checked. */
export interface ScenarioSource {
  /** What problems call it. */
  readonly file: string;
  readonly text: string;
  readonly value: unknown;
  readonly locate: Locate;
  /** The letters of a value that YAML read as a number or a boolean. */
  asTyped?(path: FieldPath): string | undefined;
}

/** JSON if `file` ends in `.json`, and otherwise YAML. Throws a `ProblemError`. */
export function parseScenario(text: string, file: string = 'scenario.yaml'): ScenarioSource {
  if (text.length > mostBytes(file)) throw tooLarge(file);
  const { value, locate, asTyped } = isJson(file)
    ? parseStrictJson(file, text)
    : parseYaml(file, text.replace(/\r\n?/g, '\n'));
  if (value === null) throw problemError({ file, line: 1 }, 'syntax', 'is empty.', '"scathe init" writes a starter.');
  return { file, text, value, asTyped, locate: (path, part) => locate(asWritten(value, path), part) };
}

export function tooLarge(file: string): ProblemError {
  const message = `is larger than ${mostBytes(file) / 2 ** 20} MiB, which is the limit.`;
  return problemError({ file }, 'limit', message, 'Split it, or move its content into a pack.');
}

function parseStrictJson(file: string, text: string): Pick<ScenarioSource, 'value' | 'locate' | 'asTyped'> {
  const json = parseJson(file, text.replace(/^\uFEFF/, ''), scenarioLimits.jsonValues);
  if (json.warnings.length > 0) throw new ProblemError(json.warnings.map((one) => ({ ...one, severity: 'error' })));
  return json;
}

export function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The key of `container` that `step` means, whatever its letter case or namespace. */
export function keyAsWritten(container: unknown, step: string | number): string | number | undefined {
  if (typeof container !== 'object' || container === null) return undefined;
  if (Object.hasOwn(container, step)) return step;
  const bare = (key: string | number): string =>
    String(key)
      .toLowerCase()
      .replace(/^[^:]*:/, '');
  return Object.keys(container).find((key) => bare(key) === bare(step));
}

/** The engine's errors spell ids as the rules do, which may not be as the file does. */
function asWritten(root: unknown, path: FieldPath): FieldPath {
  let value = root;
  const written: (string | number)[] = [];
  for (const step of path) {
    if (typeof value !== 'object' && value !== undefined) break;
    const key = keyAsWritten(value, step);
    written.push(key ?? step);
    value = key === undefined ? undefined : (value as Record<string, unknown>)[key];
  }
  return written;
}
