import { blankRules } from 'scathe';
import { expect, it } from 'vitest';
import { referencePages } from '../scripts/reference/pages.ts';
import { FUNCTIONS } from '../src/engine/rulebook/formulas/functions.ts';
import { read } from './samples.ts';

it.each(referencePages())('$path says what the source does', ({ path, text, fresh }) => {
  expect(text, `${path} is stale. Renew it with: npm run docs`).toBe(fresh);
});

it('lists every built-in condition with its parameters', () => {
  const rows = read('docs/reference/content.md').split('\n');
  const { conditions } = blankRules().extend({ stats: { health: { max: 1 } }, causes: { generic: {} } });
  for (const [id, { params = {} }] of conditions) {
    const row = rows.find((each) => each.startsWith(`| \`'${id}'\``) || each.startsWith(`| \`{ id: '${id}'`));
    expect(row?.match(/\w+/g), id).toEqual(expect.arrayContaining([id, ...Object.keys(params)]));
  }
});

it('lists every function of formulas', () => {
  const page = read('docs/reference/formulas.md');
  expect(Object.keys(FUNCTIONS).filter((name) => !page.includes(`\`${name}(`))).toEqual([]);
});
