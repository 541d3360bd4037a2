import type { Stats } from 'node:fs';
import { basename, dirname, resolve, sep } from 'node:path';
import { watch } from 'chokidar';
import { DATA_FILE, isJunk } from '../packs/files/source.ts';
import { type Problem, ProblemError } from '../packs/problems/index.ts';
import { type Snapshot, takeSnapshot } from './lab-snapshot.ts';
import { printProblems } from './output.ts';

/** Editors and build tools write in bursts. */
const QUIET_MS = 120;

/** Resolves once it is watching. */
export async function watchPacks(paths: readonly string[], publish: (snapshot: Snapshot) => void): Promise<void> {
  if (paths.length === 0) return;
  const roots = paths.map((path) => resolve(path));
  // Watching from above, a pack that a build deletes and writes again is still seen.
  const parents = roots.map((root) => dirname(root));
  function ignored(given: string, stats?: Stats): boolean {
    const path = resolve(given);
    if (roots.includes(path) || parents.includes(path)) return false;
    if (!roots.some((root) => path.startsWith(root + sep))) return true;
    return isJunk(basename(path)) || (stats?.isFile() === true && !DATA_FILE.test(path));
  }

  let timer: NodeJS.Timeout | undefined;
  let queue = Promise.resolve();
  function reload(): void {
    queue = queue.then(() => takeSnapshot(paths).catch(failedSnapshot)).then(publish);
  }
  const watcher = watch(parents, { ignored, ignoreInitial: true, ignorePermissionErrors: true });
  watcher.on('all', () => {
    clearTimeout(timer);
    timer = setTimeout(reload, QUIET_MS);
  });
  watcher.on('error', (error) => printProblems([unreadable('warning', `cannot be watched (${error}).`)]));
  await new Promise<void>((ready) => watcher.once('ready', ready));
}

/** The page says what is wrong, and the next save may mend it. */
function failedSnapshot(error: Error): Snapshot {
  const problems = error instanceof ProblemError ? error.problems : [unreadable('error', error.message)];
  return { packs: [], problems };
}

function unreadable(severity: Problem['severity'], message: string): Problem {
  return { severity, code: 'unreadable', file: 'packs', message };
}
