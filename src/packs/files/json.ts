import { createScanner, printParseErrorCode, visit } from 'jsonc-parser';
import type { FieldPath } from '../../engine/index.ts';
import { packLimits } from '../limits.ts';
import { formatField, type Place, type Problem, problemError, quote } from '../problems/problem.ts';
import type { Locate } from '../problems/validate.ts';
import { Spots } from './json-spots.ts';

export interface JsonFile {
  readonly file: string;
  readonly value: unknown;
  readonly locate: Locate;
  /** Keys written twice in one object. The later one counts. */
  readonly warnings: readonly Problem[];
}

// biome-ignore format: one row a line
const SYNTAX: Record<string, [message: string, remedy: string]> = {
  CommaExpected: ['a comma is missing before this.', 'Add it.'],
  ColonExpected: ['a colon is missing after the field name.', 'Add it.'],
  CloseBraceExpected: ['an object is never closed.', 'Add the missing "}".'],
  CloseBracketExpected: ['a list is never closed.', 'Add the missing "]".'],
  EndOfFileExpected: ['there is more text after the end of the JSON.', 'Remove it, or look for a "}" too many.'],
  InvalidCommentToken: ['JSON has no comments.', 'Remove it, or make it a "$Comment" field.'],
  PropertyNameExpected: ['a field name is missing.', 'Write one, in double quotes.'],
  UnexpectedEndOfString: ['this text is never closed.', 'Add the closing double quote on the same line.'],
  InvalidEscapeCharacter: ['this text has a backslash that starts no escape.', 'Write a backslash as \\\\.'],
  InvalidCharacter: ['this text holds a tab or another control character.', 'Write a tab as \\t.'],
  ValueExpected: ['a value is missing.', 'Write one.'],
};

/** Parses strict JSON, as the games do. Throws a `ProblemError` at the first fault. */
export function parseJson(file: string, text: string, mostValues: number = packLimits.fileValues): JsonFile {
  if (countValues(text) > mostValues) throw tooManyValues(file, mostValues);
  if (text.trim() === '')
    throw problemError({ file, line: 1, column: 1 }, 'syntax', 'is empty.', 'Write {} in it, or delete it.');
  if (text.trimStart().startsWith('```')) {
    throw problemError(
      { file, line: 1, column: 1 },
      'syntax',
      'is inside a Markdown fence.',
      'Remove the lines with ```.',
    );
  }
  const warnings = checkSyntax(file, text);
  let spots: Spots | undefined;
  function locate(path: FieldPath, part: 'key' | 'value' = 'value'): Place {
    // Most files never have a problem, so positions are only worked out on demand.
    spots ??= new Spots(text);
    return { file, ...spots.find(path, part), field: formatField(path) || undefined };
  }
  return { file, value: JSON.parse(text), locate, warnings };
}

/** About how many values a JSON text holds, without parsing it. Memory goes by that, and hardly by its bytes. */
export function countValues(text: string): number {
  let count = 1;
  let inText = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') inText = !inText;
    else if (inText) at += Number(character === '\\');
    else if (character === ',' || character === '[' || character === '{') count++;
  }
  return count;
}

function tooManyValues(file: string, most: number): Error {
  const message = `holds more than ${most.toLocaleString('en-US')} values, which is the limit.`;
  return problemError({ file }, 'limit', message, 'Split it.');
}

function checkSyntax(file: string, text: string): Problem[] {
  const warnings: Problem[] = [];
  const open: Set<string>[] = [];
  let comma = { offset: -1, line: 0, column: 0 };
  let field: FieldPath = [];
  const at = (line: number, column: number): Place => ({ file, line: line + 1, column: column + 1 });
  function begin(_offset: number, _length: number, line: number, column: number): void {
    if (open.push(new Set()) <= packLimits.jsonDepth) return;
    const message = `nests more than ${packLimits.jsonDepth} levels deep, which is the limit.`;
    throw problemError(at(line, column), 'limit', message, 'Move the inner part to a file of its own.');
  }
  const end = (): void => void open.pop();
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: end,
      onArrayEnd: end,
      onSeparator(separator, offset, _length, line, column) {
        if (separator === ',') comma = { offset, line, column };
      },
      onObjectProperty(key, _offset, _length, line, column, path) {
        field = [...path(), key];
        const keys = open.at(-1) as Set<string>;
        if (keys.has(key) && !key.startsWith('$')) {
          const place = { ...at(line, column), field: formatField(field) };
          const message = `${quote(key)} is written twice in this object, and only this one counts.`;
          warnings.push({ severity: 'warning', code: 'duplicate-key', ...place, message, remedy: 'Remove one.' });
        }
        if (keys.add(key).size <= packLimits.fileValues) return;
        const message = `has an object of more than ${packLimits.fileValues.toLocaleString('en-US')} fields, which is the limit.`;
        throw problemError(at(line, column), 'limit', message, 'Split it.');
      },
      onError(code, offset, length, line, column) {
        const token = text.slice(offset, offset + length);
        if (comma.offset >= 0 && /^,\s*[\]}]$/.test(text.slice(comma.offset, offset + length))) {
          throw problemError(
            at(comma.line, comma.column),
            'syntax',
            'JSON allows no comma after the last entry.',
            'Remove it.',
          );
        }
        const known = SYNTAX[printParseErrorCode(code)];
        if (known) throw problemError(at(line, column), 'syntax', ...known);
        const isValue = /:\s*$/.test(text.slice(Math.max(0, offset - 80), offset));
        const place = { ...at(line, column), field: isValue ? formatField(field) : undefined };
        const remedy = 'Write a finite number, true, false, null, or text in straight double quotes.';
        throw problemError(place, 'syntax', `${quote(token)} is not valid JSON.`, remedy);
      },
    },
    { disallowComments: true },
  );
  return warnings;
}

const TOKEN = { lineComment: 12, blockComment: 13, end: 17 };

/** Blanks comments out, leaving every other character on its line and column. */
export function withoutComments(text: string): string {
  const scanner = createScanner(text);
  let kept = '';
  for (let token: number = scanner.scan(); token !== TOKEN.end; token = scanner.scan()) {
    if (token !== TOKEN.lineComment && token !== TOKEN.blockComment) continue;
    const start = scanner.getTokenOffset();
    kept += text.slice(kept.length, start) + text.slice(start, scanner.getPosition()).replace(/[^\r\n]/g, ' ');
  }
  return kept + text.slice(kept.length);
}
