import { type Stats, watchFile } from 'node:fs';
import { basename, resolve } from 'node:path';
import { type FSWatcher, watch } from 'chokidar';
import { isJunk } from '../packs/files/source.ts';
import { printProblems } from './output.ts';

/** Editors and build tools write in bursts. */
const QUIET_MS = 120;
const POLL_MS = 300;

/** Calls `saved` when a file under the absolute path `root` changes and fits `pattern`. Resolves once it is watching. */
export async function watchSaves(root: string, pattern: RegExp, saved: () => Promise<void>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  let queue = Promise.resolve();
  const enqueue = (work: () => Promise<void>): void => {
    queue = queue.then(work);
  };
  function reloadSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(enqueue, QUIET_MS, saved);
  }
  const ignored = (path: string, stats?: Stats): boolean =>
    resolve(path).length > root.length && (isJunk(basename(path)) || (stats?.isFile() === true && !pattern.test(path)));
  function start(): Promise<FSWatcher> {
    const watcher = watch(root, { ignored, ignoreInitial: true, ignorePermissionErrors: true }).on('all', reloadSoon);
    watcher.on('error', (error) =>
      printProblems([
        { severity: 'warning', code: 'unreadable', file: root, message: `cannot be watched (${error}).` },
      ]),
    );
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
