import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';

it('infers ids, so that each typo in test/types is a compile error and the rest compiles', () => {
  expect(execFileSync('npx', ['tsc', '-p', 'test/types'], { encoding: 'utf8' })).toBe('');
});
