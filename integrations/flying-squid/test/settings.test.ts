import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join as joinPath } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { carried, until, useArena, VERSIONS } from './arena.ts';
import { startServer } from './server.ts';

describe.each(VERSIONS)('with a pack on %s', (version) => {
  const { run, join, fill, op } = useArena(version, { plugin: { packs: ['../../examples/java/quarry'] } });

  test('an operator deals its cause, and each client reads its message in its own language', async () => {
    const [ada, bo] = [await join('Ada', 6.5), await join('Bo')];
    const cy = await join('Cy', 2.5);
    cy.setSettings({ locale: 'de_DE' });
    bo.setSettings({ locale: 'not a locale' });
    ada.setSettings({ locale: 'zzz_zz' });
    await fill(bo, { 6: 'diamond_chestplate' });
    await op(ada);
    ada.chat('/damage Bo 4 quarry:grindr');
    await expect.poll(() => ada.heard).toContain('unknown cause "quarry:grindr". Did you mean "quarry:grinder"?');
    // The pack tags it as bypassing armor.
    ada.chat('/damage Bo 4 quarry:grinder');
    await expect.poll(() => ada.heard).toContain('Bo lost 4 health');
    ada.chat('/damage Bo 100 quarry:rivet by Ada');
    await expect.poll(() => bo.heard).toContain('Bo was riveted by Ada');
    await expect.poll(() => ada.heard).toContain('Bo was riveted by Ada');
    await expect.poll(() => cy.heard).toContain('Bo wurde von Ada festgenietet');
    expect(await run((s) => s.entity('Bo').death.killer.name)).toBe('Ada');
  });
});

describe.each(['1.16.5', '1.21.4'])('with a world folder, on %s', (version) => {
  const worldFolder = mkdtempSync(joinPath(tmpdir(), 'scathe-squid-'));
  afterAll(() => rmSync(worldFolder, { recursive: true, maxRetries: 5 }));
  const { run, join, leave, fill } = useArena(version, { worldFolder, difficulty: 3 });

  async function rejoin(bot, meanwhile = () => {}) {
    await run((s, name) => void Object.assign(s.serv, { leaver: s.player(name) }), bot.username);
    await leave(bot);
    await until(() => run((s) => s.serv.leaver.saves === 2));
    meanwhile();
    return join(bot.username, null);
  }

  test('health, food and wear outlast a logout', async () => {
    const ada = await join('Ada');
    await fill(ada, { 6: 'leather_chestplate' });
    await run((s) => s.player('Ada').updateFood(12));
    await run((s) => void s.world.damage(s.entity('Ada'), { cause: 'cactus', amount: 8 }));
    await expect.poll(() => ada.food).toBe(12);
    const back = await rejoin(ada);
    // 3 points of armor count as 3 / 5 against a hit of 8.
    expect(back.health).toBeCloseTo(20 - 8 * (1 - 0.6 / 25), 4);
    expect([back.food, back.inventory.slots[6].durabilityUsed]).toEqual([12, 2]);
  });

  test('so do names, enchantments, effects and who gave them', async () => {
    const [cy] = [await join('Cy'), await join('Di', 2.5)];
    await fill(cy, { 36: { item: 'iron_sword', name: 'Sting', durability: 50, enchantments: { sharpness: 2 } } });
    await run(({ world, entity, player, serv }) => {
      world.addEffect(entity('Cy'), 'resistance', { level: 2, seconds: 600, source: entity('Di') });
      // The rules lack this one under its older name, so there the server runs it.
      player('Cy').addEffect(serv.registry.effectsArray.find(({ name }) => /BadLuck|Unluck/.test(name)).id, {
        amplifier: 1,
        duration: 12_000,
      });
    });
    const shown = ({ inventory }) => JSON.stringify([inventory.slots[36]?.nbt, inventory.slots[36]?.components]);
    await expect.poll(() => shown(cy)).toContain('Sting');
    const before = shown(cy);
    const back = await rejoin(cy);
    await expect.poll(() => shown(back)).toBe(before);
    await expect.poll(() => Object.values(back.entity.effects).map(({ amplifier }) => amplifier)).toEqual([1, 1]);
    const kept = await run(({ entity }) => {
      const { equipment, effects } = entity('Cy');
      return [
        { ...equipment.mainhand },
        effects.filter(({ source }) => source).map(({ id, level, source }) => [id, level, source.name]),
      ];
    });
    expect(kept).toMatchObject([
      { name: 'Sting', durability: 50, enchantments: { sharpness: 2 } },
      [['resistance', 2, 'Di']],
    ]);
  });

  test('a file of ours that is damaged is kept, and the player still has their items', async () => {
    const ed = await join('Ed');
    await fill(ed, { 36: 'iron_sword' });
    const file = joinPath(worldFolder, 'playerdata', `${await run((s) => s.player('Ed').uuid)}.scathe.json`);
    const back = await rejoin(ed, () => writeFileSync(file, '{"version":'));
    expect([back.inventory.slots[36].name, readFileSync(`${file}.unread`, 'utf8')]).toEqual([
      'iron_sword',
      '{"version":',
    ]);
  });

  test('someone who leaves dead comes back alive, without what they dropped', async () => {
    const bo = await join('Bo', 2.5);
    await fill(bo, { 36: 'iron_sword' });
    await run((s) => void s.world.kill(s.entity('Bo')));
    const back = await rejoin(bo);
    expect([back.health, back.entity.position.x, carried(back)]).toEqual([20, 8, []]);
  });

  test('the difficulty is the server’s', async () => {
    expect(await run((s) => s.world.options.difficulty)).toBe('hard');
  });
});

// biome-ignore format: one row a line
test.each([
  [{ rules: 'hytale' }, 'rules must be "lce", "java"'],
  [{ raech: 3 }, 'unknown setting "raech". Did you mean "reach"?'],
  [{ reach: '3' }, 'reach must be a number above 0'],
  [{ options: { difficulty: 'hard' } }, 'the rules are set to hard and the server to normal'],
  [{ packs: ['no-such-pack'] }, 'no-such-pack'],
])('the settings %j stop the server with a reason', async (plugin, reason) => {
  const { message } = await startServer({ version: '1.8.8', plugin }).then((server) => server.stop(), (error) => error);
  expect(message).toContain('status 1\nscathe-flying-squid: ');
  expect(message).toContain(reason);
});

test('a server that exits with status 0 is a failure', async () => {
  const server = await startServer({ version: '1.8.8', plugin: {} });
  await expect(server.run(() => process.exit(0))).rejects.toThrow('exited with status 0');
  await expect(server.faults()).rejects.toThrow('exited with status 0');
});
