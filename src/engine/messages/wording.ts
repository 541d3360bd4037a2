import { entriesOf, invalid } from '../checks.ts';
import { describeUnknown, type FieldPath, ScatheError, show, unknown } from '../errors.ts';
import type { Wordings } from './message.ts';
import { parseTemplate } from './template.ts';

/**
 * The situations that a death message may differ by, tried in this order: the victim is the attacker; there is an
 * attacker; a direct thing; no attacker, yet someone gets the kill; a command; the environment; anything else.
 */
export const SITUATIONS = ['self', 'attacker', 'direct', 'killer', 'command', 'environment', 'default'] as const;
export type Situation = (typeof SITUATIONS)[number];
export type BySituation<Value> = { readonly [Key in Situation]?: Value };

export const DEATH_ARGUMENTS = [
  'victim',
  'attacker',
  'direct',
  'killer',
  'weapon',
  'cause',
  'effect',
  'command',
  'environment',
];

/** How a cause or an effect words a death. */
export interface DeathWording {
  /** A key of `messages`, or one for each situation. */
  message?: string | BySituation<string>;
  /** English text, declared in place. Its key is `message`, or else `death.<id>` or `death.<id>.<situation>`. */
  text?: Wordings | BySituation<Wordings>;
}

function bySituation<Value extends Wordings>(
  given: Value | BySituation<Value> | undefined,
  path: FieldPath,
): [Situation, Value][] {
  if (typeof given === 'string' || Array.isArray(given)) return [['default', given as Value]];
  return entriesOf(given as BySituation<Value>).map(([situation, value]) => {
    if (!SITUATIONS.includes(situation as Situation))
      throw unknown('situation', situation, SITUATIONS, [...path, situation]);
    return [situation as Situation, value];
  });
}

/** The keys of a cause or an effect, and the English texts that it declares in place. */
export function readWording(
  prefix: string,
  { message, text }: DeathWording,
  path: FieldPath,
): { keys: BySituation<string>; texts: [string, string[]][] } {
  const keys: { [Key in Situation]?: string } = Object.fromEntries(bySituation(message, [...path, 'message']));
  const texts = bySituation(text, [...path, 'text']).map(([situation, wordings]): [string, string[]] => {
    keys[situation] ??= situation === 'default' ? prefix : `${prefix}.${situation}`;
    return [keys[situation], checkWordings(wordings, [...path, 'text'], DEATH_ARGUMENTS)];
  });
  return { keys, texts };
}

export function checkWordings(wordings: Wordings, path: FieldPath, allowed?: readonly string[]): string[] {
  const list = [wordings].flat();
  if (list.length === 0) throw invalid(path, 'at least one wording', wordings);
  for (const text of list) {
    if (typeof text !== 'string') throw invalid(path, 'text', text);
    const printf = /%(\d+\$)?s\b/.exec(text)?.[0];
    if (printf) throw new ScatheError(`write a name such as {victim} or {attacker} in place of ${show(printf)}`, path);
    const stranger = placeholdersOf(text, path).find((name) => allowed?.includes(name) === false);
    if (stranger !== undefined) throw new ScatheError(describeUnknown('placeholder', stranger, allowed ?? []), path);
  }
  return list;
}

/** The names in braces. Throws if the text is not valid message syntax. */
function placeholdersOf(text: string, path: FieldPath): readonly string[] {
  try {
    return parseTemplate(text, 'en').needs;
  } catch {
    throw new ScatheError(
      `the message ${show(text)} is not valid. Close each placeholder, as in {victim}; write a brace as '{'.`,
      path,
    );
  }
}
