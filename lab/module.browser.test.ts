import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { gameFile, PRACTICE } from '../src/cli/fixtures/game.ts';
import { scathe } from '../src/cli/fixtures/scathe.ts';
import {
  eventually,
  fill,
  healthLost,
  host,
  linkTo,
  openFile,
  openTab,
  press,
  region,
  scenarioText,
  serve,
  useBrowser,
  visit,
  words,
  writePack,
} from './fixtures/page.ts';

useBrowser();

const DUEL = `module: ./rules.ts
entities:
  ada: { species: Knight, equipment: { mainhand: storm_blade } }
  king: { species: OgreKing, stats: { stamina: { max: 10 } }, equipment: { mainhand: maul } }
script: [fight: { fighters: { ada: { priority: [swing] }, king: { priority: [stomp, swing] } } }]`;

it("follows a cooldown saved in the RPG example's source to the odds that scathe sim gives", async () => {
  const game = writePack('game', { 'package.json': { type: 'module' } });
  cpSync('examples/rpg', game, { recursive: true });
  const page = await visit(await serve('--module', join(game, 'rules.ts')));
  await page.getByText('Ada wins').waitFor();
  await page.evaluate(() => Object.assign(window, { isFirstLoad: true }));
  writeFileSync(join(game, 'duel.yaml'), DUEL);
  await openFile(page, 'duel.yaml', DUEL);
  async function oddsAsSimulated() {
    const { sides } = JSON.parse(scathe(['sim', join(game, 'duel.yaml'), '--json']).stdout);
    const odds = `ada wins ${(sides[0].wins.rate * 100).toFixed(1)}%`;
    await eventually(() => words(region(page, 'Odds'))).toContain(odds);
    return odds;
  }
  const before = await oddsAsSimulated();
  const monsters = readFileSync(join(game, 'monsters.ts'), 'utf8');
  writeFileSync(
    join(game, 'monsters.ts'),
    monsters.replace(/(stomp: .*?cooldown: )\d+/s, (_, start) => `${start}4`),
  );
  expect(await oddsAsSimulated()).not.toBe(before);
  expect(await page.evaluate(() => 'isFirstLoad' in window)).toBe(true);

  await openTab(page, 'Compare');
  await eventually(() => words(region(page, 'Weapons'))).toMatch(/Damage a second.*Fang.*Maul/);
  expect(await words(region(page, 'Weapons'))).not.toMatch(/sword/i);
  await page.getByText('Players are of the species Knight').first().waitFor();
  await page.getByLabel("Players' species").selectOption('Prowler');
  await page.getByText('Players are of the species Prowler').first().waitFor();
});

const RULES = `import { basic } from 'scathe';
import { DAMAGE, onHit } from './parts/numbers.ts';
const items: object = { club: { moves: { swing: { damage: { physical: DAMAGE } } } } };
export default () => basic().extend({ items, steps: [{ name: 'own', filter: () => onHit() }] });`;
const numbers = (damage, body = '') => `export const DAMAGE: number = ${damage};
export function onHit(): void {
  ${body}
}`;

it("shows a compile error and a throw at their lines in TypeScript, and keeps the user's work", async () => {
  const game = writePack('game', { 'rules.ts': RULES, 'parts/numbers.ts': numbers(7) });
  const page = await visit(await serve('--module', join(game, 'rules.ts')));
  await eventually(() => healthLost(page)).toBeGreaterThan(0);
  await region(page, 'Brom').getByLabel('Armor').selectOption({ label: 'No armor' });
  await eventually(() => healthLost(page)).toBe(7);
  const mine = await scenarioText(page);
  for (const [code, told] of [
    [numbers(''), /parts\/numbers\.ts:1:31 Unexpected ";"/],
    [numbers(-1), /rules\.ts:3:61 items\.club\.moves\.swing\.damage\.physical: /],
    [numbers(7, "throw new Error('ouch');"), /parts\/numbers\.ts:3:9 .*ouch$/],
  ]) {
    writeFileSync(join(game, 'parts/numbers.ts'), code);
    await eventually(() => words(page.getByRole('alert'))).toMatch(told);
  }
  writeFileSync(join(game, 'parts/numbers.ts'), numbers(9));
  await eventually(() => healthLost(page)).toBe(9);
  expect(await scenarioText(page)).toBe(mine);
});

it('plays rules that build on none from static files, and no other module that a link names', async () => {
  const code = `import { blankRules } from 'scathe';
export const rules = blankRules().extend({
  stats: { health: { max: 30 } }, causes: { blunt: {} }, settings: { defaultCause: 'blunt' },
  items: { club: { moves: { swing: { damage: { blunt: 7 } } } } },
});`;
  const url = await host('--module', join(writePack('game', { 'rules.ts': code }), 'rules.ts'));
  const blow =
    'entities: { a: { equipment: { mainhand: club } }, b: {} }\nscript: [{ attack: { attacker: a, target: b } }]';
  const page = await visit(url);
  await page.getByText('Ada wins').waitFor();
  await page.goto(linkTo(url, `module: ../src/rules.js\n${blow}`));
  await page.getByText('b is left with 23 of 30 health').waitFor();
  await eventually(() => healthLost(page)).toBe(7);
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto(linkTo(url, `module: ./other.js\n${blow}`));
  await page.getByRole('alert').getByText('unless the command line names it').waitFor();
  expect(asked.join()).not.toContain('other.js');
});

it('follows a game in a YAML file, weighs its trait, and takes a formula as a condition', async () => {
  const game = join(writePack('game', { 'game.yaml': gameFile(10) }), 'game.yaml');
  const page = await visit(`${linkTo(await serve('--module', game), PRACTICE)}&runs=100`);
  await eventually(() => healthLost(page)).toBe(10);
  writeFileSync(game, gameFile('mihgt'));
  await eventually(() => words(page.getByRole('alert'))).toMatch(/game\.yaml:6:.*"might"/);
  writeFileSync(game, gameFile(30));
  await eventually(() => healthLost(page)).toBe(20);

  await openTab(page, 'Tune');
  await page.getByLabel('Keen').check();
  await eventually(() => words(page.getByRole('row', { name: /^keen/ }))).toContain('+10 +10');

  await openTab(page, 'Fight');
  const ada = region(page, 'ada');
  await ada.getByText('Abilities and priority').click();
  await press(ada, 'Add');
  await press(ada, 'Conditions of finish');
  await fill(page, 'If its target meets', '!(health > max(500, 900))');
  // Five swings of 20 take it to 900, and half of the finisher to 400.
  await eventually(() => words(region(page, 'Damage by source'))).toContain('finish, physical 500');
  expect(await scenarioText(page)).toContain('ifTarget: "!(health > max(500, 900))"');
});
