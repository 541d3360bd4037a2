import { createReadStream, existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { ProblemError, problemError } from '../packs/problems/index.ts';
import type { ScenarioHost } from './build-rules.ts';
import { mostBytes } from './limits.ts';
import { isGameFile, rulesIn } from './module/game-file.ts';
import { prepareScenario, type Scenario } from './prepare.ts';
import { type RunOptions, runScenario } from './report/run.ts';
import type { Report } from './report/types.ts';
import { parseScenario, type ScenarioSource, tooLarge } from './source/parse.ts';

const UNREADABLE: Record<string, string> = { ENOENT: 'no such file.', EISDIR: 'is a folder.' };

/** Reads a YAML or JSON file without checking it. Throws a `ProblemError`. */
export async function readScenario(file: string): Promise<ScenarioSource> {
  // One byte past the limit is enough to refuse a file, or a pipe that never ends.
  const bytes = await buffer(createReadStream(file, { end: mostBytes(file) })).catch((error) => {
    const message = UNREADABLE[error.code] ?? `cannot be read (${error.message}).`;
    throw problemError({ file }, 'unreadable', message, 'Name a scenario file; "scathe init" writes one.');
  });
  if (bytes.length > mostBytes(file)) throw tooLarge(file);
  return parseScenario(decode(file, bytes), file);
}

function decode(file: string, bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw problemError({ file }, 'encoding', 'is not UTF-8 text.', 'Save it as UTF-8.');
  }
}

/** Reads and checks a scenario, with its packs. If it names a `module`, that code runs. */
export async function loadScenario(
  scenario: string | ScenarioSource,
  options: Pick<ScenarioHost, 'rules'> = {},
): Promise<Scenario> {
  const source = typeof scenario === 'string' ? await readScenario(scenario) : scenario;
  const beside = (name: string): string => {
    const path = name.replaceAll('\\', '/').replace(/^~(?=\/)/, homedir);
    return isAbsolute(path) ? path : join(dirname(source.file), path);
  };
  return prepareScenario(source, {
    rules: options.rules,
    openPack: async (name) => (await import('../packs/files/node-source.ts')).openSource(beside(name)),
    async importModule(name) {
      if (!existsSync(beside(name))) throw new Error(`there is no file ${beside(name)}`);
      if (isGameFile(name)) return { rules: await rulesIn(await readScenario(beside(name))) };
      // Node runs JavaScript as it is, which needs no compiler.
      if (/\.[cm]?tsx?$/.test(name)) return (await import('./module/import.ts')).importCompiled(beside(name));
      return import(/* @vite-ignore */ pathToFileURL(resolve(beside(name))).href);
    },
  });
}

/** Runs a scenario file as a test: throws a `ProblemError` for bad input, or one that lists each failed `expect`. */
export async function testScenario(
  file: string,
  options: RunOptions & Pick<ScenarioHost, 'rules'> = {},
): Promise<Report> {
  const report = runScenario(await loadScenario(file, options), options);
  if (!report.passed) throw new ProblemError(report.failures);
  return report;
}
