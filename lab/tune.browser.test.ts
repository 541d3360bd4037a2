import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { scathe } from '../src/cli/fixtures/scathe.ts';
import {
  eventually,
  fill,
  healthLost,
  linkTo,
  openTab,
  play,
  press,
  region,
  scenarioText,
  scratchFolder,
  serve,
  settled,
  shareLink,
  throughCli,
  useBrowser,
  visit,
  words,
  writePack,
} from './fixtures/page.ts';

useBrowser();

it('weighs stats as they work out on paper', async () => {
  const page = await play(
    `content:
  stats: { power: { max: 10, keep: full }, luck: { max: 10, keep: full } }
  abilities: { zap: { cast: 2, cooldown: 3, do: [damage: { magic: { base: 5, from: { power: 3 } } }] } }
entities: { ada: { abilities: [zap] }, dummy: { stats: { health: { max: 9999 } } } }
script: [fight: { seconds: 10, fighters: { ada: { target: dummy, priority: [zap] } } }]`,
    'view=tune&runs=100',
  );
  for (const stat of ['power', 'luck']) await page.getByLabel(stat, { exact: true }).check();
  await fill(page, 'Step of power', '4');
  // Two casts in 10 s deal 35 each, and 3 more for a point of power.
  const table = page.getByRole('table', { name: 'Damage a second, from 7.00' });
  await eventually(() => words(table.locator('tbody'))).toMatch(/^health.* 0 0 power.* \+2.4 \+0.6 luck.* 0 0$/);
});

it("finds a number of the rules' own, says when there is none, and uses it", async () => {
  const page = await play(
    `rules: java
entities: { ada: { equipment: { mainhand: iron_sword } }, bo: { stats: { health: { max: 120 } } } }
script: [fight: { fighters: { ada: { every: 1, start: 1, target: bo } } }]`,
    'view=tune&runs=100',
  );
  const answer = () => words(region(page, 'What number makes this fair?').getByRole('status'));
  await page.getByLabel('Wanted').selectOption('time');
  await page.getByLabel('Number', { exact: true }).selectOption('content.items.iron_sword.modifiers[0].add');
  await fill(page, 'Seconds', '1');
  await eventually(answer).toMatch(/^No value from .* the least is/);
  await fill(page, 'Seconds', '4');
  await fill(page, 'From', '10');
  await fill(page, 'To', '34');
  await fill(page, 'Step', '1');
  // With the hand's own 1, 29 is the least that takes 120 health in four swings.
  await eventually(answer).toContain('29 gives a time to kill of 4 s.');
  const shared = await visit(await shareLink(page));
  await press(shared, 'Use 29');
  await shared.getByText('in use').waitFor();
  expect((await throughCli(shared, join(scratchFolder(), 'used.yaml'), 'sim')).seconds).toBe(4);
});

it('shares a long run among the cores, and gives the figures of scathe sim', async () => {
  const page = await play(
    `entities: { ada: {}, bo: {} }
script: [fight: { fighters: { ada: { every: 1, accuracy: 0.7, moves: [amount: 50] }, bo: { every: 1, accuracy: 0.6, moves: [amount: 50] } } }]`,
    'runs=1000000',
  );
  const cores = Math.min(16, await page.evaluate(() => navigator.hardwareConcurrency));
  await page.getByText(cores > 1 ? `Simulating on ${cores} cores` : 'Simulating').waitFor();
  await press(page, 'Stop');
  await page.getByText('stopped short').waitFor();
  const shown = await words(region(page, 'Odds'));
  const runs = /Over ([\d,]+)/.exec(shown)[1].replaceAll(',', '');
  const { sides, timeToKill } = await throughCli(
    page,
    join(scratchFolder(), 'long.yaml'),
    'sim',
    '--threads',
    '1',
    '--runs',
    runs,
  );
  expect(shown).toContain(`ada wins ${(sides[0].wins.rate * 100).toFixed(1)}%`);
  expect(await words(region(page, 'Time to kill'))).toContain(`${Number(timeToKill.mean.toFixed(2))} s on average`);
});

