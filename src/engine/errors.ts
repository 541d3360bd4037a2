import { distance } from 'fastest-levenshtein';
import { plainText } from './messages/plain-text.ts';

/** Where a bad value sits inside the argument that held it: `['causes', 'Lightning', 'parent']`. */
export type FieldPath = readonly (string | number)[];

/** Bad input or a call at the wrong moment. The world is as it was before the call. */
export class ScatheError extends Error {
  override readonly name: string = 'ScatheError';
  readonly path: FieldPath;

  constructor(message: string, path: FieldPath = []) {
    super(message);
    this.path = path;
  }
}

/** The known word that `word` is most likely a slip for, if any is close. */
export function nearest(word: string, known: Iterable<string>): string | undefined {
  const typed = word.slice(0, 200).toLowerCase();
  let best: string | undefined;
  let bestDistance = Math.max(1, Math.floor(typed.length / 3)) + 1.5;
  for (const candidate of known) {
    const edits = distance(typed, candidate.toLowerCase());
    if (edits < bestDistance && edits < typed.length) [best, bestDistance] = [candidate, edits];
  }
  return best;
}

/** `unknown cause "lavva". Did you mean "lava"?` A short list of choices is spelled out when none is close. */
export function describeUnknown(kind: string, word: unknown, known: Iterable<string>): string {
  const choices = [...known];
  const guess = typeof word === 'string' ? nearest(word, choices) : undefined;
  const problem = `unknown ${kind} ${show(word)}.`;
  if (guess !== undefined) return `${problem} Did you mean ${show(guess)}?`;
  if (choices.length === 0 || choices.length > 12) return problem;
  return `${problem} Choose from: ${choices.map((choice) => plainText(choice)).join(', ')}.`;
}

export function unknown(kind: string, word: unknown, known: Iterable<string>, path?: FieldPath): ScatheError {
  return new ScatheError(describeUnknown(kind, word, known), path);
}

/** A value as an error message quotes it. */
export function show(value: unknown): string {
  if (typeof value === 'string') return `"${plainText(value)}"`;
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' && value !== null ? 'an object' : plainText(String(value));
}
