import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import {
  eventually,
  fill,
  linkTo,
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

const BOSS = readFileSync('examples/rpg/boss.yaml', 'utf8');

async function openBoss(game = 'examples/rpg') {
  const page = await visit(`${linkTo(await serve('--module', join(game, 'rules.ts')), BOSS)}&runs=100`);
  await region(page, 'Odds').waitFor();
  return page;
}

it("names a team as one, draws its health beside a boss's, and lists this fight's numbers first", async () => {
  const page = await openBoss();
  expect(await words(region(page, 'Odds'))).toMatch(/^Team heroes wins .* Ogre King wins/);
  await region(page, 'Health over time').getByRole('img', { name: 'In shares of full health' }).waitFor();

  await openTab(page, 'Tune');
  const list = page.getByLabel('Number', { exact: true });
  await list.waitFor();
  const entries = await list
    .locator('option')
    .evaluateAll((all) => all.map((each) => `${each.parentNode.label}: ${each.text}`));
  expect(entries[1]).toBe('Ada: Ada: base health, before gear and other stats (50)');
  const unseen = entries.slice(entries.findIndex((entry) => entry.startsWith('Not seen in this fight')));
  expect(unseen.every((entry) => entry.startsWith('Not seen'))).toBe(true);
  expect(unseen.join()).toContain('Polymorph: cast');
  expect(entries.join()).toMatch(/Abilities: Fireball: cast.*Effects: Ignite: seconds/);
  expect(unseen.join()).not.toMatch(/Fireball|Ignite|Maul/);
});

it('lists an ability that a phase grants without teaching it, and takes its condition in place', async () => {
  const page = await openBoss();
  const king = region(page, 'Ogre King');
  await king.getByText('Abilities and priority').click();
  await press(king, 'Remove Inferno');
  await king.getByLabel('Remove Inferno').waitFor({ state: 'detached' });
  await king.getByLabel('Ability', { exact: true }).selectOption('inferno');
  await press(king, 'Add');
  await press(king, 'Conditions of Inferno');
  await fill(page, 'If the fighter meets', '{ id: effect, is: enraged');
  const field = page.getByLabel('If the fighter meets');
  expect(await field.evaluate((input) => [input.value, input.validationMessage])).toEqual([
    '{ id: effect, is: enraged',
    expect.stringContaining('Write conditions as a scenario does'),
  ]);
  await fill(page, 'If the fighter meets', '{ id: effect, is: enraged }');
  const { entities, script } = parse(await scenarioText(page));
  expect(entities.king).toEqual(parse(BOSS).entities.king);
  expect(script.at(-1).fight.fighters.king.priority).toEqual([
    'stomp',
    'swing',
    { ability: 'inferno', ifSelf: [{ id: 'effect', is: 'enraged' }] },
  ]);
});

it('keeps a panel open through a compile error', async () => {
  const game = writePack('game', { 'package.json': { type: 'module' } });
  cpSync('examples/rpg', game, { recursive: true });
  const page = await openBoss(game);
  await region(page, 'Ada').getByText('Abilities and priority').click();
  const sound = readFileSync(join(game, 'gear.ts'), 'utf8');
  writeFileSync(join(game, 'gear.ts'), `${sound}\nconst broken = ;`);
  await page.getByRole('alert').getByText('Unexpected ";"').waitFor();
  writeFileSync(join(game, 'gear.ts'), sound);
  await region(page, 'Odds').waitFor();
  await eventually(() => region(page, 'Ada').getByLabel('Remove Taunt').isVisible()).toBe(true);
});
