import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { compile, failuresOf, programsOf, scenariosOf } from '../samples.ts';

// A program that followed the released docs has to keep working. The released tutorials are followed beside today's,
// and each integration runs the programs of its own guides.
const RELEASES = ['0.1.0', '0.2.0'];
const pageOf = (release) => `test/released/fixtures/${release}/samples.md`;

let built = null;
beforeAll(() => {
  built = compile(RELEASES.map(pageOf).flatMap(programsOf));
});
afterAll(() => built.remove());

it('compiles every released TypeScript sample strictly', () => {
  expect(built.errors).toEqual([]);
});

describe.each(RELEASES)('the docs of %s', (release) => {
  it('have programs that print what they said', () => {
    const { printed, promised } = built.run(programsOf(pageOf(release)));
    expect(promised).not.toEqual([]);
    expect(printed).toEqual(promised);
  });

  it.each(scenariosOf(pageOf(release)))('have a scenario at line $line that passes', async (scenario) => {
    expect(await failuresOf(scenario, join(import.meta.dirname, 'fixtures', release))).toEqual([]);
  });
});
