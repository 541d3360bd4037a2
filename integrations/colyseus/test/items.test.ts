import { setImmediate as turn } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import { basic, defineSystem } from 'scathe';
import { LeaveCode, memoryStore } from 'scathe-colyseus';
import { describe, expect, test } from 'vitest';
import { useServer } from './local-server.ts';

const openRoom = useServer();
const rules = basic({ dropItems: true });

/** A room whose players start with 100 coins, and whose store can be held up. */
async function open(options = {}) {
  const real = memoryStore();
  let gate = Promise.resolve();
  let only = /./;
  const store = {
    ...real,
    write: (...args) => (only.test(args[0]) ? gate : turn()).then(() => real.write(...args)),
    release: (...args) => gate.then(() => real.release(...args)),
  };
  function pause(ids = /./) {
    only = ids;
    let resume: () => void;
    gate = new Promise((resolve) => {
      resume = resolve;
    });
    return resume;
  }
  const spawn = () => ({ inventory: [{ item: 'coin', count: 100 }] });
  const room = await openRoom({ rules, spawn, store, leaseSeconds: 120, ...options });
  room.room.autoDispose = false;
  const ground = [];
  room.combat.onDrops(({ drops }) => ground.push(...drops.map(({ count }) => count)));
  const coins = ({ id }) => room.world.get(id).inventory.find(({ item }) => item === 'coin')?.count ?? 0;
  /** Closes the room, and gives what each of these players then carries in another. */
  async function afterwards(...seats) {
    await room.room.disconnect();
    const { world, join } = await openRoom({ rules, store: real });
    for (const { guest } of seats) await join({ guest });
    return seats.map(({ id }) => world.get(id).inventory.map(({ item, count, name }) => `${count} ${name ?? item}`));
  }
  return { ...room, real, pause, ground, coins, afterwards };
}

describe('drops', () => {
  test('a mob’s are handed out at once, and a player’s once the death is stored', async () => {
    const { world, join, pause, ground } = await open();
    const ada = await join();
    const resume = pause();
    world.kill(ada.id);
    world.kill(world.spawn({ inventory: [{ item: 'coin', count: 3 }] }));
    await expect.poll(() => ada.heard('kill').length).toBe(2);
    expect(ground).toEqual([3]);
    resume();
    await expect.poll(() => ground).toEqual([3, 100]);
  });

  test.each(['death', 'hit'])('a player despawned by a %s listener is saved dead, and drops once', async (event) => {
    const { world, join, pause, ground, coins } = await open();
    const stopDespawning = world.on(event, ({ target }) => world.despawn(target));
    const ada = await join({ name: 'Ada' });
    const resume = pause();
    world.damage(ada.id, { amount: 100, cause: 'fall' });
    expect(world.get(ada.id)).toBeUndefined();
    await expect.poll(() => ada.leftWith).toBe(LeaveCode.lost);
    expect(ground).toEqual([]);
    resume();
    stopDespawning();
    for (let visit = 0; visit < 2; visit++) {
      const back = await join({ guest: ada.guest });
      await expect.poll(() => back.heard('death')[0]?.text).toBe('Ada fell too far');
      expect([coins(back), ground]).toEqual([0, [100]]);
      await back.room.leave();
    }
  });

  test('a death that is stored after its deadline, and after its player has gone, still counts', async () => {
    const { world, join, pause, ground, errors } = await open({ storeSeconds: 0.05 });
    const ada = await join();
    const resume = pause();
    world.kill(ada.id);
    world.despawn(ada.id);
    await expect.poll(() => errors.length).toBe(1);
    resume();
    await expect.poll(() => ground).toEqual([100]);
    expect(errors.map(({ message }) => message)).toEqual(['the store did not answer within 0.05 s']);
  });

  test('a player whom the rules despawn in a tick is saved as they were', async () => {
    let banished = '';
    const banish = defineSystem({
      name: 'banish',
      run({ id }, world) {
        if (id !== banished) return;
        world.take(banished, 'coin', 1);
        world.despawn(banished);
        banished = '';
      },
    });
    const { join, coins, errors } = await open({ rules: rules.extend({ systems: [banish] }) });
    const ada = await join();
    banished = ada.id;
    await expect.poll(() => ada.leftWith).toBe(LeaveCode.lost);
    expect([coins(await join({ guest: ada.guest })), errors]).toEqual([99, []]);
  });
});

