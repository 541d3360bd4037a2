import { memoryStore, redisStore } from 'scathe-colyseus';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startRedis } from './support.ts';

let redis: Awaited<ReturnType<typeof startRedis>>;
let prefixes = 0;
beforeAll(async () => {
  redis = await startRedis();
});
afterAll(() => redis?.close());

const long = { leaseMs: 600_000, keepMs: null };
const over = { leaseMs: 0, keepMs: null };

describe.each([
  ['memory', () => memoryStore()],
  ['Redis', () => redisStore(redis.client, `test${prefixes++}:`)],
])('the %s store', (_, create) => {
  test('gives a player to one of many claims', async () => {
    const store = create();
    const claims = await Promise.all(Array.from({ length: 20 }, (_, index) => store.claim('ada', `t${index}`, long)));
    expect(claims.filter(Boolean)).toEqual([{ save: null }]);
  });

  test('tells the owner once that the player is wanted, and hands on what was released', async () => {
    const store = create();
    await store.claim('ada', 'a', long);
    expect(await store.claim('ada', 'b', long)).toBeNull();
    expect([await store.write('ada', 'a', '1', long), await store.write('ada', 'a', '2', long)]).toEqual([
      'wanted',
      'held',
    ]);
    await store.release('ada', 'a', 'Åda ☠', long);
    expect(await store.write('ada', 'a', 'late', long)).toBe('lost');
    expect(await store.claim('ada', 'b', long)).toEqual({ save: 'Åda ☠' });
    expect(await store.claim('ada', 'b', long)).toEqual({ save: 'Åda ☠' });
  });

  test('lets a late owner write until another claims, and never after', async () => {
    const store = create();
    await store.claim('ada', 'a', over);
    expect(await store.write('ada', 'a', 'checkpoint', over)).toBe('held');
    expect(await store.claim('ada', 'b', long)).toEqual({ save: 'checkpoint' });
    expect(await store.write('ada', 'a', 'stale', long)).toBe('lost');
    await store.release('ada', 'a', 'stale', long);
    expect(await store.claim('ada', 'c', long)).toBeNull();
    await store.release('ada', 'b', null, long);
    expect(await store.claim('ada', 'c', long)).toEqual({ save: 'checkpoint' });
  });

  test('takes back a player of whom it has no record', async () => {
    const store = create();
    expect(await store.write('ada', 'a', 'still playing', over)).toBe('held');
    expect(await store.claim('ada', 'b', long)).toEqual({ save: 'still playing' });
  });

  test('forgets a guest whose time is up', async () => {
    const store = create();
    await store.claim('guest', 'a', long);
    await store.release('guest', 'a', 'save', { ...long, keepMs: 0 });
    expect(await store.claim('guest', 'b', long)).toEqual({ save: null });
  });
});
