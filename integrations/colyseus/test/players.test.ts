import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker, Room } from '@colyseus/core';
import { basic } from 'scathe';
import { downed } from 'scathe/mechanics';
import { LeaveCode, memoryStore } from 'scathe-colyseus';
import { describe, expect, test } from 'vitest';
import { cut, useServer } from './local-server.ts';
import { seated } from './support.ts';

const open = useServer();

describe('leaving', () => {
  test('a player who reconnects has their state, private stats and controls', async () => {
    const { room, world, client, join } = await open();
    const [ada, bob] = [await join(), await join()];
    cut(room, ada);
    await expect.poll(() => bob.sees(ada.id).session).toBe('');
    await bob.ask('attack', { target: ada.id });
    world.setStat(ada.id, 'mana', 9);

    const back = await seated(client.reconnect(ada.room.reconnectionToken));
    expect([back.id, back.health(), back.sees().privateStats.get('mana').value]).toEqual([ada.id, 70, 9]);
    expect(await back.ask('attack', { target: bob.id })).toBe('done');
    world.setStat(ada.id, 'mana', 8);
    await expect.poll(() => back.sees().privateStats.get('mana').value).toBe(8);
    await expect.poll(() => bob.sees(ada.id).session).toBe(ada.room.sessionId);
  });

  test('the SDK’s own reconnection catches up with what happened meanwhile', async () => {
    const { room, world, join } = await open();
    const ada = await join();
    world.spawn({ id: 'rat' });
    await expect.poll(() => ada.health('rat')).toBe(100);
    Object.assign(ada.room.reconnection, { enabled: true, minUptime: 0 });
    cut(room, ada);
    world.despawn('rat');
    world.setStat(ada.id, 'mana', 9);
    await expect.poll(() => ada.heard('welcome').length).toBe(2);
    await expect.poll(() => [ada.sees('rat'), ada.sees().privateStats.get('mana').value]).toEqual([undefined, 9]);
  });

  test('one who was killed while cut off comes back to the death screen', async () => {
    const { room, world, client, join } = await open();
    const [ada, bob] = [await join({ name: 'Ada' }), await join({ name: 'Bob' })];
    cut(room, ada);
    world.damage(ada.id, { amount: 100, attacker: bob.id });
    await expect.poll(() => bob.sees(ada.id).session).toBe('');
    const back = await seated(client.reconnect(ada.room.reconnectionToken));
    await expect.poll(() => back.heard('death').map(({ text }) => text)).toEqual(['Ada was slain by Bob']);
  });

  test('quitting a fight leaves the body to be killed, and the player returns dead', async () => {
    const { world, join } = await open({ lingerSeconds: 60 });
    const [ada, bob] = [await join({ name: 'Ada' }), await join({ name: 'Bob' })];
    await bob.ask('attack', { target: ada.id });
    await ada.room.leave();
    await expect.poll(() => bob.sees(ada.id).session).toBe('');
    for (let blows = 0; blows < 3; blows++) expect(await bob.ask('attack', { target: ada.id })).toBe('done');
    await expect.poll(() => bob.heard('kill')[0]?.killer).toBe(bob.id);
    await expect.poll(() => world.get(ada.id)).toBeUndefined();

    const back = await join({ guest: ada.guest });
    await expect.poll(() => back.heard('death')[0]?.text).toBe('Ada was slain by Bob');
    expect(back.sees().alive).toBe(false);
  });

  test('the last player to leave a room still dies of a poison that has yet to bite', async () => {
    const { roomId, world, store, join } = await open();
    const ada = await join({ name: 'Ada' });
    world.setStat(ada.id, 'health', 6);
    world.addEffect(ada.id, 'poison');
    await ada.room.leave();
    await expect.poll(() => matchMaker.getLocalRoomById(roomId)).toBeUndefined();
    const back = await (await open({ store })).join({ guest: ada.guest });
    await expect.poll(() => back.heard('death')[0]?.text).toBe('Ada died of poison');
  });

  // biome-ignore format: one row a line
  test.each([
    ['a pulse that does damage', { pulse: { every: 30, do: [{ damage: { magic: 500 } }] } }],
    ['a pulse that drains health', { pulse: { every: 30, stats: { health: -500 } } }],
    ['a pulse that brings on a poison', { pulse: { every: 30, do: [{ effect: 'poison', seconds: 100 }] } }],
    ['a function that kills', { pulse: { every: 30, do: [({ target }, world) => world.kill(target)] } }],
    ['regeneration below 0', { regeneration: { health: [{ every: 30, amount: -500 }] } }],
  ])('a body stays for %s, and its death stands', async (_, doom) => {
    let deaths = 0;
    const rules = basic().extend({
      effects: { doom: { seconds: 40, ...doom }, balm: { seconds: 40, pulse: { every: 1, do: [{ heal: 1 }] } } },
      deathSteps: [{ name: 'count', react: () => void deaths++ }],
    });
    const { world, combat, join } = await open({ rules, spawn: undefined });
    const [ada, bob, witness] = [await join(), await join(), await join()];
    world.setStat(ada.id, 'health', 1);
    world.addEffect(ada.id, 'doom');
    world.addEffect(bob.id, 'balm');
    expect([ada, bob].map(({ id }) => combat.inFight(world.get(id)))).toEqual([true, false]);
    for (const seat of [ada, bob]) await seat.room.leave();
    await expect.poll(() => [witness.sees(ada.id)?.session, witness.sees(bob.id)]).toEqual(['', undefined]);
    world.advance(40);
    await expect.poll(() => world.get(ada.id)).toBeUndefined();
    expect([(await join({ guest: ada.guest })).sees().alive, deaths]).toEqual([false, 1]);
  });

  test('a downed body stays until it bleeds out', async () => {
    const { world, join } = await open({
      rules: basic().extend(downed({ seconds: 50 })),
      spawn: undefined,
      lingerSeconds: 0,
    });
    const [ada, bob] = [await join({ name: 'Ada' }), await join({ name: 'Bob' })];
    world.damage(ada.id, { amount: 500, attacker: bob.id });
    await ada.room.leave();
    await expect.poll(() => bob.sees(ada.id)?.session).toBe('');
    world.advance(50);
    await expect.poll(() => bob.heard('kill')[0]?.text).toBe('Ada bled out after Bob struck them down');
  });

  test('a body goes once the fight is over, or at the limit if it never is', async () => {
    const { world, join } = await open({ lingerSeconds: 100, maxLingerSeconds: 500 });
    const [calm, hit, burning, witness] = [await join(), await join(), await join(), await join()];
    world.damage(hit.id, { amount: 1 });
    world.putModifier(burning.id, 'health', 'giant', { bound: 'max', add: 1e6 });
    world.setStat(burning.id, 'health', 'max');
    world.addEffect(burning.id, 'burn', { seconds: 5000 });
    for (const seat of [calm, hit, burning]) await seat.room.leave();
    const present = () => [calm, hit, burning].map(({ id }) => witness.sees(id) !== undefined);
    await expect.poll(present).toEqual([false, true, true]);
    world.advance(100);
    await expect.poll(present).toEqual([false, false, true]);
    world.advance(400);
    await expect.poll(present).toEqual([false, false, false]);
  });

  test('a seat that is taken while the room closes is refused, and does not keep it open', async () => {
    const { room, roomId, client, join } = await open();
    await join();
    const seat = await matchMaker.joinById(roomId, {}, {});
    const closed = room.disconnect();
    await expect(client.consumeSeatReservation(seat)).rejects.toThrow('this room is closing');
    await closed;
  });

  test('a connection that never comes back gives up its player', async () => {
    const { room, world, join } = await open({ reconnectSeconds: 0.1 });
    const ada = await join();
    cut(room, ada);
    await expect.poll(() => world.get(ada.id)).toBeUndefined();
  });

  test.each([0, 300])('the room’s own allowReconnection sets the time, %i ms into its onDrop', async (delay) => {
    class Patient extends Room {
      async onDrop(client) {
        if (delay > 0) await sleep(delay);
        await this.allowReconnection(client, 60);
      }
    }
    const { room, client, join } = await open({ reconnectSeconds: 0.6 }, Patient);
    const ada = await join();
    cut(room, ada);
    await sleep(1200);
    const back = await seated(client.reconnect(ada.room.reconnectionToken));
    expect(back.id).toBe(ada.id);
    // It keeps no seat for a connection that has been replaced.
    await join({ guest: ada.guest });
    await expect.poll(() => back.leftWith, { timeout: 30_000 }).toBe(LeaveCode.replaced);
  });

  test('the marks of a death’s hits are in its recap, also after leaving', async () => {
    const { world, join } = await open();
    const [ada] = [await join(), await join()];
    for (const marks of [{ blocked: true }, {}, { crit: true }, {}]) world.damage(ada.id, { amount: 25, marks });
    await ada.room.leave();
    await expect.poll(() => world.get(ada.id)).toBeUndefined();
    const back = await join({ guest: ada.guest });
    await expect
      .poll(() => back.heard('death')[0]?.recap.map(({ marks }) => marks))
      .toEqual([{ blocked: true }, {}, { crit: true }, {}]);
  });

  test('leaving resets no cooldown', async () => {
    const { world, join } = await open({ respawnSeconds: 600 });
    const [ada] = [await join(), await join()];
    world.kill(ada.id);
    await ada.room.leave();
    await expect.poll(() => world.get(ada.id)).toBeUndefined();
    expect(await (await join({ guest: ada.guest })).ask('respawn')).toBe('too-fast');
  });
});