describe('when a room ends, a drop that nobody took goes back', () => {
  /** Ada has died with her 100 coins and two swords. */
  async function afterDeath(options?) {
    const room = await open(options);
    const [ada, bob] = [await room.join(), await room.join()];
    room.world.give(ada.id, 'sword');
    room.world.give(ada.id, { item: 'sword', name: 'Sting', durability: 7 });
    const { drops } = await new Promise((resolve) => {
      room.combat.onDrops(resolve);
      room.world.kill(ada.id);
    });
    return { ...room, ada, bob, drops };
  }
  const all = ['100 coin', '1 sword', '1 Sting'];

  // biome-ignore format: one row a line
  test.each([
    ['nothing', () => {}, all, ['100 coin']],
    ['the very stack', ({ world, bob, drops }) => world.give(bob.id, drops[2]), ['100 coin', '1 sword'], ['100 coin', '1 Sting']],
    ['a part of a copy', ({ world, bob }) => world.give(bob.id, { item: 'coin', count: 30 }), ['70 coin', '1 sword', '1 Sting'], ['130 coin']],
    ['an item’s id, for a hand', ({ world, bob }) => world.equip(bob.id, 'mainhand', 'sword'), ['100 coin', '1 Sting'], ['100 coin']],
    ['another of the same item', ({ world, bob }) => world.give(bob.id, { item: 'sword', name: 'Glamdring' }), all, ['100 coin', '1 Glamdring']],
    ['a stack that is cleared away', ({ combat, drops }) => combat.removeDrop(drops[0]), ['1 sword', '1 Sting'], ['100 coin']],
    ['a stack, by way of a chest', ({ world, bob, drops }) => world.give(bob.id, world.spawn({ inventory: drops }).inventory[0]), ['1 sword', '1 Sting'], ['200 coin']],
    ['a stack, and a despawn, that it only imagines', ({ world, bob, drops }) => world.imagine(() => [world.give(bob.id, drops[0]), world.despawn(bob.id)]), all, ['100 coin']],
    ['a stack that a mob keeps', ({ world, drops }) => world.give(world.spawn(), drops[0]), all, ['100 coin']],
  ])('the host hands out %s', async (_, handOut, adaHas, bobHas) => {
    const room = await afterDeath();
    handOut(room);
    expect(await room.afterwards(room.ada, room.bob)).toEqual([adaHas, bobHas]);
    expect(await room.afterwards(room.ada)).toEqual([adaHas]);
    expect(room.errors).toEqual([]);
  });

  test('a trade and taking gear off pick nothing up', async () => {
    const { world, combat, join, bob, ada, afterwards } = await afterDeath({
      spawn: () => ({ inventory: [{ item: 'coin', count: 100 }], equipment: { chest: 'plate_armor' } }),
    });
    await combat.trade({ from: bob.id, to: (await join()).id, item: 'coin', count: 5 });
    world.give(bob.id, world.equip(bob.id, 'chest', null));
    expect(await afterwards(ada)).toEqual([['1 plate_armor', ...all]]);
  });

  test('also to a player who is in another room by then, and not before', async () => {
    const { room, real, ada } = await afterDeath({ checkpointSeconds: 0.1 });
    const { world, join } = await openRoom({ rules, store: real });
    await join({ guest: ada.guest });
    expect(world.get(ada.id).inventory).toEqual([]);
    await room.disconnect();
    await expect.poll(() => world.get(ada.id).inventory.length).toBe(3);
  });

  test('a room that was cut off until its drops went back lets its players go, lets nobody in, and closes', async () => {
    const { world, combat, roomId, join, pause, real, ada, bob, drops, errors } = await afterDeath({
      checkpointSeconds: 0.1,
      leaseSeconds: 3,
    });
    await combat.checkpoint(bob.id);
    const resume = pause(/^ground:/);
    world.give(bob.id, drops[0]);
    const other = await openRoom({ rules, store: real });
    await other.join({ guest: ada.guest });
    await expect.poll(() => other.world.get(ada.id).inventory.length).toBe(3);
    await expect.poll(() => bob.leftWith).toBe(LeaveCode.lost);
    let arrivals = 0;
    world.on('spawn', () => arrivals++);
    const refused = expect(join({ guest: ada.guest })).rejects.toThrow();
    await expect.poll(() => other.world.get(ada.id)).toBeUndefined();
    resume();
    await refused;
    expect(arrivals).toBe(0);
    await expect.poll(() => matchMaker.getLocalRoomById(roomId)).toBeUndefined();
    await other.join({ guest: bob.guest });
    expect(other.world.get(bob.id).inventory).toMatchObject([{ count: 100 }]);
    expect(errors.map(({ message }) => message)).toContainEqual(expect.stringContaining('so this one closes'));
  });
});