const CLUB = (damage) => `import { basic } from 'scathe';
export default basic().extend({ items: { club: { name: 'Club', moves: { swing: { damage: { physical: ${damage} } } } } } });`;

it('offers both sides of a jump, and marks a value that hides a served file until it is dropped', async () => {
  const rules = join(writePack('game', { 'rules.ts': CLUB(10) }), 'rules.ts');
  const scenario = `module: rules.ts
entities: { ada: { equipment: { mainhand: club } }, bo: {} }
script: [fight: { fighters: { ada: { every: 1, target: bo } } }]
`;
  const question =
    'find=content.items.club.moves.swing.damage.physical&findFrom=10&findTo=50&findStep=1&timeToKill=3.5';
  const page = await visit(`${linkTo(await serve('--module', rules), scenario)}&view=tune&runs=100&${question}`);
  // 25 kills in four swings, and 24 in five.
  await page.getByRole('button', { name: 'Use 24' }).waitFor();
  expect(await region(page, 'Overrides').count()).toBe(0);
  await press(page, 'Use 25');
  await page.getByText('The scenario now has 25.').waitFor();
  await page.getByText('25 is in use').waitFor();
  await openTab(page, 'Fight');
  writeFileSync(rules, CLUB(40));
  await page.getByText('Reloaded rules.ts.').waitFor();
  await eventually(() => healthLost(page)).toBe(25);
  expect(await words(region(page, 'Overrides'))).toMatch(/overrides .* Club: moves$/);
  await press(page, 'Drop the override of Club: moves');
  await eventually(() => healthLost(page)).toBe(40);
  expect([await region(page, 'Overrides').count(), await scenarioText(page)]).toEqual([0, scenario]);
});

it("draws the command line's grid of the RPG's classes and levels, and opens a cell's fight", async () => {
  const file = 'examples/rpg/classes.yaml';
  const url = await serve('--module', 'examples/rpg/rules.ts');
  const page = await visit(`${linkTo(url, readFileSync(file, 'utf8'))}&view=tune&runs=100`);
  const [rows, columns] = ['entities.hero.species=Knight,Mage,Prowler', 'entities.hero.stats.level=1,10,20'];
  await page.getByLabel('Rows', { exact: true }).selectOption('entities.hero.species');
  await fill(page, 'Rows: path and values', rows);
  await page.getByLabel('Columns', { exact: true }).selectOption('entities.hero.stats.level');
  const { stdout } = scathe(['sim', file, '--runs', '100', '--sweep', rows, '--sweep', columns]);
  const [, wins, times] = stdout
    .split('\n\n')
    .slice(1, 4)
    .map((part) => part.replace(/.*\n/, '').replace(/\s+/g, ' ').trim());
  const grid = (name) => page.getByRole('table', { name }).locator('tbody');
  await eventually(() => words(grid('Hero wins'))).toBe(wins);
  expect(await words(grid('Median time to kill'))).toBe(times);

  await settled(page);
  const cell = grid('Hero wins').getByRole('row', { name: /^Mage/ }).getByRole('button').nth(1);
  const [rate] = (await words(cell)).split(' ');
  await cell.click();
  await eventually(() => words(region(page, 'Odds'))).toContain(`Hero wins ${rate}`);
  expect(parse(await scenarioText(page)).entities.hero).toMatchObject({ species: 'Mage', stats: { level: 10 } });
  const hero = region(page, 'Hero');
  await hero.getByText('Abilities and priority').click();
  await hero.getByText("It plays its species' list: Barrier, Fireball, Frostbolt.").waitFor();
  await hero.getByLabel('Ability', { exact: true }).selectOption('life_tap');
  await press(hero, 'Add');
  const { priority } = parse(await scenarioText(page)).script[0].fight.fighters.hero;
  expect(priority).toMatchObject([{ ability: 'barrier' }, 'fireball', 'frostbolt', 'life_tap']);

  await openTab(page, 'Tune');
  await fill(page, 'Columns: path and values', 'entities.hero.stats.level=1..60:0.1');
  await page.getByRole('alert').getByText('591 values, over 200').waitFor();
});
