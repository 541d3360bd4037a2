import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { scathe } from './fixtures/scathe.ts';

const ODDS = 'examples/sim/exact-odds.yaml';
const BOSS = 'examples/rpg/boss.yaml';
const ACCURACY = 'script[0].fight.fighters.ada.accuracy';

test.each([
  [[ODDS, '--runs', '300', '--weights', 'health=5', '--for', 'bo'], { fighter: 'bo', weights: [{ step: 5 }] }],
  [[ODDS, '--runs', '100', '--find', `${ACCURACY}=0..1`, '--win-rate', '50%'], { outcome: 'found', winRate: 0.5 }],
])('%j gives the same bits on two threads as on one', (args, answer) => {
  const [one, two] = ['1', '2'].map((threads) => scathe(['sim', ...args, '--json', '--threads', threads]).stdout);
  expect(JSON.parse(one)).toMatchObject(answer);
  expect(two).toBe(one);
});

test("workers play a changed number of a module's content", () => {
  const args = [BOSS, '--runs', '2', '--threads', '2', '--sweep', 'content.abilities.fireball.cooldown=500', '--json'];
  const [{ report }] = JSON.parse(scathe(['sim', ...args]).stdout).points;
  expect(report.fighters[1].parts.find(({ id }) => id === 'fireball').casts).toBe(1);
});

test('a search that finds nothing says so, with exit status 1', () => {
  const args = [ODDS, '--runs', '100', '--threads', '1', '--find', `${ACCURACY}=0..0.1`, '--win-rate', '90'];
  const { status, stdout } = scathe(['sim', ...args]);
  expect(stdout).toContain(
    'No value from 0 to 0.1 was found that gives ada a win rate of 90%: the least is 0.0% at 0,',
  );
  expect(status).toBe(1);
});

test.each([
  [['--find', `${ACCURACY}=0..1`], /goes with --win-rate or --time-to-kill/],
  [['--find', `${ACCURACY}=0,1`], /two ends of a range/],
  [['--for', 'ada'], /goes with --weights/],
])('refuses %j', (args, message) => {
  expect(scathe(['sim', ODDS, ...args])).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

const CLASSES = 'examples/rpg/classes.yaml';
const GRID = ['--sweep', 'entities.hero.species=Mage,Knight', '--sweep', 'entities.hero.stats.level=1,10,20'];

test('a grid has a row for each word and a column for each number, each cell as its own run would give it', () => {
  const sim = (...args) => scathe(['sim', ...args, '--runs', '20', '--threads', '2']).stdout;
  const { points } = JSON.parse(sim(CLASSES, ...GRID, '--json'));
  expect(points.map(({ value, by }) => `${value} ${by}`).join()).toBe(
    'Mage 1,Mage 10,Mage 20,Knight 1,Knight 10,Knight 20',
  );
  const file = join(mkdtempSync(join(tmpdir(), 'scathe-grid-')), 'cell.json');
  onTestFinished(() => rmSync(dirname(file), { recursive: true }));
  const cell = { ...parse(readFileSync(CLASSES, 'utf8')), module: resolve('examples/rpg/rules.js') };
  Object.assign(cell.entities.hero, { species: 'Mage', stats: { level: 10 } });
  writeFileSync(file, JSON.stringify(cell));
  expect(points[1].report).toEqual(JSON.parse(sim(file, '--json')));
  expect(points[1].report.fighters[0].parts.map(({ id }) => id)).toContain('fireball');

  const rates = points.slice(0, 3).map(({ report }) => `${(report.sides[1].wins.rate * 100).toFixed(1)}% \\S+`);
  expect(sim(CLASSES, ...GRID, '--for', 'ogre')).toMatch(
    new RegExp(` 1 +10 +20\n\nogre wins\n +Mage +${rates.join(' +')}\n`),
  );
  expect(sim(CLASSES, ...GRID, '--csv')).toMatch(/^"value","by","runs",.*\n"Mage",1,20,"won","hero",/);
});

test('a sweep that changes nothing says so, with exit status 1', () => {
  const { status, stdout } = scathe(['sim', ODDS, '--runs', '5', '--sweep', 'entities.ada.name=Ada,Eve']);
  expect([status, stdout]).toEqual([1, expect.stringContaining('entities.ada.name changes nothing')]);
});

test.each([
  [['--sweep', 'a=1..50:1', '--sweep', 'b=1..40:1'], /50 by 40 values make 2000 cells, and the limit is 1000/],
  [[...GRID, '--sweep', 'seed=1,2'], /at most twice/],
  [['--sweep', 'entities.hero.species=Mage,Knigth'], /Did you mean "Knight"/],
  [['--sweep', 'entities.hero.stats.level=1,ten'], /level.*expected a number/],
  [['--sweep', 'entities.hero.stats.level=1..ten'], /range of numbers/],
  [['--sweep', 'entities.hero=Mage'], /not a word/],
  [[...GRID, '--for', 'orge'], /Did you mean "ogre"/],
])('refuses %j before it plays a billion fights', (args, message) => {
  const result = scathe(['sim', CLASSES, '--runs', '1000000000', '--threads', '1', ...args]);
  expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});
