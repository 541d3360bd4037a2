import { readFileSync } from 'node:fs';
import { limits } from 'scathe';
import { expect, it } from 'vitest';

it('states every limit on the page of guarantees, with its value', () => {
  const page = readFileSync(new URL('../../docs/reference/guarantees.md', import.meta.url), 'utf8');
  const rows = Array.from(page.matchAll(/^\| `(\w+)` \| ([\d,.e]+) \|/gm));
  expect(Object.fromEntries(rows.map(([, name, value]) => [name, Number(value.replaceAll(',', ''))]))).toEqual(limits);
});
