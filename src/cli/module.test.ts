import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { scathe } from './fixtures/scathe.ts';

// No scathe is installed there, as in a fresh checkout of an older commit.
const cwd = mkdtempSync(join(tmpdir(), 'scathe-module-'));
afterAll(() => rmSync(cwd, { recursive: true }));

function write(files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
}
const run = (words) => scathe(words.split(' '), { cwd });

for (const [version, damage] of Object.entries({ old: 20, new: 25 })) {
  write({
    [`${version}/gear/club.json`]: String(damage),
    [`${version}/gear/club.ts`]: `import { readFileSync } from 'node:fs';
const physical: number = Number(readFileSync(new URL('club.json', import.meta.url), 'utf8'));
export const club = { moves: { bash: { damage: { physical } } } };`,
    [`${version}/rules.ts`]: `import { basic } from 'scathe';
import { downed } from 'scathe/mechanics';
import { club } from './gear/club';
export default basic().extend(downed()).extend({
  stats: { level: { min: 1, initial: 1, max: 9 }, grit: { max: 0, keep: 'full' }, health: { max: 75, maxFrom: { level: 25, grit: 1 } } },
  species: { Brute: { stats: { grit: { max: 50 } } } },
  items: { club },
});`,
  });
}

it("compares a module's own items, from a species and a level, and counts going down as the kill", () => {
  const figures = (words) => {
    const { moves, ranking } = JSON.parse(run(`compare --module new/rules.ts --json${words}`).stdout);
    return [moves.map(({ item }) => item), moves[0].against[0].hitsToKill.mean, ranking.weapons[0].usual.hitsToKill];
  };
  expect(figures('')).toEqual([['club'], 100 / 25, 100 / 25]);
  expect(figures(' --species Brute --level 3')).toEqual([['club'], 200 / 25, 200 / 25]);
  expect(run('compare --module new/rules.ts --level 10').stderr).toContain('from 1 to 9');
});

it.each(['old/rules.ts new/rules.ts', '--module old/rules.ts --module new/rules.ts'])('diffs %s', (words) => {
  expect(run(`diff ${words}`).stdout).toMatch(
    /^item club\n.*physical +20 +→ +25.*\n.*hits to kill.* 5 +→ +4 .*\n\nSteps/,
  );
});

it('plays a scenario whose module is TypeScript, on several threads', () => {
  write({
    'duel.yaml': `module: new/rules.ts
entities: { ada: { equipment: { mainhand: club } }, bo: {} }
script: [fight: { fighters: { ada: { every: 1, target: bo } } }]`,
  });
  const { sides } = JSON.parse(run('sim duel.yaml --runs 10 --threads 2 --json').stdout);
  expect(sides[0].wins.rate).toBe(1);
});

it.each([
  ['\nconst a: = 1;', 1, /^bad.ts:2:10 +error +module/],
  [
    "import { basic } from 'scathe';\nexport default basic().extend({ items: { a: { slot: 'hed' } } });",
    1,
    /^bad.ts:2:\d+ .*\n.*items.a.slot.*"hed"/,
  ],
  [
    "import { basic } from 'scathe';\nexport default basic().extend({ effects: { a: { seconds: 2, pulse: { every: 1, do: [\n() => null.boom] } } } });",
    0,
    /^bad.ts:3:\d+ +warning +module-throws\n.*effect "a": TypeError/,
  ],
])('check says where a module goes wrong %#', (code, status, stdout) => {
  write({ 'bad.ts': code });
  expect(run('check --module bad.ts')).toMatchObject({ status, stdout: expect.stringMatching(stdout) });
});

it('checks a pack against the ids that the module defines', () => {
  const item = { Interactions: { Primary: { DamageCalculator: { BaseDamage: { Arcane: 5 } } } } };
  write({
    'pack/Server/Item/Items/Wand.json': JSON.stringify(item),
    'arcane.js':
      "import { hytale } from 'scathe/hytale';\nexport const rules = hytale().extend({ causes: { Arcane: {} } });",
  });
  expect(run('check pack').stdout).toContain('unknown cause "Arcane"');
  expect(run('check pack --module arcane.js').stdout).not.toContain('unknown cause');
  expect(run('check pack --module new/rules.ts')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('wrong-game'),
  });
});

it.each([
  [
    'after import.meta',
    {
      'place.ts': `// One\n// Two\ntype Three = 3;\n\n\nexport const url = import.meta.url;\nexport { x } from './absent.ts';`,
    },
    'place.ts:7:19',
  ],
  ['after a Cyrillic name', { 'place.ts': 'const меч = ;' }, 'place.ts:1:13'],
  [
    'at a misspelt key in an imported file',
    {
      'place.ts': `import { basic } from 'scathe';\nimport { gear } from './my gear.ts';\nexport default basic().extend(gear);`,
      'my gear.ts': `export const gear = {
  effects: { axe: { name: "slots: {", tags: ['a'] } },
  items: {
    club: { name: 'Club', data: { slto: 1 } },
    'мой axe': { name: 'Axe', slto: 'mainhand' },
  },
};`,
    },
    'my gear.ts:5:31',
  ],
])('gives the true place of an error %s', (_, files, place) => {
  write(files);
  expect(run('check --module place.ts').stdout).toContain(`${place} `);
});
