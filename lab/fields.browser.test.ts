import { expect, it } from 'vitest';
import { parse } from 'yaml';
import {
  eventually,
  openFile,
  play,
  press,
  region,
  scenarioText,
  serve,
  settled,
  useBrowser,
  visit,
  words,
  writePack,
} from './fixtures/page.ts';

useBrowser();

const DUEL = `entities: { ada: {}, bo: {} }
script: [fight: { fighters: { ada: { every: 1, target: bo, moves: [amount: 50] } } }]`;

it('keeps a field and the odds in step, through Ctrl-Z and past a number that it refused', async () => {
  const page = await play(DUEL, 'runs=100');
  const pace = page.getByLabel('Swing every (s)');
  const shown = async () =>
    `${await pace.inputValue()}, ${await words(region(page, 'Time to kill').locator('.about'))}`;
  async function type(field, text) {
    await field.selectText();
    await page.keyboard.type(text);
    await page.keyboard.press('Enter');
  }
  await type(pace, '3');
  await eventually(shown).toBe('3, 3 s on average');
  await page.keyboard.press('Control+z');
  await eventually(shown).toBe('1, 1 s on average');

  await type(pace, '-2');
  await openFile(page, 'other.yaml', `title: Other\n${DUEL}`);
  await page.getByText('Other', { exact: true }).waitFor();
  await eventually(shown).toBe('1, 1 s on average');

  const seed = page.getByLabel('Seed', { exact: true });
  await type(seed, '12345678901234567890');
  expect(await seed.evaluate(({ validity }) => validity.rangeOverflow)).toBe(true);
  await settled(page);
  expect((await page.getByRole('alert').count()) + (await page.getByText("Back to the scenario's seed").count())).toBe(
    0,
  );
});

it("gives a plain mob its own pace, and says when a level is past the game's highest", async () => {
  const page = await play(`rules: java
entities: { ada: { kind: player, species: zombie, equipment: { mainhand: { item: iron_sword, enchantments: { sharpness: 5 } } } }, bo: {} }
script: [fight: { fighters: { ada: { every: 0.7, accuracy: 0.7, target: bo } } }]`);
  const ada = region(page, 'ada');
  await ada.getByText('Pieces and enchantments').click();
  const hint = ada.getByText("The game's highest is 5");
  expect(await hint.count()).toBe(0);
  await ada.getByLabel('Enchantment', { exact: true }).selectOption('sharpness');
  await press(ada, 'Add');
  await hint.waitFor();
  await press(ada, 'Make it a plain mob');
  // A zombie strikes once a second.
  expect(parse(await scenarioText(page)).script[0].fight.fighters.ada).toEqual({ target: 'bo', every: 1 });
});

it('shows long names whole on a desktop, and has Undo large enough for a thumb on a phone', async () => {
  const name = 'Greatsword of the Northern Wastes';
  const content = { items: { big: { name, moves: { cut: { damage: { physical: 9 } } } } }, species: { [name]: {} } };
  const entities = { ada: { species: name, equipment: { mainhand: 'big' } } };
  const page = await play(JSON.stringify({ content, entities }));
  await page.getByLabel('Species').waitFor();
  const cut = await page.locator('select:visible').evaluateAll((all) =>
    all.flatMap((select) => {
      const pen = Object.assign(new OffscreenCanvas(1, 1).getContext('2d'), { font: `13px "Inter Variable"` });
      const { text } = select.selectedOptions[0];
      return pen.measureText(text).width > select.clientWidth - 33 ? text : [];
    }),
  );
  expect(cut).toEqual([]);

  await page.setViewportSize({ width: 360, height: 700 });
  for (const label of ['Undo', 'Redo']) {
    const { width, height } = await page.getByLabel(label).boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(40);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

it('marks a noun that a pack has only in English, with its key', async () => {
  const pack = writePack('hunger', {
    'Server/Entity/Damage/Starvation.json': {},
    'Server/Languages/en-US/server.lang': 'general.damageCauses.starvation = starvation\n',
  });
  const page = await visit(`${await serve(pack)}#view=deaths`);
  const missing = () => page.locator('.deaths li:has(.badge.error)').allInnerTexts();
  await settled(page);
  expect(await missing()).toEqual([]);
  await page.getByLabel('Language').selectOption('de-de');
  await eventually(missing).toEqual([
    expect.stringMatching(/^Ada starb durch starvation missing.*general.damageCauses.starvation$/s),
  ]);
});
