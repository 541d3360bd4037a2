import { execFileSync } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { diskStore } from 'scathe-colyseus';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { readDisk } from './faults/records.ts';
import { startNode } from './node.ts';
import { stop } from './support.ts';

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(process.env.SCATHE_PLAYERS, 'test-'));
});

async function open(options = {}) {
  const node = await startNode(null, { leaseSeconds: 120, ...options }, { SCATHE_PLAYERS: folder });
  onTestFinished(() => stop(node.child));
  return node;
}
const give = (node, { id }, count) => node.run('world', 'give', id, { item: 'coin', count });
const coins = async (node, { guest }) =>
  (await node.run('carried', (await node.join({ guest })).id)).inventory[0]?.count;

test('with no store, players outlast a restart and a kill, and the server says where they are', async () => {
  const first = await open();
  expect(first.child.output()).toContain(`Players are kept in ${folder}\n`);
  const ada = await first.join();
  await give(first, ada, 7);
  await stop(first.child, 'SIGTERM');

  const second = await open();
  expect(await coins(second, ada)).toBe(7);
  await give(second, ada, 1);
  await second.run('combat', 'checkpoint', ada.id);
  await stop(second.child);
  expect(await coins(await open({ joinSeconds: 0 }), ada)).toBe(8);
});

test('a second process on the folder is refused, until the first has ended', async () => {
  const first = await open();
  const ada = await first.join();
  await give(first, ada, 7);
  const second = await open();
  await expect(second.join({ guest: ada.guest })).rejects.toThrow('the store of players');
  await expect
    .poll(second.child.output)
    .toContain(`players cannot be kept in ${folder}: another process has that folder`);
  await stop(first.child, 'SIGTERM');
  expect(await coins(second, ada)).toBe(7);
});

test('a folder that cannot be made is named, with the cause', async () => {
  writeFileSync(join(folder, 'file'), '');
  const path = join(folder, 'file', 'players');
  await expect(diskStore(path).open()).rejects.toThrow(`players cannot be kept in ${path}: ENOTDIR`);
});

test.runIf(process.platform === 'linux')(
  'a disk that takes no more fails what needs it, and loses nothing',
  async () => {
    const node = await open({ storeSeconds: 1 });
    const limitFiles = (bytes) => execFileSync('prlimit', ['--pid', String(node.child.pid), `--fsize=${bytes}:`]);
    const [ada, bob] = [await node.join(), await node.join()];
    await give(node, ada, 7);
    await node.run('combat', 'checkpoint', ada.id);

    limitFiles(0);
    await expect(node.run('combat', 'checkpoint', ada.id)).rejects.toThrow(
      /players cannot be kept in .*File too large/,
    );
    await expect(node.run('combat', 'trade', { from: ada.id, to: bob.id, item: 'coin' })).rejects.toThrow();
    await expect(node.join()).rejects.toThrow('the store of players');
    limitFiles('unlimited');
    await node.run('combat', 'trade', { from: ada.id, to: bob.id, item: 'coin', count: 2 });
    await stop(node.child);
    const again = await open();
    expect([await coins(again, ada), await coins(again, bob)]).toEqual([5, 2]);
  },
);

test('guests whose time is up, and what a room needed for its trades, are removed from the disk', async () => {
  const first = await open({ guestSeconds: 0 });
  const [ada, bob] = [await first.join(), await first.join()];
  await give(first, ada, 1);
  await first.run('combat', 'trade', { from: ada.id, to: bob.id, item: 'coin' });
  await stop(first.child, 'SIGTERM');
  await expect
    .poll(async () => {
      const node = await open({ guestSeconds: 600 });
      const { id } = await node.join({ guest: 'the secret of one who stays' });
      await stop(node.child, 'SIGTERM');
      return [...(await readDisk(folder)).keys()].filter((key) => key !== id);
    })
    .toEqual([]);
});
