import { createScanner, type JSONScanner } from 'jsonc-parser';
import type { FieldPath } from '../../engine/index.ts';

const TOKEN = { openBrace: 1, closeBrace: 2, openBracket: 3, closeBracket: 4, comma: 5, colon: 6, end: 17 };

/** The offsets of the members of one object or list. */
interface Members {
  readonly values: Map<string, number> | number[];
  readonly keys: Map<string, number>;
}

/** Finds paths in valid JSON. Only the objects and lists on the way are indexed, so a huge file costs little. */
export class Spots {
  readonly #scanner: JSONScanner;
  readonly #lineStarts = [0];
  readonly #members = new Map<number, Members>();
  readonly #root: number;

  constructor(text: string) {
    this.#scanner = createScanner(text, true);
    this.#scanner.scan();
    this.#root = this.#scanner.getTokenOffset();
    for (const { index, 0: end } of text.matchAll(/\r\n?|\n/g)) this.#lineStarts.push(index + end.length);
  }

  /** A path that is not there gives the nearest value around it. */
  find(path: FieldPath, part: 'key' | 'value'): { line: number; column: number } {
    let offset = this.#root;
    for (const [depth, step] of path.entries()) {
      const { values, keys } = this.#membersAt(offset);
      const inner = Array.isArray(values) ? values[Number(step)] : values.get(String(step));
      if (inner === undefined) break;
      offset = (part === 'key' && depth === path.length - 1 ? keys.get(String(step)) : undefined) ?? inner;
    }
    let [low, high] = [0, this.#lineStarts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((this.#lineStarts[middle] as number) <= offset) low = middle;
      else high = middle;
    }
    return { line: low + 1, column: offset - (this.#lineStarts[low] as number) + 1 };
  }

  #membersAt(offset: number): Members {
    const known = this.#members.get(offset);
    if (known) return known;
    const scanner = this.#scanner;
    scanner.setPosition(offset);
    const opening: number = scanner.scan();
    const members: Members = { values: opening === TOKEN.openBracket ? [] : new Map(), keys: new Map() };
    let key: string | undefined;
    for (let depth = Number(opening === TOKEN.openBrace || opening === TOKEN.openBracket); depth > 0; ) {
      const token: number = scanner.scan();
      const at = scanner.getTokenOffset();
      if (token === TOKEN.closeBrace || token === TOKEN.closeBracket || token === TOKEN.end) depth--;
      else if (depth === 1 && token !== TOKEN.comma && token !== TOKEN.colon) {
        if (Array.isArray(members.values)) members.values.push(at);
        else if (key === undefined) {
          key = scanner.getTokenValue();
          members.keys.set(key, at);
        } else {
          members.values.set(key, at);
          key = undefined;
        }
      }
      if (token === TOKEN.openBrace || token === TOKEN.openBracket) depth++;
    }
    this.#members.set(offset, members);
    return members;
  }
}
