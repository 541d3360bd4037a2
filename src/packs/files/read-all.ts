import { type Problem, ProblemError } from '../problems/problem.ts';
import type { PackFile } from './find-packs.ts';

const AT_ONCE = 32;

/**
 * Reads and parses files, giving the results in the files' order. A file that is broken adds to `problems` and is
 * left out, so that one run reports them all. Passing a limit stops at once.
 */
export async function readAll<T>(
  files: readonly PackFile[],
  problems: Problem[],
  parse: (file: PackFile, text: string) => T,
): Promise<T[]> {
  async function readOne(file: PackFile): Promise<T[]> {
    try {
      return [parse(file, await file.text())];
    } catch (error) {
      collect(error, problems);
      return [];
    }
  }
  const results: T[] = [];
  for (let start = 0; start < files.length; start += AT_ONCE) {
    for (const parsed of await Promise.all(files.slice(start, start + AT_ONCE).map(readOne))) results.push(...parsed);
  }
  return results;
}

/** Adds what is wrong with one file to `problems`, and throws anything else again. */
export function collect(error: unknown, problems: Problem[]): void {
  if (!(error instanceof ProblemError) || error.problems.some(({ code }) => code === 'limit')) throw error;
  for (const problem of error.problems) problems.push(problem);
}
