import { matchMaker } from '@colyseus/core';
import { expect, test } from 'vitest';
import { useArena } from './arena.ts';
import { enter, numbers, submit, text } from './browser.ts';
import { startProxy } from './proxy.ts';
import { until } from './support.ts';

const scene = useArena();

async function aimAtFoe(page) {
  const { x, y } = await page.locator('.fighter:not(.me)').evaluate((foe) => foe.getBoundingClientRect().toJSON());
  await page.mouse.move(x, y);
}
const strikeUntil = (page, check) =>
  until(async () => {
    await aimAtFoe(page);
    await page.mouse.down();
    await page.mouse.up();
    return check();
  });
const heard = (page, note) => async () => (await numbers(page)).some((number) => number.endsWith(note));
const recap = (page, column) => page.locator(`#recap td:nth-child(${column})`).allTextContents();
const total = (amounts) => amounts.reduce((sum, amount) => sum + Number.parseFloat(amount.replace('−', '-')), 0);
const boxesOf = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
const covers = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

test('two pages fight through a broken guard, a death, a reload and a respawn', async () => {
  const { world, fighter, place, join } = await scene();
  const [ada, bob] = [await join('<i>Ada</i>'), await join('Bob')];
  place('<i>Ada</i>', -1);
  place('Bob', 1);
  await bob.keyboard.down('Shift');
  await until(() => aimAtFoe(bob).then(() => fighter('Bob').pose.blocking && Math.abs(fighter('Bob').pose.angle) > 3));
  world.setStat(fighter('Bob').entity, 'stamina', 30);
  await strikeUntil(ada, heard(ada, 'blocked'));
  await bob.getByText('Guard broken', { exact: true }).waitFor();
  expect([await text(bob, '#stamina'), await text(ada, '#stamina')]).toEqual(['5 stamina', '100 stamina']);
  expect(await ada.locator('.blocking.spent').count()).toBe(1);

  await strikeUntil(ada, () => bob.getByLabel('Death screen').isVisible());
  expect(await text(bob, '#epitaph')).toBe('Bob was slain by <i>Ada</i>');
  expect((await recap(bob, 4)).join()).toMatch(/blocked,.*guard broken/);
  expect([total(await recap(bob, 5)), total(await numbers(bob))]).toEqual([-100, 100]);
  expect(await text(ada, '#feed li')).toBe('Bob was slain by <i>Ada</i>');

  await ada.locator('.pile').waitFor();
  await ada.keyboard.down('d');
  await ada.getByText('6 coins').waitFor();

  await bob.reload();
  await bob.getByRole('button', { name: 'Respawn' }).click();
  await bob.getByLabel('Death screen').waitFor({ state: 'hidden' });
  world.protect(fighter('Bob').entity, 60);
  await bob.getByText('Protected').waitFor();
  await ada.locator('.fighter.protected').waitFor({ state: 'attached' });
  expect([await text(bob, '#health'), await text(bob, '#coins')]).toEqual(['100 health', '0 coins']);
});

test('a fighter whose tab is closed and who is then killed comes back to the death screen', async () => {
  const { world, fighter, place, join, port } = await scene();
  const ada = await join('Ada');
  place('Ada', 0);
  const { entity } = fighter('Ada');
  world.damage(entity, { amount: 40 });
  await ada.close();
  world.damage(entity, { amount: 60, marks: { crit: true } });
  const again = await ada.context().newPage();
  await again.goto(`http://127.0.0.1:${port}`);
  await again.getByLabel('Death screen').waitFor();
  expect([await recap(again, 4), await recap(again, 5)]).toEqual([
    ['', 'critical'],
    ['−40', '−60'],
  ]);
});

test('a second tab takes over, a new name reaches everyone, and a link adds a player', async () => {
  const { room, join } = await scene();
  const first = await join('Ada');
  const second = await first.context().newPage();
  await second.goto(first.url());
  await first.getByText('Play has moved to another tab').waitFor();
  await second.locator('#bars').waitFor();

  const [bob] = await Promise.all([
    first.context().waitForEvent('page'),
    first.getByText('Add a player in a new tab').click(),
  ]);
  await enter(bob, 'Bob');
  await enter(first, 'Adele');
  await second.getByText('Play has moved to another tab').waitFor();
  for (const page of [first, bob])
    await expect.poll(() => page.locator('.name').allTextContents()).toEqual(['Adele', 'Bob']);
  expect(room.fighters.size).toBe(2);
});

