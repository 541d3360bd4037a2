import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { createRequire, SourceMap } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { BuildFailure, BuildResult, Plugin } from 'esbuild';
import { type Rules, ScatheError } from '../../engine/index.ts';
import { type Place, ProblemError } from '../../packs/problems/index.ts';
import { compileOptions, compileProblem, loadCompiler, SCATHE_IMPORT } from './compile.ts';
import { exportedRules, STACK_FRAMES } from './exported.ts';
import { placeOfKey } from './key-place.ts';

type Exports = Record<string, unknown>;

/** The folder of scathe's own code. */
const OURS = fileURLToPath(new URL('../..', import.meta.url));
const compiled = new Map<string, Promise<Exports>>();
/** What each module compiled to. */
const codeOf = new Map<string, string>();

/** So a module needs no scathe of its own beside it, as in a checkout of an older commit. */
const thisCopy: Plugin = {
  name: 'this-copy',
  setup(build): void {
    build.onResolve({ filter: SCATHE_IMPORT }, ({ path }) => {
      try {
        return { path: pathToFileURL(createRequire(import.meta.url).resolve(path)).href, external: true };
      } catch {
        return { errors: [{ text: `There is no "${path}"` }] };
      }
    });
  },
};

/** A file that reads data from beside itself still finds it. */
const ownLocation: Plugin = {
  name: 'own-location',
  setup(build): void {
    build.onLoad({ filter: /\.[cm]?[jt]s$/ }, async ({ path }) => {
      const text = await readFile(path, 'utf8');
      if (!text.includes('import.meta')) return undefined;
      const meta = { url: pathToFileURL(path).href, filename: path, dirname: dirname(path) };
      const define = Object.fromEntries(
        Object.entries(meta).map(([key, value]) => [`import.meta.${key}`, JSON.stringify(value)]),
      );
      const loader = path.endsWith('ts') ? 'ts' : 'js';
      const options = { loader, define, sourcemap: 'inline', sourcefile: basename(path) } as const;
      // A file that does not compile is left to the build, which says where.
      const result = await build.esbuild.transform(text, options).catch(() => undefined);
      return result && { contents: result.code };
    });
  },
};

/** Compiles a module with its imports and runs it, once in a process, as `import` would. */
export function importCompiled(path: string): Promise<Exports> {
  const exported = compiled.get(resolve(path)) ?? compileAndRun(path);
  compiled.set(resolve(path), exported);
  return exported;
}

async function compileAndRun(path: string): Promise<Exports> {
  const options = compileOptions(path);
  const url = pathToFileURL(resolve(path));
  const { build } = await loadCompiler();
  const buildWith = (...plugins: Plugin[]): Promise<BuildResult> =>
    build({
      ...options,
      platform: 'node',
      target: `node${process.versions.node}`,
      sourcemap: 'inline',
      sourceRoot: new URL('.', url).href,
      // A CommonJS dependency asks for Node's own modules in this way.
      banner: { js: `const require = (await import('node:module')).createRequire(${JSON.stringify(url)});` },
      plugins,
    });
  const { outputFiles = [] } = await buildWith(thisCopy, ownLocation)
    // A file that was rewritten has other lines, so the errors are taken from the files as they are.
    .catch((failure) => buildWith(thisCopy).then(() => Promise.reject(failure)))
    .catch(({ errors }: BuildFailure) => {
      const problems = errors.map((error) => compileProblem(basename(path), error));
      throw new ProblemError(problems.map((problem) => ({ ...problem, file: join(dirname(path), problem.file) })));
    });
  const code = outputFiles[0]?.text ?? '';
  codeOf.set(resolve(path), code);
  // A throw then names the line of the source.
  process.setSourceMapsEnabled(true);
  Error.stackTraceLimit = Math.max(Error.stackTraceLimit, STACK_FRAMES);
  // Node follows the source map of a file, and not that of a data: URL.
  const folder = await mkdtemp(join(tmpdir(), 'scathe-'));
  try {
    const file = join(folder, 'rules.mjs');
    await writeFile(file, code);
    return await import(/* @vite-ignore */ pathToFileURL(file).href);
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** The rules that a module exports. Throws a `ProblemError`. */
export async function importRules(path: string): Promise<Rules> {
  try {
    return await exportedRules(() => importCompiled(path), { file: path });
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    const place = placeOfRefused(path, error.cause) ?? placeOfThrow(error.cause);
    throw new ProblemError(error.problems.map((problem) => ({ ...problem, ...place })));
  }
}

/** Where the source has the field that the rules refused. */
function placeOfRefused(path: string, thrown: unknown): Place | undefined {
  const [code = '', map] = codeOf.get(resolve(path))?.split(/^\/\/# sourceMappingURL=.*?base64,/m) ?? [];
  const key = thrown instanceof ScatheError ? placeOfKey(code, thrown.path) : undefined;
  if (key === undefined || map === undefined) return undefined;
  const found = new SourceMap(JSON.parse(Buffer.from(map, 'base64').toString())).findEntry(key.line - 1, key.column);
  if (!('originalSource' in found)) return undefined;
  const file = relative('', fileURLToPath(new URL(found.originalSource, pathToFileURL(resolve(path)))));
  return { file, line: found.originalLine + 1, column: found.originalColumn + 1 };
}

/** The innermost line of the user's own code that was running. */
export function placeOfThrow(thrown: unknown): Place | undefined {
  const frames = (thrown instanceof Error && thrown.stack?.matchAll(/^\s+at (?:.*? \()?(.+):(\d+):(\d+)\)?$/gm)) || [];
  for (const [, where = '', line, column] of frames) {
    const file = where.startsWith('file:') ? fileURLToPath(where) : where;
    if (!isAbsolute(file) || file.startsWith(OURS) || file.includes('node_modules')) continue;
    return { file: relative('', file), line: Number(line), column: Number(column) };
  }
  return undefined;
}
