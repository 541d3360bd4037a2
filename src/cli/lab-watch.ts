import { type Stats, watchFile } from 'node:fs';
import { basename, resolve } from 'node:path';
import { type FSWatcher, watch } from 'chokidar';
import { DATA_FILE, isJunk } from '../packs/files/source.ts';
import { type Problem, ProblemError } from '../packs/problems/index.ts';
import { copyPack, type PackCopy } from './lab-snapshot.ts';
import { printProblems } from './output.ts';

/** Editors and build tools write in bursts. */
const QUIET_MS = 120;
const POLL_MS = 300;

/** Hands over a new copy after each save. Resolves once it is watching. */
export async function watchPack({ root, name }: PackCopy, onChange: (copy: PackCopy) => void): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  let queue = Promise.resolve();
  const enqueue = (work: () => Promise<void>): void => {
    queue = queue.then(work);
  };
  // The page says what is wrong, and the next save may mend it.
  function missing(error: Error): PackCopy {
    const problems = error instanceof ProblemError ? error.problems : [unreadable('error', name, error.message)];
    return { root, name, problems };
  }
  function reloadSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(enqueue, QUIET_MS, async () => onChange(await copyPack(root, name).catch(missing)));
  }
  const ignored = (path: string, stats?: Stats): boolean =>
    resolve(path).length > root.length &&
    (isJunk(basename(path)) || (stats?.isFile() === true && !DATA_FILE.test(path)));
  function start(): Promise<FSWatcher> {
    const watcher = watch(root, { ignored, ignoreInitial: true, ignorePermissionErrors: true }).on('all', reloadSoon);
    watcher.on('error', (error) => printProblems([unreadable('warning', name, `cannot be watched (${error}).`)]));
    return new Promise((ready) => watcher.once('ready', () => ready(watcher)));
  }

  let watcher = await start();
  // A watcher ends with its folder, which a clean build deletes, with any number of those above it.
  watchFile(root, { interval: POLL_MS }, ({ nlink }) =>
    enqueue(async () => {
      await watcher.close();
      if (nlink > 0) watcher = await start();
      reloadSoon();
    }),
  );
}

function unreadable(severity: Problem['severity'], file: string, message: string): Problem {
  return { severity, code: 'unreadable', file, message };
}