test('each press of "Add a player" adds another', async () => {
  const { room, join } = await scene();
  const ada = await join('Ada');
  for (const name of ['Bob', 'Cy']) {
    const [tab] = await Promise.all([ada.context().waitForEvent('page'), ada.locator('nav a').click()]);
    await enter(tab, name);
    await tab.reload();
    await expect.poll(() => text(tab, '.me .name')).toBe(name);
  }
  expect(room.fighters.size).toBe(3);
});

test('the death screen names abilities, and shows a heal where it came', async () => {
  const { world, fighter, place, join } = await scene();
  const ada = await join('Ada');
  place('Ada', 0);
  const target = fighter('Ada').entity;
  const bob = world.spawn({ name: 'Bob', abilities: ['bash', 'firebolt'] });
  world.damage(target, { amount: 90 });
  world.heal(target, { amount: 14 });
  world.addEffect(target, 'ward');
  world.damage(target, { amount: 30 });
  world.cast(bob, 'bash', { target });
  world.cast(bob, 'firebolt', { target });
  world.advance(1);
  await ada.getByLabel('Death screen').waitFor();
  const amounts = await recap(ada, 5);
  expect([amounts.slice(0, 3), total(amounts.slice(3))]).toEqual([['−90', '+14', '0'], -24]);
  expect([(await recap(ada, 3)).slice(3), (await recap(ada, 4))[2]]).toEqual([['Bash', 'Firebolt'], 'warded']);
});

test('a strike while blocking says why not, and Leave outlasts a reload', async () => {
  const { join } = await scene();
  const ada = await join('Ada');
  await ada.keyboard.down('Shift');
  await until(() => ada.mouse.click(600, 300).then(async () => (await text(ada, '#refusal')) === 'Not while blocking'));
  await ada.getByRole('button', { name: 'Leave' }).click();
  await ada.reload();
  await expect.poll(() => ada.getByLabel('Your name').inputValue()).toBe('Ada');
  expect(await text(ada, '#notice')).toBe('Pick a name.');
});

test('a browser that blocks storage plays', async () => {
  const { visit, port } = await scene();
  const page = await visit(port);
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied for this document.', 'SecurityError');
      },
    });
  });
  await page.reload();
  await enter(page, 'Ada');
  expect(await text(page, '#coins')).toBe('3 coins');
});

test('a socket that never opens is given up on, and does not hold up Leave', async () => {
  const { room, join, port } = await scene();
  const proxy = await startProxy(port);
  const ada = await join('Ada', {}, proxy.port);
  async function loseSocket() {
    const before = proxy.swallowed.length;
    proxy.swallow(/upgrade: websocket/i);
    room.clients[0].ref.terminate();
    await until(() => proxy.swallowed.length > before);
  }
  await loseSocket();
  proxy.swallow(null);
  await ada.getByText('Connection lost').waitFor({ state: 'hidden' });
  await loseSocket();
  await ada.getByRole('button', { name: 'Leave' }).click();
  await ada.getByText('You have left the ring').waitFor();
});

test('a reload in a full room goes back to the same fight', async () => {
  const { room, join } = await scene();
  await room.setMatchmaking({ maxClients: 1 });
  const ada = await join('Ada');
  const { sessionId } = room.clients[0];
  await ada.reload();
  await ada.locator('#bars').waitFor();
  expect([room.clients[0]?.sessionId, (await matchMaker.query()).length]).toEqual([sessionId, 1]);
});

test('a cut network shows, stops the body, lands no old click, and mends by itself', async () => {
  const { room, fighter, place, join, port } = await scene();
  const proxy = await startProxy(port);
  const ada = await join('Ada', {}, proxy.port);
  const { pose } = fighter('Ada');
  for (const staysCut of [1.5, 4]) {
    place('Ada', -8);
    await ada.keyboard.down('d');
    await until(() => fighter('Ada').controls.x === 1);
    proxy.cut();
    const cutAt = room.state.beat;
    await ada.mouse.click(600, 300);
    await ada.getByText('Connection lost').waitFor();
    await until(() => room.state.beat > cutAt + staysCut);
    expect(fighter('Ada').controls.x).toBe(0);
    await ada.keyboard.up('d');
    proxy.mend();
    await ada.getByText('Connection lost').waitFor({ state: 'hidden' });
  }
  await ada.mouse.click(600, 300, { button: 'right' });
  // Once the server has this key, it has had all that came before it.
  await ada.keyboard.down('w');
  await until(() => fighter('Ada').controls.z === -1);
  expect(pose.swings).toBe(0);
  await until(() => ada.mouse.click(600, 300).then(() => pose.swings > 0));
});