describe('a trade', () => {
  test('that the store is deciding on is seen through, though it is late and the taker leaves', async () => {
    const { world, combat, join, pause, errors, afterwards } = await open({ storeSeconds: 0.5 });
    const [ada, bob] = [await join(), await join()];
    const resume = pause(/^journal:/);
    const trade = combat.trade({ from: ada.id, to: bob.id, item: 'coin', count: 30 });
    await expect.poll(() => errors.length).toBeGreaterThan(0);
    world.despawn(bob.id);
    resume();
    await trade;
    expect(await afterwards(ada, bob)).toEqual([['70 coin'], ['130 coin']]);
  });

  test('gives only once it is stored, and keeps each stack as it was', async () => {
    const { world, combat, join, pause, coins } = await open();
    const [ada, bob] = [await join(), await join()];
    const sting = { item: 'sword', name: 'Sting', durability: 7, data: { forged: 1 } };
    world.give(bob.id, sting);
    world.give(bob.id, 'sword');
    const resume = pause();
    const trade = combat.trade(
      { from: ada.id, to: bob.id, item: 'coin', count: 30 },
      { from: bob.id, to: ada.id, item: 'sword' },
    );
    await turn();
    expect([coins(ada), coins(bob), world.get(ada.id).inventory.length]).toEqual([70, 100, 1]);
    resume();
    await trade;
    expect(world.get(ada.id).inventory).toMatchObject([{ count: 70 }, sting]);
    expect(world.get(bob.id).inventory).toMatchObject([{ count: 130 }, { item: 'sword', name: null }]);
  });

  test('moves nothing if an offer is wrong or the store does not answer', async () => {
    const { combat, join, pause, coins } = await open({ storeSeconds: 0.2 });
    const [ada, bob] = [await join(), await join()];
    const offer = { from: ada.id, to: bob.id, item: 'coin', count: 60 };
    await expect(combat.trade(offer, offer)).rejects.toThrow('has 40 of "coin", not 60');
    await expect(combat.trade({ ...offer, count: -5 })).rejects.toThrow('count must be a whole number');
    await expect(combat.trade({ ...offer, to: 'rat' })).rejects.toThrow('"rat" is not a player');
    const resume = pause();
    await expect(combat.trade(offer)).rejects.toThrow('the store did not answer');
    resume();
    expect([coins(ada), coins(bob)]).toEqual([100, 100]);
  });

  test.each([0, 1])('is undone if party %i leaves in the middle of it', async (leaver) => {
    const { world, combat, join, pause, coins } = await open({ storeSeconds: 60 });
    const seats = [await join(), await join()];
    const resume = pause();
    const trade = combat.trade({ from: seats[0].id, to: seats[1].id, item: 'coin', count: 30 });
    await turn();
    world.despawn(seats[leaver].id);
    resume();
    await expect(trade).rejects.toThrow(/left before the trade|no longer owns/);
    await join({ guest: seats[leaver].guest });
    expect(seats.map(coins)).toEqual([100, 100]);
  });
});
