import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, describe, expect, it } from 'vitest';
import { MAIN, scathe } from './fixtures/scathe.ts';

const folder = mkdtempSync(join(tmpdir(), 'scathe-run-'));
afterAll(() => rmSync(folder, { recursive: true }));

let instances = null;

function run(content, ...flags) {
  writeFileSync(join(folder, 's.yaml'), content);
  return scathe(['run', 's.yaml', ...flags], { cwd: folder });
}

describe('scathe run', () => {
  it.each([
    'left ring: band (+5 power)',
    'gains barrier for 6s (absorbs 30)',
    '(wand, zap) [20 absorbed]',
    'barrier is used up',
    'sleep is broken by the hit',
    'gains bleed ×2 for 4s (2 stacks)',
    'owned by Ada',
    'the world goes back to calm',
  ])('shows instances: %s', (text) => {
    instances ??= scathe(['run', 'src/scenario/fixtures/instances.yaml']).stdout;
    expect(instances).toContain(text);
  });

  it('plays the bundled duel through a death and a respawn, without colour in a pipe', () => {
    const { status, stdout, stderr } = scathe(['run', 'examples/duel.yaml'], { env: { ...process.env, CI: 'true' } });
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(/█.*→ armor .*Ada was killed by Brandt.*assist: Witch.*Lost 3 × .*respawns at 0, 64, 0/s);
    expect(stdout).not.toContain('\u001b');
  });

  it('takes --seed and --locale, and prints one document with --json', () => {
    const play = (...flags) => JSON.parse(scathe(['run', 'examples/duel.yaml', '--json', ...flags]).stdout);
    const [usual, other] = [play('--seed', '7'), play('--seed', '8')];
    expect(play()).toEqual(usual);
    expect(other.entities.brandt.health).not.toEqual(usual.entities.brandt.health);
    const pack = JSON.stringify(resolve('examples/packs/stormcaller'));
    const zap = `rules: hytale\npacks: [${pack}]\nentities: { a: }\nscript: [kill: { target: a, cause: lightning }]`;
    expect(run(zap, '--locale', 'de-DE').stdout).toMatch(/✖.*Blitz/);
  });

  it('exits 1 for a failed expect, and still prints the document', () => {
    const { status, stdout, stderr } = run('entities: { a: }\nscript:\n  - expect: { a: { alive: false } }', '--json');
    expect([status, JSON.parse(stdout).passed]).toEqual([1, false]);
    expect(stderr).toBe('error: s.yaml:3:27  script[0].expect.a.alive: expected false, found true.\n');
  });

  it.each([
    [
      'script: [kill: { target: a, cause: fier }]',
      [],
      's.yaml:1:36  script[0].kill.cause: unknown cause "fier". Did you mean "fire"?',
    ],
    ['rules: hytale\npacks: [nowhere]', [], 's.yaml:2:9  packs[0]: nowhere: no such file or folder.'],
    [`packs: [${JSON.stringify(resolve('examples/packs/stormcaller'))}]`, [], 'Write "rules: hytale".'],
    ['module: ./none.js', [], 's.yaml:1:9  module: cannot be loaded: there is no file none.js.'],
    [Buffer.from('\uFEFFseed: 1', 'utf16le'), [], 's.yaml  is not UTF-8 text.'],
    ['seed: 1', ['--seed', '1.5'], 'Give a whole number.'],
    ['seed: 1', ['--locale', '!'], 'Give a locale'],
    ['seed: 1', ['--jsn'], 'Did you mean --json?'],
  ])('exits 2 with no stack trace for bad input %#', (content, flags, message) => {
    const { status, stdout, stderr } = run(content, ...flags);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  it('refuses a missing file and a folder', () => {
    expect(scathe(['run', 'none.yaml'])).toMatchObject({ status: 2, stderr: expect.stringContaining('no such file') });
    expect(scathe(['run', 'examples'])).toMatchObject({ status: 2, stderr: expect.stringContaining('is a folder') });
  });

  it('runs the rules of a module', () => {
    expect(scathe(['run', 'src/scenario/fixtures/own-rules.yaml']).stdout).toMatch(
      /10 → double 20.*1 expectation held/s,
    );
  });

  it('keeps names as text, and warnings off standard output', () => {
    const evil = '"A\\e[2J\\x9b\\nB"';
    const scenario = `title: ${evil}\nentities: { ${evil}: { kind: player, name: ${evil}, team: ${evil} } }
script: [warn: ${evil}, damage: { target: ${evil}, amount: 500, command: ${evil}, marks: { ${evil}: true } }]`;
    const [shown, json] = [run(scenario, '--verbose'), run(scenario, '--json')];
    expect(shown.stdout).toContain('warning: A B');
    expect(json.stderr).toContain('warning: s.yaml  A B');
    expect((shown.stdout + json.stdout + json.stderr).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  });

  it('has a row for a modifier, a written stat and a broken guard', () => {
    const { stdout } = run(`rules: hytale
entities: { ada: { kind: player, state: { blocking: true } }, bo: { name: Bo } }
script:
  - modifier: { target: ada, stat: health, key: ring, add: 4 }
  - stat: { target: ada, stat: stamina, set: 1 }
  - despawn: bo
  - reload: true
  - damage: { target: ada, amount: 14, attacker: bo }`);
    expect(stdout).toMatch(/100\/104 +modifier ring\n.*Stamina 1\/10 \(set\)\n.*guard break \(attacker Bo\)\n/s);
  });

  it('finds a pack under ~/', () => {
    writeFileSync(join(folder, 'home.yaml'), 'rules: hytale\npacks: [~/packs/stormcaller]');
    const env = { ...process.env, HOME: resolve('examples'), USERPROFILE: resolve('examples') };
    expect(scathe(['run', join(folder, 'home.yaml')], { env })).toMatchObject({ status: 0, stderr: '' });
  });

  it('is quiet when the pipe closes', async () => {
    const fight = 'fight: { fighters: { a: { every: 0.01, target: b, moves: [amount: 0] } } }';
    writeFileSync(join(folder, 'long.yaml'), `entities: { a: {}, b: {} }\nscript: [${fight}]`);
    const child = spawn(process.execPath, [MAIN, 'run', join(folder, 'long.yaml')]);
    child.stdout.once('data', () => child.stdout.destroy());
    const [errors, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
    expect([errors, status]).toEqual(['', 0]);
  });
});

it('answers --version and --help', () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(scathe(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
  expect(scathe(['--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/run.*init.*check.*compare.*sim.*lab/s),
  });
  expect(scathe(['help', 'run']).stdout).toContain('--seed');
  expect(scathe(['rnu'])).toMatchObject({ status: 2, stderr: expect.stringContaining('Did you mean run?') });
});

it.each([
  [false, true],
  [true, false],
])('with weaponAttack: %s, a hit names its ability: %s', (weaponAttack, named) => {
  const { stdout } = run(`
content: { abilities: { chop: { weaponAttack: ${weaponAttack}, do: [strike: true] } } }
entities: { ada: { abilities: [chop], equipment: { mainhand: sword } }, bo: {} }
script: [cast: { caster: ada, ability: chop, target: bo }]`);
  expect(/from ada .*chop/.test(stdout)).toBe(named);
  expect(stdout).toContain('from ada');
});
