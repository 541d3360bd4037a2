import type { Place } from '../../problems/index.ts';

/** A stretch of a command that holds no space outside its brackets and quotes. */
export interface Word {
  readonly text: string;
  /** Where a letter of it stands in the file. */
  placeOf(offset: number): Place;
}

export interface Command {
  readonly text: string;
  readonly line: number;
  readonly isMacro: boolean;
  /** The words of each command in it: an `execute` or a `return`, and what that runs. */
  chain(): Word[][];
}

/** One line of a command that may go on over several. */
interface Piece {
  readonly offset: number;
  readonly line: number;
  readonly column: number;
}

/** An unclosed bracket takes in the rest, for the parser to report. */
function wordEnd(text: string, start: number): number {
  let depth = 0;
  let quote: string | undefined;
  for (let at = start; at < text.length; at++) {
    const letter = text[at] as string;
    if (quote !== undefined) {
      if (letter === '\\') at++;
      else if (letter === quote) quote = undefined;
    } else if (letter === '"' || (letter === "'" && depth > 0)) quote = letter;
    else if ('[{'.includes(letter)) depth++;
    else if (']}'.includes(letter)) depth--;
    else if (depth <= 0 && /\s/.test(letter)) return at;
  }
  return text.length;
}

function chainOf(file: string, text: string, pieces: readonly Piece[]): Word[][] {
  const chain: Word[][] = [[]];
  for (let next = Number(/^[$/]/.test(text)); next < text.length; next++) {
    const start = next;
    next = wordEnd(text, start);
    const word = text.slice(start, next);
    const words = chain.at(-1) as Word[];
    if (word === 'run' && /^(?:execute|return)$/.test(words[0]?.text ?? '')) chain.push([]);
    else if (word !== '') {
      words.push({
        text: word,
        placeOf(inWord) {
          const { offset, line, column } = pieces.findLast((piece) => piece.offset <= start + inWord) as Piece;
          return { file, line, column: column + start + inWord - offset };
        },
      });
    }
  }
  return chain;
}

/** A final backslash continues a line, and that of a comment too. */
export function commandsIn(file: string, source: string): Command[] {
  const commands: { text: string; pieces: Piece[] }[] = [];
  let continued = false;
  for (const [index, written] of source.split(/\r\n?|\n/).entries()) {
    if (!continued) commands.push({ text: '', pieces: [] });
    const command = commands.at(-1) as (typeof commands)[number];
    const trimmed = written.trim();
    continued = trimmed.endsWith('\\');
    command.pieces.push({ offset: command.text.length, line: index + 1, column: written.indexOf(trimmed) + 1 });
    command.text += continued ? trimmed.slice(0, -1) : trimmed;
  }
  return commands
    .filter(({ text }) => text !== '' && !text.startsWith('#'))
    .map(({ text, pieces }) => ({
      text,
      line: pieces[0]?.line ?? 1,
      isMacro: text.startsWith('$'),
      chain: () => chainOf(file, text, pieces),
    }));
}
