import { execFileSync } from 'node:child_process';
import type { Sample } from '../sample.ts';

/** The whole command, start-up included. */
export function simulation(threads: number): Sample {
  const start = performance.now();
  const args = [
    'dist/cli/main.js',
    'sim',
    'examples/sim/duel.yaml',
    '--runs',
    '100000',
    '--threads',
    `${threads}`,
    '--json',
  ];
  const report = JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
  return { value: (performance.now() - start) * 1e6, checksum: report.timeToKill.mean };
}
