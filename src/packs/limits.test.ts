import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { MAIN } from '../cli/fixtures/scathe.ts';

const cwd = mkdtempSync(join(tmpdir(), 'scathe-heap-'));
afterAll(() => rmSync(cwd, { recursive: true }));
const ones = (count, comma = ',') => `[${`1${comma}`.repeat(count)}1]`;

test.each([
  ['check big', 'big/Server/Item/Items/A.json', () => `{"a":${ones(7_500_000)}}`, /1,000,000 values/],
  ['check one', 'one/Server/Item/Items/A.json', () => `{"a":${ones(200_000)}}`, /200,000 values/],
  [
    'check bad',
    'bad/Server/Entity/Stats/A.json',
    () => `{"Max":1,"Regenerating":${ones(199_000)}}`,
    /Checked 1 Hytale pack/,
  ],
  ['run big.yaml', 'big.yaml', () => `script: ${ones(1_900_000)}`, /300,000 entries/],
  ['run full.yaml', 'full.yaml', () => `script: ${ones(299_000, ' , ')}`, /1:10 .*a line is one call/],
  ['run big.json', 'big.json', () => `{"script":${ones(13_500_000)}}`, /3,000,000 values/],
  ['run full.json', 'full.json', () => `{"script":${ones(2_990_000)}}`, /1:12 .*a line is one call/],
])('under a heap of 512 MB, %s gives a result or names its limit', (command, path, text, expected) => {
  mkdirSync(dirname(join(cwd, path)), { recursive: true });
  writeFileSync(join(cwd, path), text());
  const args = ['--max-old-space-size=512', MAIN, ...command.split(' ')];
  const { stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8', maxBuffer: 2 ** 26 });
  expect(stdout.slice(-2000) + stderr.slice(0, 2000)).toMatch(expected);
});
