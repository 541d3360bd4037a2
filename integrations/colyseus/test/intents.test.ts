import { refuse } from 'scathe-colyseus';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { rules, useServer } from './local-server.ts';

const open = useServer();

async function duel(options = {}) {
  const opened = await open(options);
  return { ...opened, ada: await opened.join(), bob: await opened.join() };
}

test('an attack names a target and a move, and the server’s weapon sets the amount', async () => {
  const { world, ada, bob } = await duel();
  expect(await ada.ask('attack', { target: bob.id })).toBe('done');
  expect(await ada.ask('attack', { target: bob.id, move: 'tap' })).toBe('done');
  expect(world.get(bob.id).health).toBe(69);
});

test('bad attacks are refused with a reason, and change nothing', async () => {
  const { world, ada, bob, errors } = await duel();
  // biome-ignore format: one row a line
  const cases = [
    [undefined, 'malformed'],
    [null, 'malformed'],
    ['bob', 'malformed'],
    [[bob.id], 'malformed'],
    [{ target: 7 }, 'malformed'],
    [{ target: bob.id, amount: 1000 }, 'malformed'],
    [{ target: ada.id, attacker: bob.id }, 'malformed'],
    [{ target: ada.id }, 'no-such-target'],
    [{ target: '__proto__' }, 'no-such-target'],
    [{ target: bob.id, move: 'constructor' }, 'no-such-move'],
  ];
  for (const [message, reason] of cases) expect(await ada.ask('attack', message), JSON.stringify(message)).toBe(reason);
  expect([world.get(ada.id).health, world.get(bob.id).health, errors]).toEqual([100, 100, []]);
});

test('a stun stops an attack, which then costs no cooldown', async () => {
  const stunning = rules.extend({ effects: { stunned: { tags: ['stun'] } }, settings: { attackBlockedBy: ['stun'] } });
  const { world, ada, bob } = await duel({ rules: stunning, attack: { every: 600 } });
  world.addEffect(ada.id, 'stunned');
  expect([await ada.ask('attack', { target: bob.id }), world.get(bob.id).health]).toEqual(['blocked', 100]);
  world.removeEffect(ada.id, 'stunned');
  expect([await ada.ask('attack', { target: bob.id }), world.get(bob.id).health]).toEqual(['done', 70]);
});

test('the dead cannot attack or be attacked, and only the dead respawn, each for themselves', async () => {
  const { world, ada, bob } = await duel();
  world.setStat(bob.id, 'health', 40);
  world.kill(ada.id);
  expect(await ada.ask('attack', { target: bob.id })).toBe('dead');
  expect(await bob.ask('attack', { target: ada.id })).toBe('no-such-target');
  expect(await bob.ask('respawn')).toBe('alive');
  expect(await bob.ask('respawn', { id: ada.id })).toBe('malformed');
  expect([world.get(ada.id).alive, world.get(bob.id).health]).toEqual([false, 40]);
  expect(await ada.ask('respawn')).toBe('done');
  await expect.poll(() => bob.health(ada.id)).toBe(100);
});

test('a respawn waits for respawnSeconds', async () => {
  const { world, ada } = await duel({ respawnSeconds: 600 });
  world.kill(ada.id);
  expect(await ada.ask('respawn')).toBe('too-fast');
  world.advance(600);
  expect(await ada.ask('respawn')).toBe('done');
});

test('a flood of attacks lands one, and the sender is told and stays', async () => {
  const { world, ada, bob } = await duel({ attack: { every: 600 } });
  expect(await ada.ask('attack', { target: 'nobody' })).toBe('no-such-target');
  for (let count = 0; count < 300; count++) ada.room.send('attack', { target: bob.id });
  expect(await ada.ask('attack', { target: bob.id })).toBe('too-fast');
  expect(world.get(bob.id).health).toBe(70);
  await expect.poll(() => ada.heard('refused')[0]).toEqual({ intent: 'attack', reason: 'too-fast' });
  world.advance(600);
  expect(await ada.ask('attack', { target: bob.id })).toBe('done');
});

