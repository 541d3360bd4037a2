import type { PackFile, PackFiles } from './files/find-packs.ts';
import { countValues, parseJson, withoutComments } from './files/json.ts';
import { isReadable } from './files/layouts.ts';
import { readAll } from './files/read-all.ts';
import { packLimits } from './limits.ts';
import { type Problem, quote } from './problems/index.ts';

/** Files that would be data but for a slip in their name. The game passes over them without a word. */
export function misnamedFiles({ game, files }: PackFiles, unread: readonly PackFile[]): Problem[] {
  const paths = new Set(files.map(({ path }) => path));
  const folders = new Set<string>();
  return unread.flatMap(({ path, file }): Problem[] => {
    const warn = (message: string, remedy: string): Problem[] => [
      { severity: 'warning', code: 'bad-name', file, message, remedy },
    ];
    const bare = path.replace(/\.txt$/i, '');
    if (bare !== path && isReadable(game, bare) && !paths.has(bare)) {
      return warn(
        'the game skips this file, because its name ends in ".txt".',
        'Take that off. Windows may be hiding it.',
      );
    }
    const part = /^.*?[A-Z][^/]*/s.exec(path)?.[0];
    if (game !== 'java' || part === undefined || !isReadable(game, path.toLowerCase()) || folders.has(part)) return [];
    folders.add(part);
    return warn(
      `the game skips ${quote(part)}, because of its capital letters.`,
      `Rename it to ${quote(part.toLowerCase())}.`,
    );
  });
}

/** The game parses every data file, whether we model it or not. */
export async function syntaxErrors({ game }: PackFiles, unread: readonly PackFile[]): Promise<Problem[]> {
  const files = unread.filter(({ path }) => isReadable(game, path) && /\.(json|mcmeta)$/i.test(path));
  const fits = ({ size }: PackFile): boolean => size() <= packLimits.fileBytes;
  const tooLarge = (file: string): Problem => ({
    severity: 'note',
    code: 'left-out',
    file,
    message: 'is too large to be checked.',
  });
  const problems = files.filter((file) => !fits(file)).map(({ file }) => tooLarge(file));
  await readAll(files.filter(fits), problems, ({ file }, text) => {
    if (countValues(text) > packLimits.playedValues) return void problems.push(tooLarge(file));
    if (isJson(text)) return;
    if (game !== 'java') parseJson(file, text, Infinity);
    // Mods parse their own folders leniently, and their builds fill in `${version}`.
    else if (!text.includes('${')) parseJson(file, withoutComments(text), Infinity);
  });
  return problems;
}

/** Many times quicker than the parser that finds the place of a fault. */
function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
