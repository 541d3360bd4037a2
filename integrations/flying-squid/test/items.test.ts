import { describe, expect, test } from 'vitest';
import { carried, dropsSeenBy, GROUND, roundTrip, strike, until, useArena, VERSIONS } from './arena.ts';

const SWORD = { item: 'iron_sword', durability: 200, enchantments: { sharpness: 2 }, name: 'Thorn' };
const held = (s, name) => {
  const { item, durability, enchantments, name: title } = s.entity(name).equipment.mainhand ?? {};
  return { item, durability, enchantments, name: title };
};

describe.each(VERSIONS)('on %s', (version) => {
  const { run, join, place, ready, fill, respawn, op, setBlock } = useArena(version);
  const kill = (bot) => run((s, name) => void s.world.kill(s.entity(name)), bot.username);
  const click = (bot, slot, mode = 0, mouseButton = 0, item = { blockId: -1, present: false, itemCount: 0 }) =>
    bot._client.write('window_click', {
      ...{ windowId: 0, action: 1, stateId: 0, changedSlots: [] },
      ...{ slot, mode, mouseButton, item, cursorItem: item },
    });

  test('the victim’s items drop, and whoever picks them up gets each one as it was', async () => {
    const [ada, bo] = [await join('Ada', 2.5), await join('Bo')];
    await fill(bo, { 6: 'iron_chestplate', 9: { item: 'dirt', count: 40 }, 10: 'bread', 36: SWORD });
    click(bo, 10);
    await roundTrip(bo);
    await kill(bo);
    await expect.poll(() => dropsSeenBy(ada).length).toBe(4);
    await expect.poll(() => carried(bo)).toEqual([]);
    // mineflayer looks for the item of a 1.8 drop at the wrong index.
    if (version !== '1.8.8') {
      const names = () => dropsSeenBy(ada).map((drop) => drop.getDroppedItem()?.name);
      await expect.poll(names).toEqual(['iron_chestplate', 'dirt', 'iron_sword', 'bread']);
    }

    await place(ada, 8.5);
    await expect.poll(() => carried(ada)).toEqual(['1 bread', '1 iron_chestplate', '1 iron_sword', '40 dirt']);
    await roundTrip(ada);
    expect([carried(bo), dropsSeenBy(ada)]).toEqual([[], []]);
    ada.setQuickBarSlot(ada.inventory.findInventoryItem('iron_sword').slot - 36);
    await expect.poll(() => run(held, 'Ada')).toEqual(SWORD);
    await respawn(bo);
    expect(carried(bo)).toEqual([]);
  });

  test('more drops than max-entities all land, and the next player can still join', async () => {
    const bo = await join('Bo', 2.5);
    await run((s) => s.combat.give(s.player('Bo'), { item: 'iron_sword', count: 36 }));
    await kill(bo);
    const ada = await join('Ada');
    await expect.poll(() => dropsSeenBy(ada).length).toBe(36);
  });

  test('a full inventory takes what fits and leaves the rest', async () => {
    const ada = await join('Ada');
    await run((s) => s.combat.give(s.player('Ada'), { item: 'dirt', count: 36 * 64 + 10 }));
    await expect.poll(() => dropsSeenBy(ada).length).toBe(1);
    const dirt = () => run((s) => s.player('Ada').inventory.count(s.serv.registry.itemsByName.dirt.id));
    await run((s) => void Object.assign(s.player('Ada').inventory.slots[9], { count: 60 }));
    await expect.poll(dirt).toBe(36 * 64);
    await run((s) => s.player('Ada').inventory.updateSlot(9, null));
    await expect.poll(dirt).toBe(35 * 64 + 6);
  });

  test('a thrown sword comes back no less worn', async () => {
    const ada = await join('Ada');
    await fill(ada, { 36: SWORD });
    ada._client.write('block_dig', { status: 4, location: { x: 0, y: 0, z: 0 }, face: 0, sequence: 0 });
    await until(() => ada.packets.some(({ name }) => name === 'collect'));
    expect(await run(held, 'Ada')).toEqual(SWORD);
  });

  test('items thrown one by one make one stack, which a slow tick does not sink', async () => {
    const ada = await join('Ada');
    await fill(ada, { 36: { item: 'bread', count: 20 } });
    await run((s) => s.serv.stopTickInterval());
    for (let thrown = 0; thrown < 20; thrown++) click(ada, 36, 4);
    await roundTrip(ada);
    const seen = [carried(ada), dropsSeenBy(ada).length];
    await run((s) => s.serv.emit('tick', 0.9, s.serv.tickCount));
    await run((s) => s.serv.setTickInterval(20));
    expect(seen).toEqual([[], 1]);
    await expect.poll(() => carried(ada)).toEqual(['20 bread']);
  });

  test('a mined block drops and is picked up', async () => {
    const ada = await join('Ada');
    await fill(ada, { 36: SWORD });
    await setBlock(9, GROUND, 8, 'dirt');
    const block = () => ada.blockAt(ada.entity.position.offset(1, 0, 0));
    await until(() => block().name === 'dirt');
    await run((s) => void s.player('Ada').on('dug_cancel', ({ drops }) => drops[0].blockDropVelocity.set(0, 0, 0)));
    for (const status of [0, 2]) ada._client.write('block_dig', { status, location: block().position, face: 1 });
    await expect.poll(() => carried(ada)).toEqual(['1 dirt', '1 iron_sword']);
  });

  test('armor that the last blow breaks is gone, and the rest drops', async () => {
    const [ada, bo] = [await join('Ada', 5.5), await join('Bo')];
    await fill(ada, { 36: { item: 'diamond_sword', durability: 1 } });
    await fill(bo, { 5: { item: 'iron_helmet', durability: 1 }, 8: { item: 'iron_boots', durability: 2 } });
    await run((s) => s.player('Bo').updateHealth(1));
    await ready(ada, bo);
    strike(ada, bo);
    await expect.poll(() => carried(ada)).toEqual([]);
    await place(ada, 8.5);
    await expect.poll(() => carried(ada)).toEqual(['1 iron_boots']);
    await roundTrip(ada);
    expect([ada.heldItem.durabilityUsed, dropsSeenBy(ada)]).toEqual([194, []]);
  });

  test('armor goes on by clicks, by a shift-click and by use', async () => {
    const ada = await join('Ada');
    await fill(ada, { 9: 'iron_helmet', 10: 'iron_chestplate', 36: 'iron_boots' });
    click(ada, 9);
    click(ada, 5);
    click(ada, 10, 1);
    ada.activateItem();
    await expect.poll(() => run((s) => s.entity('Ada').value('armor'))).toBe(2 + 6 + 2);
    await roundTrip(ada);
    expect(carried(ada)).toEqual(['1 iron_boots', '1 iron_chestplate', '1 iron_helmet']);
  });

  test('a survival client cannot make an item by naming it', async () => {
    const ada = await join('Ada');
    const { id } = ada.registry.itemsByName.diamond_sword;
    const parts = { addedComponentCount: 0, removedComponentCount: 0, components: [], removeComponents: [] };
    const item = { present: true, blockId: id, itemId: id, itemCount: 1, itemDamage: 0, ...parts };
    const slots = () => run((s) => s.player('Ada').inventory.slots.flatMap((each) => each?.name ?? []));
    ada._client.write('set_creative_slot', { slot: 36, item });
    click(ada, 9, 0, 0, item);
    click(ada, 37);
    await roundTrip(ada);
    expect(await slots()).toEqual([]);

    await run((s) => s.player('Ada').setGameMode(1));
    ada._client.write('set_creative_slot', { slot: 36, item });
    await expect.poll(slots).toEqual(['diamond_sword']);
  });

  test('/give hands each player a sword of their own', async () => {
    const [ada, bo] = [await join('Ada', 6.5), await join('Bo')];
    await op(ada);
    ada.chat('/give @a iron_sword');
    await until(() => ada.heldItem && bo.heldItem);
    await ready(ada, bo);
    strike(ada, bo);
    await expect.poll(() => ada.heldItem.durabilityUsed).toBe(1);
    expect(await run((s) => s.player('Bo').inventory.slots[36].durabilityUsed)).toBe(0);
  });

  test('what a plugin equips in the world reaches the client', async () => {
    const ada = await join('Ada');
    await run((s) => void s.world.equip(s.entity('Ada'), 'chest', 'diamond_chestplate'));
    await expect.poll(() => ada.inventory.slots[6]?.name).toBe('diamond_chestplate');
  });

  test.each([-200, 400])('items dropped at height %i do no harm', async (y) => {
    const ada = await join('Ada');
    await fill(ada, { 36: 'bread' });
    const lowest = () => run((s) => Object.values(s.serv.entities).find(({ name }) => name === 'item').position.y);
    await run(async (s, y) => {
      await s.player('Ada').teleport(new s.Vec3(8, y, 8));
      s.world.kill(s.entity('Ada'));
    }, GROUND + y);
    await expect.poll(lowest).toBeLessThan(y);
  });
});