test('a burst is allowed after a pause, and no more', async () => {
  const { combat, ada } = await duel();
  combat.intent('wave', { every: 600, burst: 3, run() {} });
  const answers = await Promise.all([1, 2, 3, 4].map(() => ada.ask('wave')));
  expect(answers).toEqual(['done', 'done', 'done', 'too-fast']);
});

test('only `refuse` refuses, and only a refusal spares the cooldown', async () => {
  const { combat, world, ada } = await duel();
  combat.intent('drink', {
    every: 600,
    run: (player) => (player.health < 100 ? world.addEffect(player, 'regeneration') : refuse('unhurt')),
  });
  expect(await ada.ask('drink')).toBe('unhurt');
  world.setStat(ada.id, 'health', 10);
  expect([await ada.ask('drink'), await ada.ask('drink')]).toEqual(['done', 'too-fast']);
  expect(() => combat.intent('eat', { evry: 5, run() {} })).toThrow('Did you mean "every"?');
});

test('reach counts once there are positions, and `allow` has the last word', async () => {
  const { world, ada, bob } = await duel({ attack: { every: 0, allow: (_from, _to, move) => move === 'bash' } });
  world.setState(bob.id, { position: { x: 0, y: 0, z: 0 } });
  expect(await ada.ask('attack', { target: bob.id })).toBe('out-of-reach');
  world.setState(ada.id, { position: { x: 3, y: 0, z: 0.1 } });
  expect(await ada.ask('attack', { target: bob.id })).toBe('out-of-reach');
  world.setState(ada.id, { position: { x: 3, y: 0, z: 0 } });
  expect(await ada.ask('attack', { target: bob.id, move: 'tap' })).toBe('not-allowed');
  expect(await ada.ask('attack', { target: bob.id })).toBe('done');
});

test('a throw in an intent, a step or a tick is reported, and the room goes on', async () => {
  const fail = (text) => () => {
    throw new Error(text);
  };
  const brittle = rules.extend({ steps: [{ name: 'brittle', filter: (hit) => hit.is('fire') && fail('step')() }] });
  const { combat, world, ada, bob, errors } = await duel({ rules: brittle });
  combat.intent('now', { run: fail('now') });
  combat.intent('later', { input: z.number(), run: async () => fail('later')() });
  expect([await ada.ask('now'), await ada.ask('later', 1)]).toEqual(['error', 'error']);
  world.addEffect(bob.id, 'burn', { seconds: 1 });
  await expect.poll(() => errors.map((error) => error.message)).toEqual(['now', 'later', 'step']);
  expect(await ada.ask('attack', { target: bob.id })).toBe('done');
});

test('unknown types and cut-off frames cost at most the sender’s connection', async () => {
  const { world, join, bob } = await duel();
  const [data, request, bytes] = [13, 21, 17];
  const frames = [
    [],
    [data],
    [data, 0xcb],
    [data, 0xdb, 255, 255, 255, 127],
    [data, 0xa6, 97],
    [request],
    [request, 0xca],
    [bytes, 0xcb, 1],
  ];
  for (const frame of frames) {
    const sender = await join();
    sender.room.connection.send(new Uint8Array(frame));
    sender.room.send('__proto__', {});
    await expect.poll(() => sender.leftWith).toBe(4002);
  }
  world.spawn({ id: 'rat' });
  expect(await bob.ask('attack', { target: 'rat' })).toBe('done');
});

test.each([
  [{ lingerSeconds: -1 }, 'lingerSeconds must be a number of seconds, 0 or more, not -1'],
  [{ lingerSecond: 5 }, 'unknown option "lingerSecond". Did you mean "lingerSeconds"?'],
  [{ attack: { alow() {} } }, 'Did you mean "allow"?'],
  [{ leaseSeconds: 1 }, 'leaseSeconds must be more than twice checkpointSeconds'],
])('%o is refused', async (options, message) => {
  await expect(open(options)).rejects.toThrow(message);
});
