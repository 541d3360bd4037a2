import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it, onTestFinished, vi } from 'vitest';
import { MAIN, scathe } from './fixtures/scathe.ts';

const cwd = mkdtempSync(join(tmpdir(), 'scathe-check-'));
afterAll(() => rmSync(cwd, { recursive: true }));

function packWithEffect(name, text) {
  mkdirSync(join(cwd, name, 'Server/Entity/Effects'), { recursive: true });
  writeFileSync(join(cwd, name, 'Server/Entity/Effects/Chill.json'), text);
  return name;
}

it('says so when a pack is clean', () => {
  expect(scathe(['check', 'examples/packs/stormcaller'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(
      /^Checked 1 Hytale pack: nothing found in what was read\.\nRead: .*3 attack timings\.\nLeft out:\n {2}1 gameplay config/,
    ),
  });
});

it('prints place, field and remedy, and exits 1 for an error', () => {
  const { status, stdout } = scathe(['check', packWithEffect('typo', '{\n  "Duraton": 5\n}')], { cwd });
  expect(stdout.split('\n')).toEqual([
    'typo/Server/Entity/Effects/Chill.json:2:3  error  unknown-field',
    '  Duraton: unknown field "Duraton", which has no effect.',
    '  Did you mean "Duration"?',
    '',
    'Checked 1 Hytale pack: 1 error.',
    'Read: nothing.',
    'Left out:',
    '  1 Entity/Effects file, broken: Server/Entity/Effects/Chill.json',
    '',
  ]);
  expect(status).toBe(1);
});

it('exits 0 for warnings, and prints JSON', () => {
  const pack = packWithEffect('kind', '{"Debuff": true, "StatModifiers": {"Health": 5}}');
  const { status, stdout } = scathe(['check', pack, '--json'], { cwd });
  expect(JSON.parse(stdout)).toMatchObject({
    packs: [{ name: 'kind', game: 'hytale' }],
    findings: [{ severity: 'warning', code: 'healing-debuff', line: 1, column: 46, field: 'StatModifiers.Health' }],
  });
  expect(status).toBe(0);
});

it("keeps a pack's terminal codes off the terminal", () => {
  const { stdout } = scathe(['check', packWithEffect('loud', '{"StatModifiers": {"\\u001b]0;x\\u0007": 1}}')], { cwd });
  expect(stdout).toContain('unknown stat');
  expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});

it('exits 2 for a path that is no pack', () => {
  const { status, stderr } = scathe(['check', 'nowhere'], { cwd });
  expect(stderr).toContain('nowhere  no such file or folder.');
  expect(status).toBe(2);
});

it('says that one file of a pack is no pack', () => {
  const { status, stderr } = scathe(['check', 'examples/packs/stormcaller/manifest.json']);
  expect(status).toBe(2);
  expect(stderr).toContain('is one file, not a pack');
});

it('for CI: fails on a warning, annotates it, and lets an accepted one pass', () => {
  const pack = packWithEffect('c,i', '{"Debuff": true, "ValueType": "Percent", "StatModifiers": {"Health": 5}}');
  const check = (...flags) => scathe(['check', `./${pack}`, '--strict', '--github', ...flags], { cwd });
  expect(check()).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(
      /^::warning file=c%2Ci\/Server\/Entity\/Effects\/Chill.json,line=1,col=70,title=healing-debuff::\.\/c,i\/Server\/Entity\/Effects\/Chill.json:1:70: StatModifiers.Health: .* heals 5%25 /,
    ),
  });
  expect(check('--accept', 'healing-debuff:Effects/Chill.json')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('1 accepted'),
  });
  expect(check('--accept', 'healing-debuff:ill.json')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('unused-accept'),
  });
});

it('never accepts an error', () => {
  expect(scathe(['check', packWithEffect('bad', '{'), '--accept', 'syntax:Chill.json'], { cwd }).status).toBe(1);
});

it("checks again at each save, in lines that the docs' problem matcher reads", async () => {
  const task = JSON.parse(
    /```json\n(.*?"problemMatcher".*?)```/s.exec(readFileSync('docs/modding/check.md', 'utf8'))[1],
  );
  const { pattern, background } = task.tasks[0].problemMatcher;
  const child = spawn(process.execPath, [MAIN, 'check', packWithEffect('live', '{}'), '--watch'], { cwd });
  onTestFinished(() => void child.kill());
  let output = '';
  child.stdout.on('data', (text) => {
    output += text;
  });
  const round = async () => {
    await vi.waitFor(() => expect(output).toMatch(new RegExp(background.endsPattern, 'm')), { timeout: 60_000 });
    const lines = output.split('\n');
    output = '';
    expect(lines[0]).toMatch(new RegExp(background.beginsPattern));
    return lines.flatMap((line) => [new RegExp(pattern.regexp).exec(line)].filter(Boolean));
  };
  expect(await round()).toEqual([]);
  packWithEffect('live', '{\n  "Duraton": 5\n}');
  const [found] = await round();
  expect(['file', 'line', 'column', 'severity', 'code'].map((part) => found[pattern[part]])).toEqual([
    'live/Server/Entity/Effects/Chill.json',
    '2',
    '3',
    'error',
    'unknown-field',
  ]);
  expect(found[pattern.message]).toContain('Did you mean "Duration"?');
});