describe('with keepInventory', () => {
  const { run, join, fill, respawn } = useArena('1.16.5', { plugin: { options: { keepInventory: true } } });

  test('nothing drops, and the gear works in the next life', async () => {
    const ada = await join('Ada');
    await fill(ada, { 6: 'iron_chestplate', 36: SWORD });
    await run((s) => void s.world.damage(s.entity('Ada'), { cause: 'cactus', amount: 40 }));
    await until(() => !ada.isAlive);
    await respawn(ada);
    expect([carried(ada), dropsSeenBy(ada)]).toEqual([['1 iron_chestplate', '1 iron_sword'], []]);
    expect(await run(held, 'Ada')).toEqual(SWORD);
    expect(await run((s) => s.entity('Ada').equipment.chest.durability)).toBe(240 - 40 / 4);
  });

  test('a golden apple is eaten on a full stomach', async () => {
    const ada = await join('Ada');
    await fill(ada, { 36: 'golden_apple' });
    ada.activateItem();
    await expect.poll(() => run((s) => s.entity('Ada').value('absorption'))).toBe(4);
  });

  test('a totem is used up and saves its holder', async () => {
    const ada = await join('Ada');
    await fill(ada, { 45: 'totem_of_undying' });
    await run((s) => void s.world.damage(s.entity('Ada'), { amount: 100 }));
    await expect.poll(() => carried(ada)).toEqual([]);
    expect(ada.isAlive).toBe(true);
    await until(() => ada.entity.effects[ada.registry.effectsByName.Regeneration.id]);
  });
});
