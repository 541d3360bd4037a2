import type { Progress } from '../sim/browser.ts';
import { bar, plural } from './output.ts';
import { grouped } from './sim-report.ts';

interface ProgressBar {
  show(progress: Progress): void;
  clear(): void;
}

const ERASE_LINE = '\r\u001b[K';

/** On standard error. A terminal has one line redrawn; a log, if it asked, gets a line a second. */
export function progressBar(evenInLogs: boolean): ProgressBar {
  const { stderr } = process;
  const pause = stderr.isTTY ? 100 : 1000;
  const start = performance.now();
  let shownAt = start;
  return {
    show({ done, total, threads }) {
      const now = performance.now();
      if (!(stderr.isTTY || evenInLogs) || now - shownAt < pause) return;
      shownAt = now;
      const left = Math.ceil((((now - start) / done) * (total - done)) / 1000);
      const time = left < 120 ? `${left} s` : `${grouped(Math.round(left / 60))} min`;
      const line = `${bar(done / total)} ${grouped(done)} of ${grouped(total)} · ${plural(threads, 'thread')} · ${time} left`;
      stderr.write(stderr.isTTY ? ERASE_LINE + line.slice(0, (stderr.columns || Infinity) - 1) : `${line}\n`);
    },
    clear() {
      if (stderr.isTTY) stderr.write(ERASE_LINE);
    },
  };
}
