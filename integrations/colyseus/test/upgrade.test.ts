import { readFileSync } from 'node:fs';
import { basic } from 'scathe';
import { redisStore } from 'scathe-colyseus';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { content } from './fixtures/rules-of-0.2.0.js';
import { useServer } from './local-server.ts';
import { startRedis } from './support.ts';

const storedBy = (version) =>
  JSON.parse(readFileSync(new URL(`fixtures/stored-by-${version}.json`, import.meta.url), 'utf8'));
/** Two hashes that 0.1.0 left in Redis: Ada mid-fight in a process that was then killed, and Bob, whom she slew. */
const stored = storedBy('0.1.0');
/** Ada, who has a wolf and a comet in flight, casts behind a barrier while Bob and his hound attack her. */
const later = storedBy('0.2.0');
const rules = basic({ dropItems: true }).extend({
  stats: { mana: { max: 50 } },
  effects: { blessed: { seconds: 3600 } },
});

const open = useServer();
let redis: Awaited<ReturnType<typeof startRedis>>;
beforeAll(async () => {
  redis = await startRedis();
  // Their leases ended long ago, whatever this machine's clock says.
  for (const { key, hash } of [stored, later].flatMap(Object.values))
    await redis.client.hset(key, { ...hash, until: 1 });
});
afterAll(() => redis?.close());

test('a player that 0.1.0 stored mid-fight joins whole, and is whole after being stored again', async () => {
  for (let visit = 0; visit < 2; visit++) {
    const { world, join } = await open({ rules, store: redisStore(redis.client), lingerSeconds: 0 });
    const seat = await join({ guest: stored.ada.guest });
    const ada = world.get(seat.id);
    expect([ada.name, ada.team, ada.hasTag('veteran')]).toEqual(['Ada', 'red', true]);
    expect([seat.health(), ada.max('health'), ada.value('mana')]).toEqual([61.5, 120, 12]);
    expect(ada.data).toEqual({ quest: { id: 'cellar', rats: 3 }, visited: ['town', 'forest'] });
    expect(ada.state.position).toEqual({ x: 1, y: 0, z: 2 });
    expect(ada.equipment.mainhand).toMatchObject({ name: 'Sting', durability: 199, data: { forged: 'north' } });
    expect(ada.equipment.chest).toMatchObject({ item: 'plate_armor', durability: 123 });
    expect(ada.inventory).toMatchObject([{ item: 'coin', count: 100 }]);
    expect(ada.effects).toMatchObject([{ id: 'blessed', level: 3, source: { name: 'Bob' } }]);
    expect(ada.effects[0].secondsLeft).toBeGreaterThan(3500);
    expect(world.contributors(ada)).toMatchObject([{ actor: { name: 'Bob' }, dealt: 38.5 }]);
    expect(await seat.ask('attack', { target: world.spawn().id })).toBe('too-fast');
    await seat.room.leave();
  }
});

test('one that it stored dead comes back to the death screen', async () => {
  const { world, join } = await open({ rules, store: redisStore(redis.client) });
  const bob = await join({ guest: stored.bob.guest });
  await expect
    .poll(() => bob.heard('death')[0])
    .toMatchObject({ text: 'Bob was slain by Ada', drops: [{ item: 'coin', count: 9 }] });
  expect(bob.heard('death')[0].recap[0]).toMatchObject({ by: 'Ada', with: 'Sting' });
  expect(world.get(bob.id).inventory).toEqual([]);
  expect(await bob.ask('respawn')).toBe('too-fast');
});

test('a player that 0.2.0 stored mid-fight goes on with their cast, aura, shield and the credit of a pet', async () => {
  for (let visit = 0; visit < 2; visit++) {
    const store = redisStore(redis.client);
    const { world, join } = await open({ rules: basic().extend(content), store, maxLingerSeconds: 0 });
    const seat = await join({ guest: later.ada.guest });
    const ada = world.get(seat.id);
    // Of 100 mana, a barrier took 10 and a comet 20. Her power is 10, with 2 from the wand and 5 from her aura.
    expect([ada.health, ada.value('mana'), ada.value('power')]).toEqual([75, 70, 17]);
    expect(ada.equipment.mainhand).toMatchObject({ name: 'Ember', durability: 33, modifiers: [{ add: 2 }] });
    expect(ada.inventory).toMatchObject([{ item: 'coin', count: 12 }]);
    expect(ada.effects).toMatchObject([
      { id: 'courage', aura: true },
      { id: 'barrier', absorbLeft: 30 },
      { id: 'curse', source: { name: 'Bob' } },
    ]);
    expect(ada.casting).toMatchObject({ ability: 'ritual' });
    expect(world.ability(ada, 'barrier').charges).toBe(1);
    expect(world.contributors(ada)).toMatchObject([{ actor: { name: 'Bob' }, dealt: 25 }]);
    if (visit === 1) {
      // The ritual costs 30 and heals 11. The curse deals twice Bob's power of 15, which the barrier just stops.
      world.advance(1801);
      expect([ada.health, ada.value('mana'), ada.casting, ada.stacks('barrier')]).toEqual([86, 40, null, 0]);
    }
    await seat.room.leave();
  }
});
