import { spawnSync } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { enter, submit, text, useBrowser } from './browser.ts';
import { freePort, start, stop } from './support.ts';

const visit = useBrowser();

async function startArena(port, bots) {
  const env = { ...process.env, HOST: '127.0.0.1', PORT: String(port), BOTS: String(bots) };
  const server = await start(process.execPath, ['arena/dist/server.js'], /is open/, { env });
  onTestFinished(() => stop(server));
  return server;
}

test('a bot hunts a player down', async () => {
  const port = await freePort();
  await startArena(port, 1);
  const ada = await enter(await visit(port), 'Ada');
  await ada.getByLabel('Death screen').waitFor();
  expect(await text(ada, '#epitaph')).toMatch(/^Ada was (slain|burned to death) by Cinder$/);
});

test('a page says when the server is gone, and comes back by itself', async () => {
  const port = await freePort();
  const server = await startArena(port, 0);
  const [ada, bob] = [await enter(await visit(port), 'Ada'), await enter(await visit(port), 'Bob')];
  await stop(server);
  await ada.getByText('Connection lost').waitFor();

  await bob.getByRole('button', { name: 'Leave' }).click();
  await submit(bob, 'Bob');
  await bob.getByText('The server is not answering').waitFor();
  expect(await bob.locator('.fighter').count()).toBe(0);

  await startArena(port, 0);
  await ada.getByText('Connection lost').waitFor({ state: 'hidden' });
  await expect.poll(() => ada.locator('.name').allTextContents()).toEqual(['Ada']);
});

test('a fighter’s coins outlast a restart', async () => {
  const port = await freePort();
  const server = await startArena(port, 0);
  expect(server.output()).toContain(`Players are kept in ${process.env.SCATHE_PLAYERS}`);
  const [ada, bob] = [await enter(await visit(port), 'Ada'), await enter(await visit(port), 'Bob')];
  // She walks at him and strikes, until she has picked up what he dropped.
  await ada.evaluate(() => {
    const { room, prediction } = window;
    setInterval(() => {
      const [mine, his] = room.state.poses.values();
      const angle = Math.atan2(his.z - mine.z, his.x - mine.x);
      room.send('steer', { x: Math.cos(angle), z: Math.sin(angle), angle, blocking: false });
      prediction.cast('strike');
    }, 100);
  });
  await ada.getByText('6 coins').waitFor();
  await Promise.all([ada.goto('about:blank'), bob.close(), stop(server, 'SIGTERM')]);
  await startArena(port, 0);
  await ada.goto(`http://127.0.0.1:${port}`);
  await ada.getByText('6 coins').waitFor();
});

test.each(['abc', '7', '1.5'])('BOTS=%s is an error', (BOTS) => {
  const env = { ...process.env, BOTS };
  const { status, stderr } = spawnSync(process.execPath, ['arena/dist/server.js'], {
    env,
    encoding: 'utf8',
    timeout: 60_000,
  });
  expect([status, stderr]).toEqual([2, `BOTS must be a whole number from 0 to 6, not "${BOTS}"\n`]);
});
