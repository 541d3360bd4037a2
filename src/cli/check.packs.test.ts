import { expect, it } from 'vitest';
import { sharedPath } from '../../test/shared.ts';
import { scathe } from './fixtures/scathe.ts';

it("checks thirteen packs of two games with no error, and finds Create's missing message", () => {
  const { status, stdout } = scathe(['check', sharedPath('packs'), '--json']);
  const { packs, findings } = JSON.parse(stdout);
  expect(packs).toHaveLength(13);
  expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(findings.filter(({ file }) => file.endsWith('cuckoo_surprise.json'))).toMatchObject([{ severity: 'warning' }]);
  expect(status).toBe(0);
});
