import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import {
  eventually,
  healthLost,
  linkTo,
  openTab,
  press,
  region,
  scenarioText,
  serve,
  settled,
  shareLink,
  useBrowser,
  visit,
  words,
} from './fixtures/page.ts';

useBrowser();

const released = (file) => readFileSync(`lab/fixtures/links/${file}`, 'utf8');

it('opens a link that version 0.1.0 wrote, whole', async () => {
  const page = await visit((await serve()) + released('0.1.0.txt').trim());
  await page.getByRole('heading', { name: 'quarry:grinder' }).waitFor();
  expect(await scenarioText(page)).toBe(released('0.1.0.yaml'));
  await openTab(page, 'Fight');
  // A diamond sword's 7, and 1.5 for Sharpness II.
  await eventually(() => healthLost(page)).toBe(8.5);
  expect(await region(page, 'Odds').innerText()).toContain('Over 1,000 fights');
});

it('opens a link that version 0.2.0 wrote, with its casts, pet, aura, shield and settings', async () => {
  const page = await visit((await serve()) + released('0.2.0.txt').trim());
  // After the ward's 12, the bolts and bites have taken 11 by 2 s, and 21 by 3 s.
  const found = await words(page.getByText('gives a time to kill of 3 s'));
  expect(Number.parseFloat(found)).toSatisfy((health) => health > 11 && health <= 21);
  expect(await scenarioText(page)).toBe(released('0.2.0.yaml'));
  await openTab(page, 'Fight');
  await eventually(() => words(region(page, 'Odds'))).toMatch(/^Åda wins 100\.0%.* Over 100 fights/);
  expect(await page.getByLabel('Seed', { exact: true }).inputValue()).toBe('5');
  // The fifth bolt kills. The wolf bit twice, and the ward took 2 of its first bite.
  expect(await words(region(page, 'Damage by source'))).toMatch(/Åda bolt, magic 36 Wolf bite, physical 4 /);
  expect(await words(region(page, 'What each step prevented'))).toContain('Ogre Ward 12');
  expect(await words(region(page, 'Timeline'))).toMatch(/Bolt 5 casts .*Banner 100% uptime/);
});

it('keeps one history through Share, a new seed, a reload and other tabs', async () => {
  const page = await visit(await serve());
  await region(page, 'Brom').getByLabel('Armor').selectOption({ label: 'No armor' });
  // At once, before the address has caught up.
  await page.reload();
  await eventually(() => healthLost(page)).toBe(8.5);
  const mine = await scenarioText(page);
  for (const label of ['Hytale', 'Basic']) {
    await page.getByLabel('Rules', { exact: true }).selectOption({ label });
    await page.getByText(`under the rules "${label}"`).waitFor();
  }
  await shareLink(page);
  await press(page, 'Next seed');
  await openTab(page, 'Scenario');
  expect(await page.evaluate(() => location.hash)).toContain('view=scenario');
  const editor = page.getByRole('textbox', { name: 'Scenario text' });
  await editor.press('ControlOrMeta+End');
  await page.keyboard.insertText('# typed');
  await page.reload();
  await eventually(() => editor.innerText()).toContain('# typed');

  await editor.press('ControlOrMeta+z');
  await eventually(() => editor.innerText()).not.toContain('# typed');
  await openTab(page, 'Fight');
  for (const _step of ['the seed', 'both changes of rules']) await press(page, 'Undo');
  expect(await scenarioText(page)).toBe(mine);
  await eventually(() => healthLost(page)).toBe(8.5);
  for (let steps = 0; steps < 3; steps++) await page.keyboard.press('ControlOrMeta+Shift+z');
  expect(await scenarioText(page)).toMatch(/rules: basic.*# typed/s);
  expect(await page.getByRole('button', { name: 'Redo' }).isDisabled()).toBe(true);
});

it('puts every setting in the link, and goes Back and Forward between pages', async () => {
  const url = await serve();
  const page = await visit(url);
  await settled(page);
  const example = await scenarioText(page);
  const duel = `entities: { a: { stats: { health: 2 } }, b: { stats: { health: 2 } } }
script: [{ fight: { fighters: { a: { every: 0.1 }, b: { every: 0.1 } } } }]`;
  await page.goto(linkTo(url, duel));
  await page.getByText('a wins').waitFor();
  await page.getByLabel('Fights', { exact: true }).selectOption('10000');
  await press(page, 'Next seed');
  await page.getByText('Over 10,000 fights').waitFor();
  const odds = await words(region(page, 'Odds'));
  await openTab(page, 'Compare');
  await page.getByLabel('The defender heals').check();

  const reader = await visit(await shareLink(page));
  expect(await reader.getByLabel('The defender heals').isChecked()).toBe(true);
  await openTab(reader, 'Fight');
  await eventually(() => words(region(reader, 'Odds'))).toBe(odds);
  expect(await reader.getByLabel('Seed', { exact: true }).inputValue()).toBe('1');

  await page.goBack();
  await eventually(() => scenarioText(page)).toBe(example);
  await page.getByText('Over 1,000 fights').waitFor();
  await page.goForward();
  await eventually(() => scenarioText(page)).toBe(duel);
  await openTab(page, 'Fight');
  await eventually(() => words(region(page, 'Odds'))).toBe(odds);
});