test('the form says what is wrong with a name', async () => {
  const { join, visit, port } = await scene();
  await join('Ada');
  const page = await visit(port);
  for (const [name, problem] of [
    ['   ', 'needs a letter'],
    ['§cRed', 'colour codes'],
    ['B\u200bob', 'invisible characters'],
    [' ADA ', 'in use'],
    ['\u0410d\u0430', 'in use'],
    ['A\u200dnn', 'invisible characters'],
    ['Seventeen letters', '16 characters at most'],
  ]) {
    await submit(page, name);
    await page.getByText(problem).waitFor();
  }
  await enter(page, ' Zoë 剣 ');
  expect(await text(page, '.me .name')).toBe('Zoë 剣');
  for (const name of ['Ann ❤️', '👨‍🚀', 'علی\u200cرضا']) {
    await page.getByRole('button', { name: 'Leave' }).click();
    await enter(page, name);
    await expect.poll(() => text(page, '.me .name')).toBe(name);
  }
});

test.each([
  [667, 320],
  [360, 640],
  [320, 568],
])('a phone of %i × %i plays by touch, and everything fits', async (width, height) => {
  const { world, fighter, place, join } = await scene();
  const ada = await join('Ada', { viewport: { width, height }, hasTouch: true, isMobile: true });
  const dummy = world.spawn({ name: 'Sixteen letters!', stats: { health: { max: 1000 } } });
  place('Ada', -3);
  place(dummy.name, 2, 0.5);
  async function fits(...selectors) {
    for (const selector of selectors) {
      const box = await ada.locator(selector).boundingBox();
      expect(
        Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height),
        selector,
      ).toBeGreaterThanOrEqual(0);
    }
  }
  await fits('#ring', '#bars', '#stick', '#strike', '#block', '#firebolt', '#mend', 'header');
  const boxes = await boxesOf(ada, '#stick, #block, .ability, #bars, header');
  expect(boxes.filter((a) => boxes.some((b) => covers(a, b)))).toEqual([]);
  const sizes = await ada
    .locator('.ability, .name, #bars')
    .evaluateAll((all) => all.map((each) => Number.parseFloat(getComputedStyle(each).fontSize)));
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(12);
  await ada.getByRole('button', { name: 'Help' }).tap();
  await ada.getByText('Stuns everyone in front').waitFor();
  await fits('#help');
  await ada.tap('h1');

  const screen = await ada.context().newCDPSession(ada);
  async function finger(selector, across, id) {
    const box = await ada.locator(selector).boundingBox();
    return { x: box.x + box.width * across, y: box.y + box.height / 2, id };
  }
  const touchPoints = [await finger('#stick', 0.9, 0), await finger('#block', 0.5, 1)];
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await until(() => fighter('Ada').pose.blocking && fighter('Ada').pose.x > -2);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await until(() => !fighter('Ada').pose.blocking && fighter('Ada').controls.x === 0);
  place('Ada', 2, 2.5);
  place(dummy.name, 2, 0.5);
  await until(() => ada.tap('#strike').then(() => dummy.health < 1000));
  await until(() => ada.tap('#bash').then(() => world.ability(fighter('Ada').entity, 'bash').charges === 0));

  for (let hits = 0; hits < 10; hits++)
    world.damage(fighter('Ada').entity, { amount: 10, attacker: dummy, marks: { crit: true, broke: true } });
  await ada.getByLabel('Death screen').waitFor();
  await fits('#death', '#recap', '#respawn');
  expect(total(await recap(ada, 5))).toBe(-100);
  await ada.tap('#respawn');
  await ada.getByText('100 health').waitFor();
});

test('the numbers of a crowd do not cover each other', async () => {
  const { world, place, join } = await scene();
  const ada = await join('Ada');
  await ada.addStyleTag({ content: '.number { animation-play-state: paused }' });
  for (const x of [-1.6, 0, 1.6]) {
    const { id, name } = world.spawn({ name: `Dummy ${x}` });
    place(name, x);
    for (const marks of [{}, { blocked: true }, { crit: true }, {}]) world.damage(id, { amount: 10, marks });
  }
  await expect.poll(() => ada.locator('.number').count()).toBe(12);
  const boxes = await boxesOf(ada, '.number');
  expect(boxes.filter((a) => boxes.some((b) => covers(a, b)))).toEqual([]);
});
