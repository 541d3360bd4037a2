import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { gameFile, PRACTICE } from './fixtures/game.ts';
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

it('takes a game in a YAML file wherever it takes a module', () => {
  write({ 'game.yaml': gameFile(10), 'next.yaml': gameFile(30), 'practice.yaml': PRACTICE });
  const json = (words) => JSON.parse(run(`${words} --json`).stdout);
  expect(run('check --module game.yaml').status).toBe(0);
  expect(json('compare --module game.yaml').moves[0].against[0].damage.mean).toBe(10);
  expect(run('diff game.yaml next.yaml').stdout).toMatch(/hits to kill a player with bash +10 +→ +5 /);
  expect(json('sim practice.yaml --runs 2 --threads 2').fighters[0].damagePerSecond).toBe(10);
});

it('weighs a trait by its levels', () => {
  write({ 'game.yaml': gameFile(10), 'practice.yaml': PRACTICE });
  write({ 'master.yaml': PRACTICE.replace('abilities:', 'traits: { keen: 2 }, abilities:') });
  const weigh = (file, ids) => run(`sim ${file} --runs 2 --threads 1 --json --weights ${ids}`);
  const gains = (...args) =>
    JSON.parse(weigh(...args).stdout).weights.map((each) => [each.step, each.damagePerSecond.gain]);
  // A level adds half of 10 a second, and a point of might half of 2.
  expect(gains('practice.yaml', 'keen,might')).toEqual([
    [1, 5],
    [1, 1],
  ]);
  expect(gains('master.yaml', 'keen')).toEqual([[-1, 5]]);
  expect(weigh('practice.yaml', 'keen=3').stderr).toContain('is at level 0 of 2');
});

it('places a mistake in such a game, and runs no code that it names', () => {
  write({ 'slip.yaml': gameFile('mihgt'), 'sly.yaml': 'module: ran.mjs', 'ran.mjs': 'console.log("it ran");' });
  expect(run('check --module slip.yaml')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^slip.yaml:6:.*"might"/s),
  });
  const { status, stdout, stderr } = run('compare --module sly.yaml');
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining('never run here')]);
});