describe('one of each player', () => {
  test('a second join takes over the body, even when both come at once', async () => {
    let joins = 0;
    const { world, roomId, client, join } = await open({ identify: () => void joins++ });
    const guest = 'a secret of some length';
    const early = async () => {
      const room = await client.joinById(roomId, { guest });
      room.onMessage('*', () => {});
      await new Promise((resolve) => room.onLeave(resolve));
    };
    const replaced = Promise.allSettled([early(), early()]);
    await expect.poll(() => joins).toBe(2);
    const last = await join({ guest });
    await replaced;
    expect([...world.entities()].map(({ id }) => id)).toEqual([last.id]);
  });

  test('a join elsewhere waits until the old body is out of its fight', async () => {
    const first = await open({ store: undefined, lingerSeconds: 100 });
    const second = await open({ store: undefined });
    const ada = await first.join();
    first.world.damage(ada.id, { amount: 10 });
    const joining = second.join({ guest: ada.guest });
    await expect.poll(() => ada.leftWith).toBe(LeaveCode.replaced);
    first.world.damage(ada.id, { amount: 15 });
    expect(second.world.get(ada.id)).toBeUndefined();
    first.world.advance(100);
    expect((await joining).health()).toBe(75);
    expect(first.world.get(ada.id)).toBeUndefined();
  });

  test('that wait has an end', async () => {
    const first = await open({ lingerSeconds: 100 });
    const second = await open({ store: first.store, joinSeconds: 0 });
    const ada = await first.join();
    first.world.damage(ada.id, { amount: 10 });
    await expect(second.join({ guest: ada.guest })).rejects.toThrow('still in another room');
  });

  test('a Date for one player’s data is refused by its field, and nobody else is affected', async () => {
    const { world, combat, errors, join } = await open();
    combat.intent('begin', { run: (player) => world.update(player, { data: { quest: { began: new Date() } } }) });
    const ada = await join();
    world.update(ada.id, { data: { quest: {} } });
    expect(() => Object.assign(world.get(ada.id).data.quest, { began: new Date() })).toThrow('began');
    expect(await ada.ask('begin')).toBe('error');
    await combat.checkpoint(ada.id);
    await join();
    expect(errors.map(({ message }) => message)).toEqual([expect.stringContaining('data.quest.began')]);
  });

  test('a player who cannot be saved blocks nobody, and leaves with their last checkpoint', async () => {
    const first = await open({ checkpointSeconds: 0.1 });
    const second = await open({ store: first.store });
    const [ada, bob] = [await first.join(), await first.join()];
    first.world.setStat(ada.id, 'health', 40);
    await first.combat.checkpoint(ada.id);
    const exportEntity = first.world.exportEntity.bind(first.world);
    first.world.exportEntity = (entity) =>
      entity.id === ada.id ? expect.unreachable('no save') : exportEntity(entity);
    await expect.poll(() => first.errors[0]?.message).toContain('no save');
    await first.join();
    await second.join({ guest: bob.guest });
    expect((await second.join({ guest: ada.guest })).health()).toBe(40);
    expect(first.world.get(ada.id)).toBeUndefined();
  });

  test('an account is its auth id, and no guest can name it', async () => {
    class WithAccounts extends Room {
      onAuth(_client, options) {
        return options.password === 'right' ? { id: 42 } : true;
      }
    }
    const { join } = await open({}, WithAccounts);
    const ada = await join({ password: 'right' });
    expect([ada.id, ada.guest]).toEqual(['42', null]);
    const bob = await join();
    expect((await join({ guest: bob.id })).id).not.toBe(bob.id);
    await expect(join({ guest: '42' })).rejects.toThrow('16 to 200 characters');
  });

  test('a room that cannot reach the store lets go when its lease ends, and saves when it can', async () => {
    const store = memoryStore();
    let down = false;
    const answered = [];
    const flaky =
      (call) =>
      async (...args) => {
        if (down) throw new Error('down');
        answered.push(call);
        return store[call](...args);
      };
    const { world, join } = await open({
      store: { claim: flaky('claim'), write: flaky('write'), release: flaky('release') },
      checkpointSeconds: 0.2,
      leaseSeconds: 4,
    });
    const ada = await join();
    down = true;
    world.setStat(ada.id, 'health', 33);
    await expect.poll(() => ada.leftWith).toBe(LeaveCode.lost);
    expect(world.get(ada.id)).toBeUndefined();
    down = false;
    await expect.poll(() => answered).toContain('release');
    expect((await (await open({ store })).join({ guest: ada.guest })).health()).toBe(33);
  });
});

