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
export async function watchPacks(first: Snapshot, publish: (snapshot: Snapshot) => void): Promise<void> {
  const roots = [...first.packs.keys()];
  if (roots.length === 0) return;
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
  const changed = new Set<string>();
  let known = first.packs;
  // The game's own archive may be among the packs, and is far too large to read again at every save.
  async function reload(): Promise<void> {
    const unchanged = new Map([...known].filter(([root]) => !changed.has(root)));
    changed.clear();
    const snapshot = await takeSnapshot(roots, unchanged).catch(failedSnapshot);
    known = new Map([...unchanged, ...snapshot.packs]);
    publish(snapshot);
  }
  const watcher = watch(parents, { ignored, ignoreInitial: true, ignorePermissionErrors: true });
  watcher.on('all', (_event, path) => {
    for (const root of roots) if ((resolve(path) + sep).startsWith(root + sep)) changed.add(root);
    clearTimeout(timer);
    timer = setTimeout(() => {
      queue = queue.then(reload);
    }, QUIET_MS);
  });
  watcher.on('error', (error) => printProblems([unreadable('warning', `cannot be watched (${error}).`)]));
  await new Promise<void>((ready) => watcher.once('ready', ready));
}

/** The page says what is wrong, and the next save may mend it. */
function failedSnapshot(error: Error): Snapshot {
  const problems = error instanceof ProblemError ? error.problems : [unreadable('error', error.message)];
  return { packs: new Map(), problems };
}

function unreadable(severity: Problem['severity'], message: string): Problem {
  return { severity, code: 'unreadable', file: 'packs', message };
}
