import { createClient } from 'minecraft-protocol';
import { describe, expect, test } from 'vitest';
import { carried, GROUND, roundTrip, sent, strike, until, useArena, VERSIONS } from './arena.ts';

const LANDED = { onGround: true, flags: { onGround: true } };

describe.each(VERSIONS)('on %s', (version) => {
  const { run, join, fill, health, faults, op } = useArena(version);
  const attack = (bot, target) => bot._client.write('use_entity', { target, mouse: 1, sneaking: false });

  test('the living cannot respawn, and the dead cannot attack, move or be hit', async () => {
    const [ada, bo] = [await join('Ada', 6.5), await join('Bo')];
    await run((s) => s.player('Ada').updateHealth(10));
    ada._client.write('client_command', { payload: 0, actionId: 0 });
    await run((s) => void s.world.kill(s.entity('Bo')));
    strike(bo, ada);
    bo._client.write('position', { x: 12, y: GROUND, z: 8, ...LANDED });
    strike(ada, bo);
    await Promise.all([roundTrip(ada), roundTrip(bo)]);
    expect([await health(ada), await health(bo), sent(ada, 'respawn')]).toEqual([10, 0, []]);
    expect(await run((s) => [s.player('Bo').position.x, s.entity('Bo').state.deaths])).toEqual([8.5, 1]);
  });

  test('nobody attacks themselves, nothing, or as a spectator', async () => {
    const [ada, bo] = [await join('Ada', 6.5), await join('Bo')];
    for (const target of [ada.entity.id, 9999, -1]) attack(ada, target);
    await roundTrip(ada);
    await run((s) => s.player('Ada').setGameMode(3));
    attack(ada, bo.entity.id);
    await roundTrip(ada);
    expect([await health(ada), await health(bo)]).toEqual([20, 20]);
  });

  test('a packet that names someone else acts on its sender', async () => {
    const [ada, bo] = [await join('Ada', 6.5), await join('Bo')];
    ada._client.write('entity_action', { entityId: bo.entity.id, actionId: 'start_sprinting', jumpBoost: 0 });
    await roundTrip(ada);
    expect(await run((s) => ['Ada', 'Bo'].map((name) => s.entity(name).state.sprinting))).toEqual([true, false]);
  });

  test('packets with impossible values change nothing', async () => {
    const [ada, bo] = [await join('Ada', 6.5), await join('Bo')];
    await fill(ada, { 36: 'dirt' });
    const here = { x: 6, y: GROUND - 1, z: 8 };
    const place = { hand: 0, cursorX: 0, cursorY: 0, cursorZ: 0, heldItem: { blockId: -1 }, sequence: 0 };
    const empty = { blockId: -1, present: false, itemCount: 0 };
    const click = { windowId: 0, action: 1, stateId: 0, changedSlots: [], item: empty, cursorItem: empty };
    // biome-ignore format: one row a line
    const packets = [
      ['position', { x: NaN, y: GROUND, z: 8, ...LANDED }],
      ['position', { x: 1e300, y: -Infinity, z: 8, ...LANDED }],
      ['position', { x: 500, y: GROUND, z: 8, ...LANDED }],
      ['look', { yaw: NaN, pitch: Infinity, ...LANDED }],
      ['held_item_slot', { slotId: -31 }],
      ['held_item_slot', { slotId: 200 }],
      ['block_dig', { status: 0, location: here, face: 77, sequence: 0 }],
      ['block_dig', { status: 99, location: here, face: 1, sequence: 0 }],
      ['block_dig', { status: 2, location: { ...here, y: 0 }, face: 1, sequence: 0 }],
      ['block_place', { ...place, location: here, direction: 77 }],
      ['block_place', { ...place, location: { x: 9e6, y: 4, z: 9e6 }, direction: 1 }],
      ['window_click', { ...click, slot: 500, mode: 0, mouseButton: 0 }],
      ['window_click', { ...click, slot: -999, mode: 0, mouseButton: 1 }],
      ['window_click', { ...click, slot: 9, mode: 4, mouseButton: 0 }],
      ['window_click', { ...click, slot: 36, mode: 2, mouseButton: 40 }],
      ['window_click', { ...click, slot: 36, mode: 99, mouseButton: -1 }],
      ['tab_complete', { transactionId: 1, text: '/constructor ', assumeCommand: false }],
    ];
    for (const [name, packet] of packets) ada._client.write(name, packet);
    await roundTrip(ada);
    await roundTrip(bo);
    const state = await run((s) => [s.player('Ada').position.x, s.player('Ada').heldItemSlot]);
    expect([...state, ...carried(ada), ada.health]).toEqual([6.5, 0, '1 dirt', 20]);
  });

  test('only operators kill, hurt or poison by command', async () => {
    const [ada, bo] = [await join('Ada', 6.5), await join('Bo')];
    for (const line of ['/kill Bo', '/damage Bo 5', '/effect Bo instant_damage', '/constructor']) ada.chat(line);
    const refusals = () => ada.heard.filter((line) => /permission|not found/.test(line));
    await expect.poll(refusals).toHaveLength(4);
    expect(await health(bo)).toBe(20);

    await op(ada);
    ada.chat('/kill @x');
    await expect.poll(() => ada.heard).toContain('no player or mob matches "@x"');
    ada.chat('/kill Bo');
    await until(() => !bo.isAlive);
  });

  test('a handler that throws is a clientError, and the server goes on', async () => {
    const ada = await join('Ada');
    await run((s) => {
      s.player('Ada').on('punch', () => Promise.reject(new Error('in a behavior')));
      s.player('Ada')._client.on('held_item_slot', () => Promise.reject(new Error('in a listener')));
      s.serv.commands.add({ base: 'broken', action: () => Promise.reject(new Error('in a command')) });
    });
    ada.swingArm();
    ada.setQuickBarSlot(2);
    ada.chat('/broken');
    await roundTrip(ada);
    const reported = (await faults()).map((fault) => fault.split('\n')[0]).sort();
    expect(reported).toEqual(['behavior', 'command', 'listener'].map((where) => `clientError: Error: in a ${where}`));
  });

  test('a name longer than the game allows is turned away', async () => {
    const ada = await join('Sixteen_letters_');
    const port = await run((s) => s.serv.listeningPort);
    const client = createClient({ host: '127.0.0.1', port, version, auth: 'offline', username: '€'.repeat(30_000) });
    const { reason } = await new Promise((done) => client.once('disconnect', done));
    expect(reason).toContain('A name has at most 16 characters');
    await roundTrip(ada);
  });

  test('codes in a name stay out of the death line', async () => {
    const [ada, bo] = [await join('Ada', 6.5), await join('&k%2$s§c{a}"')];
    const lines = [];
    ada.on('message', (message) => lines.push(message.toMotd()));
    await run((s, name) => void s.world.kill(s.entity(name), { cause: 'lava' }), bo.username);
    await expect.poll(() => lines).toEqual([expect.stringMatching(/^&k%2\$s\{a\}" [a-z ]+ lava$/)]);
  });
});