describe('moving', () => {
  test('by room name, with the account and the join options', async () => {
    class WithAccounts extends Room {
      static async onAuth() {
        return { id: 'ada' };
      }
      onJoin(_client, options) {
        this.joinedWith = options;
      }
    }
    const from = await open({}, WithAccounts);
    const to = await open({ store: from.store }, WithAccounts);
    const ada = await from.join({ locale: 'de' });
    from.world.setStat('ada', 'mana', 3);
    await from.combat.move('ada', { name: to.name, options: { gate: 'north' } });
    await expect.poll(() => ada.leftWith).toBe(LeaveCode.moved);
    const there = await seated(from.client.consumeSeatReservation(ada.heard('move')[0]));
    expect([there.id, there.sees().privateStats.get('mana').value]).toEqual(['ada', 3]);
    expect(to.room.joinedWith).toMatchObject({ locale: 'de', gate: 'north' });
    expect(from.world.get('ada')).toBeUndefined();
  });

  test('the destination’s static onAuth is asked, with the token that the player came with', async () => {
    class Town extends Room {
      static async onAuth(token) {
        return { id: token };
      }
    }
    class Vault extends Room {
      static async onAuth(token) {
        return token === 'ada' && { id: token, keys: 1 };
      }
    }
    const from = await open({}, Town);
    const vault = await open({ store: from.store }, Vault);
    const enter = (token) => {
      from.client.http.authToken = token;
      return from.join();
    };
    const [ada, bob] = [await enter('ada'), await enter('bob')];
    for (const to of [{ name: vault.name }, { roomId: vault.roomId }]) {
      await expect(from.combat.move('bob', to)).rejects.toThrow('refused bob');
    }
    expect(await bob.ask('attack', { target: 'ada' })).toBe('done');

    await from.combat.move('ada', { name: vault.name });
    await expect.poll(() => ada.leftWith).toBe(LeaveCode.moved);
    await seated(from.client.consumeSeatReservation(ada.heard('move')[0]));
    expect(vault.combat.clientOf('ada').auth).toEqual({ id: 'ada', keys: 1 });
  });

  test('to a missing, full or the same room, or with the store down, leaves the player in play', async () => {
    const from = await open();
    const [full, free] = [await open({ store: from.store }), await open({ store: from.store })];
    await full.room.setMatchmaking({ maxClients: 1 });
    await full.join();
    const ada = await from.join();
    await expect(from.combat.move(ada.id, { roomId: 'nowhere' })).rejects.toThrow('no open room has the id "nowhere"');
    await expect(from.combat.move(ada.id, { roomId: full.roomId })).rejects.toThrow('no open room');
    await expect(from.combat.move(ada.id, { roomId: from.roomId })).rejects.toThrow('already in that room');
    const { write } = from.store;
    from.store.write = () => Promise.reject(new Error('down'));
    await expect(from.combat.move(ada.id, { roomId: free.roomId })).rejects.toThrow('down');
    from.store.write = write;
    from.world.spawn({ id: 'rat' });
    expect(await ada.ask('attack', { target: 'rat' })).toBe('done');
  });

  test('rules that lack what the player has refuse the join, and the save is kept whole', async () => {
    const from = await open();
    const poorer = await open({ store: from.store, rules: basic() });
    const [ada] = [await from.join(), await from.join()];
    await ada.room.leave();
    await expect(poorer.join({ guest: ada.guest })).rejects.toThrow(/lack the player's item "club"/);
    expect([...poorer.world.entities()]).toEqual([]);
    const back = await from.join({ guest: ada.guest });
    expect(back.sees().equipment.get('mainhand')).toBe('club');

    const dropped = [];
    const willing = await open({ store: from.store, rules: basic(), onMissing: (missing) => dropped.push(...missing) });
    await willing.join({ guest: ada.guest });
    expect(dropped.map(({ id }) => id)).toEqual(['club', 'mana']);
  });
});
