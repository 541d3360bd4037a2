import { join } from 'node:path';
import { diskStore, memoryStore, redisStore } from 'scathe-colyseus';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startRedis, until } from './support.ts';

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
  ['disk', () => diskStore(join(process.env.SCATHE_PLAYERS, String(prefixes++)))],
  ['Redis', () => redisStore(redis.client, `test${prefixes++}:`)],
])('the %s store', (_, create) => {
  test('gives a player to one of many claims', async () => {
    const store = create();
    const claims = await Promise.all(Array.from({ length: 20 }, (_, index) => store.claim('ada', `t${index}`, long)));
    expect(claims.filter(Boolean)).toMatchObject([{ save: null }]);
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
    expect(await store.claim('ada', 'b', long)).toMatchObject({ save: 'Åda ☠' });
    expect(await store.claim('ada', 'b', long)).toMatchObject({ save: 'Åda ☠' });
  });

  test('lets a late owner write until another claims, and never after', async () => {
    const store = create();
    await store.claim('ada', 'a', over);
    expect(await store.write('ada', 'a', 'checkpoint', over)).toBe('held');
    expect(await store.claim('ada', 'b', long)).toMatchObject({ save: 'checkpoint' });
    expect(await store.write('ada', 'a', 'stale', long)).toBe('lost');
    await store.release('ada', 'a', 'stale', long);
    expect(await store.claim('ada', 'c', long)).toBeNull();
    await store.release('ada', 'b', null, long);
    expect(await store.claim('ada', 'c', long)).toMatchObject({ save: 'checkpoint' });
  });

  test('takes back a player of whom it has no record', async () => {
    const store = create();
    expect(await store.write('ada', 'a', 'still playing', over)).toBe('held');
    expect(await store.claim('ada', 'b', long)).toMatchObject({ save: 'still playing' });
  });

  test('takes the last save of a player of whom it has no record, and says whose release it took', async () => {
    const store = create();
    expect(await store.release('ada', 'a', 'last', long)).toBe(true);
    expect(await store.claim('ada', 'b', long)).toMatchObject({ save: 'last' });
    expect(await store.release('ada', 'c', 'stale', long)).toBe(false);
  });

  test('forgets a guest whose time is up', async () => {
    const store = create();
    await store.claim('guest', 'a', long);
    await store.release('guest', 'a', 'save', { ...long, keepMs: 0 });
    expect(await store.claim('guest', 'b', long)).toMatchObject({ save: null });
  });
});

describe('the Redis store after an outage', () => {
  const store = () => redisStore(redis.client, 'outage:');
  const stay = async (id, token, terms = long) => ({ ...terms, since: (await store().claim(id, token, terms)).since });

  test('lets the owner of a lease that has run out save first', async () => {
    const a = await stay('ada', 'a', over);
    const patient = { ...long, graceMs: 600_000 };
    expect(await store().claim('ada', 'b', patient)).toBeNull();
    expect(await store().release('ada', 'a', 'last', a)).toBe(true);
    expect(await store().claim('ada', 'b', patient)).toMatchObject({ save: 'last' });
    expect(await store().release('ada', 'a', 'last', a)).toBe(true);
  });

  test('passes over a write that arrives after a later one', async () => {
    const a = await stay('cy', 'a');
    await store().write('cy', 'a', 'second', { ...a, serial: 2 });
    await store().write('cy', 'a', 'first', { ...a, serial: 1 });
    expect(await redis.client.hget('outage:cy', 'save')).toBe('second');
  });

  test('prefers a stay to the older one in a snapshot, but not to one that began later', async () => {
    await store().release('bob', 'a', 'old', await stay('bob', 'a'));
    const snapshot = await redis.client.hgetall('outage:bob');
    const b = await stay('bob', 'b');
    await redis.client.hset('outage:bob', snapshot);
    expect(await store().write('bob', 'b', 'new', b)).toBe('held');

    await redis.client.hset('outage:bob', snapshot);
    await until(async () => (await redis.client.time())[0] * 1000 > b.since);
    await stay('bob', 'c');
    expect(await store().write('bob', 'b', 'new', b)).toBe('lost');
  });
});
