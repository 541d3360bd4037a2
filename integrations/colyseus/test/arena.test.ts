import { execFileSync } from 'node:child_process';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { freePort, start, stop } from './support.ts';

let browser: Browser;
beforeAll(async () => {
  browser = await chromium.launch({ executablePath: execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim() });
});
afterAll(() => browser?.close());

async function openArena(bots) {
  const port = await freePort();
  const env = { ...process.env, HOST: '127.0.0.1', PORT: String(port), BOTS: String(bots) };
  const server = await start(process.execPath, ['arena/dist/server.js'], /is open/, { env });
  onTestFinished(() => stop(server));
  const problems = [];
  async function enter(name) {
    const page = await browser.newPage({ viewport: { width: 960, height: 600 } });
    onTestFinished(() => page.close());
    page.setDefaultTimeout(90_000);
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (message) => ['error', 'warning'].includes(message.type()) && problems.push(message.text()));
    await page.goto(`http://127.0.0.1:${port}`);
    await page.getByLabel('Your name').fill(name);
    await page.getByRole('button', { name: 'Fight' }).click();
    await page.locator('#bars').waitFor();
    // Numbers last a second, which a busy machine can miss.
    await page.evaluate(() => {
      window.numbers = [];
      const note = (changes) =>
        changes.forEach(({ addedNodes: [node] }) => void (node?.matches('.number') && numbers.push(node.textContent)));
      new MutationObserver(note).observe(document.querySelector('#ring'), { childList: true });
    });
    return page;
  }
  return { enter, problems };
}

/** The two players' places on this page, and the pixels in one unit of the world. */
const places = (page) =>
  page.evaluate(() => ({
    me: document.querySelector('.fighter.me').getBoundingClientRect().toJSON(),
    foe: document.querySelector('.fighter:not(.me)').getBoundingClientRect().toJSON(),
    unit: document.querySelector('#ring').clientWidth / 20,
  }));

/** Aims at the other player, then strikes if they are near and takes a step if they are not. */
async function press(page) {
  const { me, foe, unit } = await places(page);
  await page.mouse.move(foe.x, foe.y);
  const [x, y] = [(foe.x - me.x) / unit, (foe.y - me.y) / unit];
  if (Math.hypot(x, y) < 2.2) return page.mouse.click(foe.x, foe.y);
  const key = Math.abs(x) > Math.abs(y) ? (x > 0 ? 'd' : 'a') : y > 0 ? 's' : 'w';
  await page.keyboard.press(key, { delay: 100 });
}

const until = (act, check) => expect.poll(() => act().then(check), { timeout: 150_000 }).toBe(true);
const numbers = (page) => page.evaluate(() => window.numbers);
const text = (page, selector) => page.locator(selector).textContent();

test('two pages fight through a block, a death, a reload and a respawn', { timeout: 400_000 }, async () => {
  const { enter, problems } = await openArena(0);
  const ada = await enter('<i>Ada</i>');
  const bob = await enter('Bob');
  await ada.getByText('Bob').waitFor();

  await bob.keyboard.down('Shift');
  await ada.locator('.fighter.blocking').waitFor({ state: 'attached' });
  const guardAndPress = async () => {
    const { foe } = await places(bob);
    await bob.mouse.move(foe.x, foe.y);
    await press(ada);
  };
  await until(guardAndPress, async () => (await numbers(ada)).some((number) => number.endsWith('blocked')));
  await expect.poll(() => text(bob, '#stamina')).toMatch(/^(75|50|25|0) stamina/);
  expect(await text(ada, '#stamina')).toBe('100 stamina');
  await bob.keyboard.up('Shift');

  await until(
    () => press(ada),
    () => bob.getByLabel('Death screen').isVisible(),
  );
  expect(await text(bob, '#epitaph')).toBe('Bob was slain by <i>Ada</i>');
  expect(await text(bob, '#recap tr:last-child')).toMatch(/^0\.0 s ago<i>Ada<\/i>Sabre−\d+$/);
  expect(await text(bob, '#health')).toBe('0 health');
  expect(await text(ada, '#feed li')).toBe('Bob was slain by <i>Ada</i>');
  expect(await ada.getByLabel('Death screen').isVisible()).toBe(false);

  await bob.reload();
  await bob.getByRole('button', { name: 'Respawn' }).click();
  await bob.getByLabel('Death screen').waitFor({ state: 'hidden' });
  expect(await text(bob, '#health')).toBe('100 health');
  await expect.poll(() => ada.locator('.fighter:not(.dead)').count()).toBe(2);
  await until(
    () => press(bob),
    async () => (await text(ada, '#health')) !== '100 health',
  );
  expect(problems).toEqual([]);
});

test('a bot hunts a player down', async () => {
  const { enter, problems } = await openArena(1);
  const ada = await enter('Ada');
  await ada.getByLabel('Death screen').waitFor();
  expect(await text(ada, '#epitaph')).toMatch(/^Ada was (slain|burned to death) by Cinder$/);
  expect(problems).toEqual([]);
});
