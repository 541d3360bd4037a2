import type { FieldPath } from '../../engine/index.ts';

/** Texts and comments whole, a key with its colon, and brackets. The code is a compiler's, and so is regular. */
const TOKEN =
  /(?<=[{,]\s*)(?:("(?:\\.|[^"\\\n])*")|([\p{ID_Continue}$]+)):|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`|\/\/.*|\/\*[\s\S]*?\*\/|[[\]{}(),]/gu;

/** Each key of an object literal, after the keys that it stands under in the same expression. */
function* keysIn(code: string): Generator<[keys: string[], offset: number]> {
  const open: { bracket: string; key?: string }[] = [];
  for (const { 0: token, 1: quoted, 2: bare, index } of code.matchAll(TOKEN)) {
    const [inner, key] = [open.at(-1), quoted?.slice(1, -1) ?? bare];
    if (key !== undefined && inner !== undefined) {
      inner.key = key;
      // What a call is given need not keep its shape.
      const literal = open.slice(open.findLastIndex(({ bracket }) => bracket === '(') + 1);
      yield [literal.flatMap((each) => each.key ?? []), index];
    } else if ('[{('.includes(token)) open.push({ bracket: token });
    else if (']})'.includes(token)) open.pop();
    else if (token === ',' && inner !== undefined) inner.key = undefined;
  }
}

/**
 * Where compiled code writes the key that a path ends in, with the line from 1 and the column from 0. A refusal is thrown
 * where content is added, which may be another file. Undefined unless one key fits the path better than all others.
 */
export function placeOfKey(code: string, path: FieldPath): { line: number; column: number } | undefined {
  const wanted = path.filter((step) => typeof step === 'string');
  const fitting = [...keysIn(code)].flatMap(([keys, offset]) => {
    const depth = Math.min(keys.length, wanted.length);
    return depth > 0 && keys.slice(-depth).join('\n') === wanted.slice(-depth).join('\n') ? { depth, offset } : [];
  });
  const [best, next] = fitting.sort((one, other) => other.depth - one.depth);
  if (best === undefined || best.depth === next?.depth) return undefined;
  const before = code.slice(0, best.offset).split('\n');
  return { line: before.length, column: before.at(-1)?.length ?? 0 };
}
