import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

/** A path among the real mod packs and published figures, which other people own and which live outside this repository. */
export function sharedPath(...parts: string[]): string {
  const root = process.env.SCATHE_SHARED ?? resolve(import.meta.dirname, '../../shared');
  if (!existsSync(root)) throw new Error(`These tests need real packs. Set SCATHE_SHARED; ${root} does not exist.`);
  return resolve(root, ...parts);
}
