import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { BuildOptions, Message } from 'esbuild';
import { ScatheError } from '../../engine/index.ts';
import { type Problem, problemError } from '../../packs/problems/index.ts';

/** An import of one of this package's entries. Rules only work in the copy that made them, so none is ever bundled. */
export const SCATHE_IMPORT = /^scathe(\/|$)/;

export async function loadCompiler(): Promise<typeof import('esbuild')> {
  try {
    return await import('esbuild');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw error;
    throw new ScatheError(
      'compiling a module needs esbuild. Install it beside scathe: "npm install --save-dev esbuild".',
    );
  }
}

/** What the command line and the lab agree on: the module and all that it imports become one file, in memory. */
export function compileOptions(path: string): BuildOptions {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
    throw problemError({ file: path }, 'unreadable', 'no such file.', 'Name the file that exports your rules.');
  }
  return {
    entryPoints: [resolve(path)],
    // So that no path in what the lab publishes says where the project lies.
    absWorkingDir: dirname(resolve(path)),
    bundle: true,
    format: 'esm',
    // Keys then stand in the code as they were typed, where `placeOfKey` looks for them.
    charset: 'utf8',
    sourcesContent: false,
    write: false,
    logLevel: 'silent',
  };
}

/** Its file is given from the module's folder. */
export function compileProblem(name: string, { text, location }: Message): Problem {
  // The compiler counts bytes, and an editor letters.
  const before = location && Buffer.from(location.lineText).subarray(0, location.column).toString();
  const place =
    location === null
      ? { file: name }
      : { file: location.file, line: location.line, column: (before?.length ?? 0) + 1 };
  return { severity: 'error', code: 'module', ...place, message: `${text}.` };
}
