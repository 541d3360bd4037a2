import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import type { BuildOptions, BuildResult, Message, Plugin } from 'esbuild';
import type { Problem } from '../packs/problems/index.ts';
import { compileOptions, compileProblem, loadCompiler, SCATHE_IMPORT } from '../scenario/module/compile.ts';
import { MODULE_FILE, SHARED_ENTRIES, SHARED_GLOBAL } from './lab-protocol.ts';

/** A game's own rules with all that they import, as one file that a browser can run. */
export interface ModuleCopy {
  readonly name: string;
  readonly version: string;
  /** The code and its source map, by path from the page. None if it does not compile. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** In place of those, for a game that is data. */
  readonly text?: string;
  readonly problems: readonly Problem[];
}

/** The page's own engine stands in for scathe, because rules only work in the copy that made them. */
const sharedEngine: Plugin = {
  name: 'shared-engine',
  setup(build): void {
    build.onResolve({ filter: SCATHE_IMPORT }, ({ path }) => {
      if (SHARED_ENTRIES.some((entry) => entry === path)) return { path, namespace: 'scathe' };
      const text = `The lab has no "${path}". Rules may import ${SHARED_ENTRIES.join(', ')}; name packs on the command line`;
      return { errors: [{ text }] };
    });
    build.onLoad({ filter: /^/, namespace: 'scathe' }, async ({ path }) => {
      const names = Object.keys(await import(path)).join(', ');
      return { contents: `export const { ${names} } = globalThis.${SHARED_GLOBAL}[${JSON.stringify(path)}];` };
    });
  },
};

function optionsFor(path: string, onBuilt: (copy: ModuleCopy) => void): BuildOptions {
  const name = basename(path);
  const report: Plugin = { name: 'report', setup: (build) => build.onEnd((result) => onBuilt(copyOf(name, result))) };
  return {
    ...compileOptions(path),
    outfile: MODULE_FILE,
    sourcemap: 'external',
    plugins: [sharedEngine, report],
  };
}

function copyOf(name: string, { errors, outputFiles = [] }: BuildResult): ModuleCopy {
  const problems = errors.map((error) => problemOf(name, error));
  const built = errors.length > 0 ? [] : outputFiles;
  const files = new Map(built.map(({ path, contents }) => [basename(path), contents]));
  const hash = createHash('sha256').update(JSON.stringify(problems));
  for (const contents of files.values()) hash.update(contents);
  return { name, version: hash.digest('hex').slice(0, 16), files, problems };
}

function problemOf(name: string, error: Message): Problem {
  const needsNode = error.notes.some((note) => note.text.includes('built into node'));
  const remedy = needsNode
    ? "The lab runs your rules in a browser, which has none of Node's modules. JSON can be imported."
    : undefined;
  return { ...compileProblem(name, error), remedy };
}

/** Compiles it once. It is never run here. */
export async function buildModule(path: string): Promise<ModuleCopy> {
  const { build } = await loadCompiler();
  return new Promise((done, fail) => {
    build(optionsFor(path, done)).catch(fail);
  });
}

/** Resolves with the first copy, and hands over another whenever the file or one of its imports is saved. */
export async function watchModule(path: string, onChange: (copy: ModuleCopy) => void): Promise<ModuleCopy> {
  const { context } = await loadCompiler();
  return new Promise((done, fail) => {
    let next = done as typeof onChange;
    const options = optionsFor(path, (copy) => {
      next(copy);
      next = onChange;
    });
    context(options)
      .then((builder) => builder.watch())
      .catch(fail);
  });
}
