import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname, resolve } from 'node:path';
import { plainText } from '../engine/index.ts';
import { DATA_FILE } from '../packs/files/source.ts';
import type { Problem } from '../packs/index.ts';
import { print } from './output.ts';
import { watchSaves } from './watch.ts';

const DATA_OR_CODE = new RegExp(`${DATA_FILE.source}|\\.[cm]?[jt]sx?$`, 'i');

/** As compilers write it, which is what editors read. Without a line, a matcher would pass the finding over. */
export function briefLine({ severity, code, file, line = 1, column = 1, field, message, remedy }: Problem): string {
  const text = [field && `${field}:`, message, remedy].filter(Boolean).join(' ');
  return `${plainText(file, 1000)}:${line}:${column}: ${severity}: ${plainText(text, 2000)} [${code}]`;
}

/** Runs this command again after each save. Each run is a process of its own, in which a module's code is new. */
export async function checkOnSave(paths: readonly string[], module: string | undefined): Promise<void> {
  const args = process.argv.slice(1).map((word) => (word === '--watch' ? '--brief' : word));
  async function check(): Promise<void> {
    print('Checking...');
    await once(spawn(process.execPath, [...process.execArgv, ...args], { stdio: 'inherit' }), 'close');
    print('Watching for changes.');
  }
  const roots = [...paths, ...(module === undefined ? [] : [dirname(module)])].map((path) => resolve(path));
  let latest = Promise.resolve();
  const checkNext = (): Promise<void> => (latest = latest.then(check));
  await Promise.all(roots.map((root) => watchSaves(root, module === undefined ? DATA_FILE : DATA_OR_CODE, checkNext)));
  await checkNext();
}
