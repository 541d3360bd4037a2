import { once } from 'node:events';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { startNode } from './node.ts';
import { startRedis, stop } from './support.ts';

let redis: Awaited<ReturnType<typeof startRedis>>;
beforeAll(async () => {
  redis = await startRedis();
});
afterAll(() => redis?.close());

describe.each([
  ['Redis', () => redis],
  ['the default store', () => null],
])('a process on %s is killed', (_, where) => {
  /** Ada has 10 coins, and Bob none. `deed` ends the process. Gives what each then has, and whether Ada lives. */
  async function afterKill(deed) {
    const open = async () => {
      const node = await startNode(where(), { checkpointSeconds: 1.4, leaseSeconds: 3, storeSeconds: 1 });
      onTestFinished(() => stop(node.child));
      return node;
    };
    const first = await open();
    const seats = [await first.join(), await first.join()];
    const [ada, bob] = seats.map(({ id }) => id);
    await first.run('world', 'give', ada, { item: 'coin', count: 10 });
    for (const id of [ada, bob]) await first.run('combat', 'checkpoint', id);
    await Promise.all([once(first.child, 'exit'), deed(first, ada, bob)]);

    const second = await open();
    const [back] = await Promise.all(seats.map(({ guest }) => second.join({ guest })));
    const coins = async (id) => (await second.run('carried', id)).inventory[0]?.count ?? 0;
    return { ada: await coins(ada), bob: await coins(bob), alive: back.sees().alive };
  }
  const trade = (node, from, to) => node.run('combat', 'trade', { from, to, item: 'coin', count: 10 });

  test('as soon as a trade resolves: the taker has the coins', async () => {
    const deed = (node, ada, bob) => trade(node, ada, bob).then(() => stop(node.child));
    expect(await afterKill(deed)).toMatchObject({ ada: 0, bob: 10 });
  });

  test.each([
    ['before', { ada: 10, bob: 0 }],
    ['after', { ada: 0, bob: 10 }],
  ])('just %s a trade is decided', async (moment, expected) => {
    const deed = (node, ada, bob) =>
      node.run('dieAt', moment, 'write', 'journal:').then(() => void trade(node, ada, bob));
    expect(await afterKill(deed)).toMatchObject(expected);
  });

  test.each([
    ['before', 'the death', 0, { ada: 10, bob: 0, alive: true }],
    ['after', 'the death', 0, { ada: 10, bob: 0, alive: false }],
    ['before', 'the killer’s reward', 1, { ada: 10, bob: 0, alive: false }],
    ['after', 'the killer’s reward', 1, { ada: 0, bob: 10, alive: false }],
  ])('just %s %s is stored: the drops exist once', async (moment, _, spared, expected) => {
    async function deed(node, ada, bob) {
      await node.run('reward');
      await node.run('dieAt', moment, 'write', 'journal:', spared);
      node.run('world', 'kill', ada, { attacker: bob });
    }
    expect(await afterKill(deed)).toEqual(expected);
  });
});
