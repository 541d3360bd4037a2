import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { compile, failuresOf, programsOf, scenariosOf } from '../samples.ts';

// A program that followed the released docs has to keep working.
const page = 'test/released/fixtures/0.1.0/samples.md';

let built = null;
beforeAll(() => {
  built = compile(programsOf(page));
});
afterAll(() => built.remove());

it('compiles every released TypeScript sample strictly', () => {
  expect(built.errors).toEqual([]);
});

it('runs every released program, which prints what it said', () => {
  const { printed, promised } = built.run(programsOf(page));
  expect(promised).not.toEqual([]);
  expect(printed).toEqual(promised);
});

it.each(scenariosOf(page))('passes the released scenario at line $line', async (scenario) => {
  expect(await failuresOf(scenario, join(import.meta.dirname, 'fixtures/0.1.0'))).toEqual([]);
});
