import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

// For one page: DOCS=docs/mechanics.md npx vitest run test/docs.test.ts
const root = resolve(import.meta.dirname, '..');
const pages = process.env.DOCS?.split(',') ?? [
  'README.md',
  ...readdirSync(join(root, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

const FENCE = /^( *)```(.*)\n([\s\S]*?)^\1```$/gm;
const PROMISED_OUTPUT = /console\.log(\(.*; +\/\/ (.*))$/;
const LINK = /\]\(([^)\s]+)[^)]*\)|(?:src|href)="([^"]+)"/g;

// `console.log(x); // text` becomes `printAt(line)(x)`, so that each promise is held against its own line's output.
const PRINT_AT = `
import { format } from 'node:util';
globalThis.printAt = (line) => (...values) =>
  console.log('printAt ' + JSON.stringify([line, format(...values).replace(/\\n\\s*/g, ' ')]));
`;

const read = (page) => readFileSync(resolve(root, page), 'utf8');

function blocksOf(page) {
  const text = read(page);
  return Array.from(text.matchAll(FENCE), ({ 1: indent, 2: language, 3: body, index }) => {
    const line = text.slice(0, index).split('\n').length;
    const lines = body.split('\n').map((each) => each.slice(indent.length));
    return { language, line, lines, name: `${page.replaceAll(/\W/g, '-')}-${line}` };
  });
}

const programsOf = (page) => blocksOf(page).filter(({ language }) => language === 'ts' || language === 'js');
const scenariosOf = (page) =>
  blocksOf(page).filter(({ language, lines }) => language === 'yaml' && /^script:|fighters/m.test(lines.join('\n')));

function anchorsOf(page) {
  const headings =
    read(page)
      .replace(FENCE, '')
      .match(/^#+ .*/gm) ?? [];
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/^#+ |[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function leadsNowhere(page, link) {
  const [path, anchor] = link.split('#');
  const file = path === '' ? page : resolve(root, dirname(page), decodeURI(path));
  if (!existsSync(resolve(root, file))) return true;
  return anchor !== undefined && file.endsWith('.md') && !anchorsOf(file).includes(anchor);
}

let folder = '';
let compilerErrors = [];

beforeAll(() => {
  // Inside the package, where 'scathe' means the built package.
  mkdirSync(join(root, '.scratch'), { recursive: true });
  folder = mkdtempSync(join(root, '.scratch', 'docs-'));
  const write = (name, text) => writeFileSync(join(folder, name), text);
  for (const { name, language, line, lines } of pages.flatMap(programsOf)) {
    const code = lines.map((each, index) => each.replace(PROMISED_OUTPUT, `printAt(${line + 1 + index})$1`));
    // The blank lines make the compiler's line numbers those of the page.
    write(`${name}.${language}`, '\n'.repeat(line) + code.join('\n'));
  }
  write('print-at.js', PRINT_AT);
  write('globals.d.ts', 'declare function printAt(line: number): (...values: unknown[]) => void;');
  const compilerOptions = { strict: true, module: 'nodenext', target: 'es2023', types: ['node'], skipLibCheck: true };
  write('tsconfig.json', JSON.stringify({ compilerOptions }));
  const { stdout, stderr } = spawnSync('npx', ['tsc', '--pretty', 'false'], { cwd: folder, encoding: 'utf8' });
  compilerErrors = `${stdout}${stderr}`.split(/\n(?=\S)/).filter((error) => error.trim() !== '');
});

afterAll(() => rmSync(folder, { recursive: true }));

it('compiles every TypeScript sample strictly', () => {
  expect(compilerErrors).toEqual([]);
});

describe.each(pages)('%s', (page) => {
  it('has links that lead somewhere', () => {
    const prose = read(page).replace(FENCE, '').replace(/`.*?`/g, '');
    const links = Array.from(prose.matchAll(LINK), (match) => match[1] ?? match[2]);
    expect(links.filter((link) => !/^\w+:/.test(link) && leadsNowhere(page, link))).toEqual([]);
  });

  it.each(programsOf(page))('runs the program at line $line, which prints what it says', ({ name, line, lines }) => {
    const preload = pathToFileURL(join(folder, 'print-at.js')).href;
    const run = spawnSync(process.execPath, ['--import', preload, join(folder, `${name}.js`)], {
      cwd: root,
      encoding: 'utf8',
      timeout: 100_000,
    });
    expect(run.status, run.stderr).toBe(0);
    const printed = Array.from(run.stdout.matchAll(/^printAt (.*)/gm), (match) => JSON.parse(match[1]));
    const promised = lines.map((each, index) => [line + 1 + index, each.match(PROMISED_OUTPUT)?.[2]]);
    expect(printed.sort(([a], [b]) => a - b)).toEqual(promised.filter(([, text]) => text !== undefined));
  });

  it.each(scenariosOf(page))('passes the scenario at line $line', async ({ name, lines }) => {
    const { loadScenario, parseScenario, runScenario } = await import('scathe/scenario');
    const scenario = await loadScenario(parseScenario(lines.join('\n'), join(root, `${name}.yaml`)));
    expect(runScenario(scenario).failures).toEqual([]);
  });
});
