import { Composer, CST, Lexer, LineCounter, Parser } from 'yaml';
import { type Place, problemError } from '../../packs/problems/index.ts';
import { scenarioLimits } from '../limits.ts';

type Fault = [message: string, remedy: string];

export const TOO_DEEP: Fault = [
  `nests more than ${scenarioLimits.depth} levels deep, which is the limit.`,
  'Flatten it.',
];

const STARTS_ENTRY = new Set('-?,[{');

const RUNAWAY = /^(["'])(?![^\n]*\1$)/;
const UNCLOSED: Fault = ['this quote is not closed on its line.', 'Add the closing quote.'];

const TYPED_ITEM = /^\w\[(?:!|[\w:]+ *=)/;
const UNQUOTED_ITEM: Fault = [
  'inside { } or [ ], YAML takes this bracket for its own.',
  "Put the whole item in 'single quotes'.",
];

const TAGGED: Fault = ['YAML takes a leading "!" for a tag, and drops it.', "Put the whole value in 'single quotes'."];

const FENCE = /^(```|~~~)/m;
const FENCED: Fault = ['this is a Markdown code fence, which is not YAML.', 'Keep only the lines between the fences.'];

/** Where YAML needs a plain space: in indentation, and after a dash, a colon, a comma or a bracket. */
const ODD_SPACE = /(?<=^-?|:)[\u00a0\u2007\u202f]/;

// biome-ignore format: one row a line
const FAULTS: Record<string, Fault> = {
  TAB_AS_INDENT: ['YAML allows no tab in indentation.', 'Indent with spaces.'],
  BLOCK_AS_IMPLICIT_KEY: ['this holds a second "name: value".', 'Check the indentation, or put text with a colon in quotes.'],
  MULTILINE_IMPLICIT_KEY: ['this line is not "name: value".', 'Look for a missing colon, or a missing space after one.'],
};

/** The library keeps an object for each token, and those are what fills the heap. */
function refuseDense(file: string, text: string): void {
  if (text.length <= scenarioLimits.entries) return;
  const refuse = (most: number, what: string): Error => {
    const message = `has more than ${most.toLocaleString('en-US')} ${what}, which is the limit.`;
    return problemError({ file }, 'limit', message, 'Split it, or write it as JSON.');
  };
  let [tokens, entries] = [0, 0];
  for (const lexeme of new Lexer().lex(text)) {
    if (++tokens > scenarioLimits.tokens) throw refuse(scenarioLimits.tokens, 'words, signs and spaces');
    if (STARTS_ENTRY.has(lexeme) && ++entries > scenarioLimits.entries) throw refuse(scenarioLimits.entries, 'entries');
  }
}

/** The text as a tree of nodes, and the place of any offset in it. Throws a `ProblemError` at the first fault. */
export function parseNodes(file: string, text: string): { root: unknown; placeOf(offset: number): Place } {
  refuseDense(file, text);
  const lines = new LineCounter();
  /** Where quoted text starts, by where it ends, if it runs past its line or is never closed. */
  const runaways = new Map<number, number>();
  function placeOf(offset: number): Place {
    const { line, col } = lines.linePos(offset);
    return { file, line, column: col };
  }

  /** Text from a web page or a chat. YAML would read on, and then complain of something else. */
  function refusePasted(plain: string, start: number): void {
    const refuse = (at: number, fault: Fault): Error => {
      const before = text.slice(0, start + at);
      const place = { file, line: before.split('\n').length, column: before.length - before.lastIndexOf('\n') };
      return problemError(place, 'syntax', ...fault);
    };
    const fence = FENCE.exec(plain);
    if (fence !== null && (text[start + fence.index - 1] ?? '\n') === '\n') throw refuse(fence.index, FENCED);
    const space = ODD_SPACE.exec(plain);
    // In a value, as in French punctuation, it is only text.
    if (space === null || (space.index > 0 && /: +$/.test(text.slice(Math.max(0, start - 80), start)))) return;
    const code = space[0].charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
    const message = `this is a no-break space (U+${code}), which YAML does not take for a space.`;
    throw refuse(space.index, [message, 'Replace it with a plain one, or put the text in quotes.']);
  }

  /** Token by token, so that deep nesting is refused before the rest is read. */
  function* tokens(): Generator<CST.Token> {
    const parser = new Parser(lines.addNewLine);
    lines.addNewLine(0);
    let [isPlain, isText] = [false, false];
    for (const lexeme of new Lexer().lex(text)) {
      if (isPlain) refusePasted(lexeme, parser.offset);
      else if (!isText && /^!(?!!(str|int|float|bool|null|map|seq)$)/.test(lexeme))
        throw problemError(placeOf(parser.offset), 'syntax', ...TAGGED);
      isText = lexeme === CST.SCALAR;
      isPlain = lexeme === CST.SCALAR && parser.stack.at(-1)?.type !== 'block-scalar';
      if (RUNAWAY.test(lexeme)) runaways.set(parser.offset + lexeme.length, parser.offset);
      yield* parser.next(lexeme);
      // The stack also holds the document and the value being read.
      if (parser.stack.length > scenarioLimits.depth + 2)
        throw problemError(placeOf(parser.offset), 'limit', ...TOO_DEEP);
    }
    yield* parser.end();
  }

  // The library's own search for repeated keys takes quadratic time, so that is left to the caller.
  const [document, second] = new Composer({ uniqueKeys: false, stringKeys: true }).compose(tokens(), true, text.length);
  const [error] = document?.errors ?? [];
  if (error !== undefined) {
    const opening = runaways.get(error.pos[0]) ?? runaways.get(error.pos[1]);
    if (opening !== undefined) throw problemError(placeOf(opening), 'syntax', ...UNCLOSED);
    const isItem = TYPED_ITEM.test(text.slice(Math.max(0, error.pos[0] - 1), error.pos[0] + 80));
    const fault = (isItem ? UNQUOTED_ITEM : FAULTS[error.code]) ?? [
      `${error.message}.`,
      'Check the brackets, quotes and indentation here.',
    ];
    throw problemError(placeOf(error.pos[0]), 'syntax', ...fault);
  }
  if (second !== undefined) {
    const remedy = 'Keep one scenario to a file.';
    throw problemError(placeOf(second.range[0]), 'syntax', 'a second YAML document starts here.', remedy);
  }
  return { root: document?.contents, placeOf };
}
