import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { afterAll, expect, test } from 'vitest';
import { swing, weapon } from '../../test/hytale-pack.ts';
import { scathe } from './fixtures/scathe.ts';
import { installedPlaces } from './game-assets.ts';

const home = mkdtempSync(join(tmpdir(), 'scathe-assets-'));
afterAll(() => rmSync(home, { recursive: true }));
const env = { HOME: home, USERPROFILE: home, APPDATA: home, LOCALAPPDATA: home };
const installed = installedPlaces(process.platform, env, home)[0];

function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}
const writeGame = (path, damage) =>
  write(
    path,
    zipSync(
      { 'Server/Item/Items/Template_Blade.json': strToU8(JSON.stringify(weapon(swing(damage, 1)))) },
      { level: 0, mtime: '2026-01-01' },
    ),
  );
write(join(home, 'mod/Server/Item/Items/Blade.json'), '{ "Parent": "Template_Blade" }');
const other = join(home, 'other/Assets.zip');
writeGame(other, 77);

const run = (args, more = {}) => scathe(args, { cwd: home, env: { ...env, ...more } });
const pace = (args = [], more = {}) =>
  JSON.parse(run(['compare', 'mod', '--json', ...args], more).stdout).ranking.weapons[0].perSecond;

test.each([
  ['win32', { APPDATA: '/roaming' }, '/roaming/Hytale'],
  ['darwin', {}, '/me/Library/Application Support/Hytale'],
  ['linux', { XDG_DATA_HOME: '/data' }, '/data/Hytale'],
  ['linux', {}, '/me/.local/share/Hytale'],
  ['linux', {}, '/me/.var/app/com.hypixel.HytaleLauncher/data/Hytale'],
])('on %s with %j it looks in %s', (platform, variables, folder) => {
  expect(installedPlaces(platform, variables, '/me')).toContain(
    join(folder, 'install/release/package/game/latest/Assets.zip'),
  );
});

test('the installed game is used and named, unless an option or the variable says otherwise', () => {
  writeGame(installed, 10);
  const { stdout, stderr } = run(['check', 'mod']);
  expect([stderr, stdout.split('\n')[0]]).toEqual([
    `Over the game's assets in ${installed}\n`,
    'Checked 1 Hytale pack: nothing found in what was read.',
  ]);
  expect(pace()).toBe(10);
  expect(pace([], { SCATHE_HYTALE_ASSETS: other })).toBe(77);
  expect(pace(['--assets', other], { SCATHE_HYTALE_ASSETS: 'none' })).toBe(77);
  expect(pace([], { SCATHE_HYTALE_ASSETS: 'none' })).toBe(null);
  expect(pace(['--no-assets'])).toBe(null);
  expect(run(['check', other, 'mod']).stderr).toBe('');
  expect(run(['check', 'mod', '--assets', 'mod'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/not Hytale's own/),
  });
});

test('a scenario has only the packs that it names', () => {
  writeGame(installed, 10);
  write(join(home, 's.yaml'), 'rules: hytale\npacks: [mod]\n');
  expect(run(['run', 's.yaml']).stderr).toMatch(/not loaded.*Template_Blade/);
});

test('the cache is used again, and one that is stale or damaged is not believed', () => {
  const fresh = join(home, 'fresh');
  const cached = () => pace(['--assets', installed], { HOME: fresh, LOCALAPPDATA: fresh });
  writeGame(installed, 10);
  expect(cached()).toBe(10);
  const file = join(
    fresh,
    readdirSync(fresh, { recursive: true }).find((name) => name.endsWith('.bin')),
  );
  const { ino } = statSync(file);
  expect([cached(), statSync(file).ino]).toEqual([10, ino]);
  writeFileSync(file, readFileSync(file, 'latin1').replace('"Physical":10', '"Physical":99'), 'latin1');
  expect(readFileSync(file, 'latin1')).toContain('"Physical":99');
  expect(cached()).toBe(10);
  writeGame(installed, 20);
  expect(cached()).toBe(20);
  writeFileSync(file, 'short');
  expect(cached()).toBe(20);
});
