// The syntax of formulas: text to a tree. It gives no word a meaning, and runs nothing.

import { show } from './errors.ts';
import { limits } from './limits.ts';

/** `at` counts characters from 0. */
export type Syntax = { readonly at: number } & (
  | { readonly type: 'number'; readonly value: number }
  | { readonly type: 'text'; readonly value: string }
  /** `quoted` says that its first word stood in backticks. */
  | { readonly type: 'name'; readonly words: readonly string[]; readonly quoted: boolean }
  | { readonly type: 'call'; readonly words: readonly string[]; readonly args: readonly Syntax[] }
  | { readonly type: 'list'; readonly items: readonly Syntax[] }
  | { readonly type: 'unary'; readonly operator: string; readonly operand: Syntax }
  | { readonly type: 'binary'; readonly operator: string; readonly left: Syntax; readonly right: Syntax }
  | { readonly type: 'choice'; readonly test: Syntax; readonly yes: Syntax; readonly no: Syntax }
);

/** A mistake at one place in a formula. */
export class FormulaMistake extends Error {
  readonly at: number;
  /** What stood there, if it does not belong. `limit` if the text is too long or too deep. */
  readonly token: string | undefined;

  constructor(message: string, at: number, token?: string) {
    super(message);
    this.at = at;
    this.token = token;
  }
}

const LEVELS = [
  ['||'],
  ['&&'],
  ['==', '!=', '===', '!=='],
  ['<', '<=', '>', '>='],
  ['+', '-'],
  ['*', '/', '%'],
  ['**'],
];
const PRECEDENCE = new Map(LEVELS.flatMap((operators, level) => operators.map((each) => [each, level + 1] as const)));
const ORDERING = PRECEDENCE.get('<');
/** A sign binds less tightly than a power, so -2 ** 2 is -4. */
const SIGN = LEVELS.length - 1;

const TOKEN =
  /\d+d\d+(?!\w)|(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|[\p{L}_][\p{L}\p{M}\d_]*|`[^`]*`|'[^']*'|"[^"]*"|[=!]==|[<>=!]=|&&|\|\||\*\*|\S/giu;
const WORD = /^([\p{L}_]|`.)/su;

/** What people write from habit, and what to write instead. */
const HABITS = new Map(
  Object.entries({
    '=': '==',
    and: '&&',
    or: '||',
    '&': '&&',
    '|': '||',
    '^': '**',
    '×': '*',
    x: '*',
    '÷': '/',
    '−': '-',
    '–': '-',
    '≥': '>=',
    '≤': '<=',
  }),
);

class Parser {
  readonly #tokens: readonly RegExpExecArray[];
  readonly #end: number;
  #next = 0;
  #depth = 0;

  constructor(text: string) {
    this.#tokens = [...text.matchAll(TOKEN)];
    this.#end = text.length;
  }

  whole(): Syntax {
    const tree = this.#expression(0);
    if (this.#token !== undefined) throw this.#unexpected('an operator');
    return tree;
  }

  get #token(): string | undefined {
    return this.#tokens[this.#next]?.[0];
  }

  get #at(): number {
    return this.#tokens[this.#next]?.index ?? this.#end;
  }

  #take(token: string): boolean {
    if (this.#token !== token) return false;
    this.#next++;
    return true;
  }

  #require(token: string): void {
    if (!this.#take(token)) throw this.#unexpected(show(token));
  }

  #unexpected(wanted: string): FormulaMistake {
    const token = this.#token;
    const hint = this.#tokens[this.#next - 1]?.[0] === '%' ? ' Write 25% as 0.25.' : '';
    if (token === undefined) return new FormulaMistake(`it ends too soon, without ${wanted}.${hint}`, this.#at);
    const meant = HABITS.get(token.toLowerCase());
    const remedy = meant === undefined ? `Expected ${wanted}.${hint}` : `Did you mean ${show(meant)}?`;
    return new FormulaMistake(`${show(token)} does not belong here. ${remedy}`, this.#at, token);
  }

  /** Takes the operators that bind more tightly than `above`. */
  #expression(above: number): Syntax {
    if (++this.#depth > limits.formulaDepth) {
      throw new FormulaMistake(
        `it nests more than ${limits.formulaDepth} deep, which is the limit.`,
        this.#at,
        'limit',
      );
    }
    let left = this.#operand();
    for (let level = this.#level; level > above; level = this.#level) {
      const [at, operator] = [this.#at, this.#token!];
      this.#next++;
      const right = this.#expression(operator === '**' ? level - 1 : level);
      left = { type: 'binary', at, operator: operator.slice(0, 2), left, right };
      if (level === ORDERING && this.#level === ORDERING)
        throw new FormulaMistake('comparisons do not chain. Write "a < b && b < c".', this.#at, this.#token);
    }
    if (above === 0 && this.#take('?')) {
      const yes = this.#expression(0);
      this.#require(':');
      left = { type: 'choice', at: left.at, test: left, yes, no: this.#expression(0) };
    }
    this.#depth--;
    return left;
  }

  get #level(): number {
    return PRECEDENCE.get(this.#token ?? '') ?? 0;
  }

  #operand(): Syntax {
    const [at, token = ''] = [this.#at, this.#token];
    if (WORD.test(token)) return this.#name();
    if (!/^([-+!([]|\.?\d|['"].)/s.test(token)) throw this.#unexpected('a number or a name');
    this.#next++;
    if ('-+!'.includes(token)) return { type: 'unary', at, operator: token, operand: this.#expression(SIGN) };
    if (token === '[') return { type: 'list', at, items: this.#listUpTo(']') };
    if (token === '(') {
      const inner = this.#expression(0);
      this.#require(')');
      return inner;
    }
    if (/^['"]/.test(token)) return { type: 'text', at, value: token.slice(1, -1) };
    const numbers = token.split(/d/i).map((digits): Syntax => ({ type: 'number', at, value: Number(digits) }));
    return numbers.length === 1 ? numbers[0]! : { type: 'call', at, words: ['dice'], args: numbers };
  }

  #name(): Syntax {
    const [at, quoted] = [this.#at, this.#token!.startsWith('`')];
    const words: string[] = [];
    do {
      const word = this.#token ?? '';
      if (!WORD.test(word)) throw this.#unexpected('a name');
      words.push(word.startsWith('`') ? word.slice(1, -1) : word);
      this.#next++;
    } while (this.#take('.'));
    return this.#take('(')
      ? { type: 'call', at, words, args: this.#listUpTo(')') }
      : { type: 'name', at, words, quoted };
  }

  #listUpTo(closer: string): Syntax[] {
    const items: Syntax[] = [];
    if (this.#take(closer)) return items;
    do items.push(this.#expression(0));
    while (this.#take(','));
    this.#require(closer);
    return items;
  }
}

/** Throws a `FormulaMistake`. */
export function parse(text: string): Syntax {
  if (text.length <= limits.formulaLength) return new Parser(text).whole();
  throw new FormulaMistake(
    `it is over ${limits.formulaLength} characters long, which is the limit.`,
    limits.formulaLength,
    'limit',
  );
}
