import { describe, expect, test } from 'vitest';
import { GROUND, roundTrip, sent, strike, until, useArena, VERSIONS } from './arena.ts';

const IRON = { 5: 'iron_helmet', 6: 'iron_chestplate', 7: 'iron_leggings', 8: 'iron_boots' };

describe.each(VERSIONS)('on %s', (version) => {
  const { run, join, place, ready, fill, respawn, health, leave } = useArena(version);
  const legacy = version === '1.8.8';

  test('a sword hit on an armored bot costs what preview says, and wears both sides', async () => {
    const [ada, bo] = [await join('Ada', 6.5), await join('Bo')];
    await fill(ada, { 36: 'diamond_sword' });
    await fill(bo, IRON);
    await ready(ada, bo);
    const preview = await run((s) => s.world.previewAttack(s.entity('Ada'), s.entity('Bo')).dealt);
    // 7 against 15 points. LCE: 7 × 10 / 25, truncated. Java: 7 × (1 − (15 − 7 / 2) / 25).
    expect(preview).toBeCloseTo(legacy ? 2 : 3.78);

    strike(ada, bo);
    await expect.poll(() => bo.health).toBeCloseTo(20 - preview, 4);
    await expect.poll(() => bo.inventory.slots.slice(5, 9).map((item) => item.durabilityUsed)).toEqual([1, 1, 1, 1]);
    await expect.poll(() => ada.heldItem.durabilityUsed).toBe(1);
    expect(ada.entities[bo.entity.id].equipment.at(-1).name).toBe('iron_helmet');
  });

  test('a burst of hits lands once, and pushes the victim away', async () => {
    const [ada, bo] = [await join('Ada', 6.5), await join('Bo')];
    const hurt = [];
    ada.on('entityHurt', ({ id }) => hurt.push(id));
    await run((s) => s.serv.stopTickInterval());
    for (let hit = 0; hit < 5; hit++) strike(ada, bo);
    await roundTrip(ada);
    await run((s) => s.serv.setTickInterval(20));

    await expect.poll(() => bo.health).toBe(19);
    expect(hurt).toEqual([bo.entity.id]);
    // 0.4 blocks a tick, in 8000ths.
    expect(sent(ada, 'entity_velocity').map(({ velocity }) => velocity)).toEqual([{ x: 3200, y: 3200, z: 0 }]);
    await expect.poll(() => bo.entity.position.x).toBeGreaterThan(9.5);
  });

  test('a hit on the way down is critical', async () => {
    const [ada, bo] = [await join('Ada', 6.5), await join('Bo')];
    await ready(ada, bo);
    for (const y of [GROUND + 1, GROUND + 0.5]) {
      ada._client.write('position', { x: 6.5, y, z: 8.5, onGround: false, flags: { onGround: false } });
    }
    ada.physicsEnabled = false;
    Object.assign(ada.entity, { position: ada.entity.position.offset(0, 0.5, 0), onGround: false });
    strike(ada, bo);
    await until(() => sent(bo, 'animation').some(({ animation }) => animation === 4));
    // LCE rolls the extra damage, from 0 to 1 for a fist.
    expect(legacy ? [19, 18] : [18.5]).toContain(await health(bo));
  });

  test('a hit from beyond reach does nothing', async () => {
    const [ada, bo] = [await join('Ada', 4.1), await join('Bo')];
    strike(ada, bo);
    await roundTrip(ada);
    expect(await health(bo)).toBe(20);
    await place(ada, 4.3);
    await ready(ada, bo);
    strike(ada, bo);
    await expect.poll(() => bo.health).toBe(19);
  });

  test('a fall hurts by a point a block past three, and others see the teleport', async () => {
    const [ada, bo] = [await join('Ada', 4.5), await join('Bo')];
    await place(bo, 8.5, GROUND + 3);
    expect(await health(bo)).toBe(20);
    await place(bo, 12.5, GROUND + 10);
    await expect.poll(() => bo.health).toBe(13);
    await expect.poll(() => ada.entities[bo.entity.id].position.distanceTo(bo.entity.position)).toBeLessThan(0.1);
  });

  test('the death line reaches a bystander, and the victim respawns and fights again', async () => {
    const [ada, bo, cy] = [await join('Ada', 6.5), await join('Bo'), await join('Cy', 2.5)];
    await fill(ada, { 36: 'diamond_sword' });
    await run((s) => s.player('Bo').updateHealth(5));
    await ready(ada, bo);
    strike(ada, bo);

    const line = legacy ? 'Bo was slain by Ada' : 'Bo was cut down by Ada';
    await expect.poll(() => cy.heard).toContain(line);
    await expect.poll(() => bo.health).toBe(0);
    expect(JSON.stringify(bo.packets.find(({ name }) => name.endsWith('combat_event')).message)).toContain(line);
    expect(await run((s) => [s.entity('Bo').death.killer.name, s.entity('Ada').state.playerKills])).toEqual(['Ada', 1]);

    await respawn(bo);
    expect([bo.health, bo.food]).toEqual([20, 20]);
    await until(() => bo.entity.onGround && bo.blockAt(bo.entity.position.offset(0, -1, 0)));
    await ready(bo, ada);
    strike(bo, ada);
    await expect.poll(() => ada.health).toBe(19);
    await place(ada, 6.5);
    await ready(ada, bo);
    strike(ada, bo);
    await expect.poll(() => bo.health).toBe(13);
    expect(cy.heard.filter((each) => each === line)).toHaveLength(1);
  });

  test('credit for a fall outlasts the attacker’s leaving', async () => {
    const [ada, bo] = [await join('Ada', 6.5), await join('Bo')];
    await run((s) => s.serv.stopTickInterval());
    strike(ada, bo);
    await expect.poll(() => bo.health).toBe(19);
    await leave(ada);
    await place(bo, 8.5, GROUND + 30);
    await run((s) => s.serv.setTickInterval(20));
    const death = await run((s) => {
      const { cause, killer, assists } = s.entity('Bo').death;
      return [cause, killer?.name ?? null, assists.map(({ name }) => name)];
    });
    expect(death).toEqual(legacy ? ['fall', null, ['Ada']] : ['fall', 'Ada', []]);
  });

  test('a raised sword or shield blocks until it is lowered', async () => {
    const [ada, bo] = [await join('Ada', 10.5), await join('Bo')];
    await fill(ada, { 36: 'diamond_sword' });
    await fill(bo, { 36: legacy ? 'iron_sword' : 'shield' });
    const next = () => run((s) => s.world.previewAttack(s.entity('Ada'), s.entity('Bo')).dealt);
    await ready(ada, bo);
    await bo.lookAt(ada.entity.position.offset(0, 1.6, 0), true);
    bo.activateItem();
    await expect.poll(next).toBe(legacy ? 4 : 0);
    strike(ada, bo);
    await roundTrip(ada);
    expect(await health(bo)).toBe(legacy ? 16 : 20);
    bo.deactivateItem();
    await expect.poll(next).toBe(7);
  });

  test('another plugin can cancel an attack, and deal damage as it always did', async () => {
    const [ada, bo] = [await join('Ada', 6.5), await join('Bo')];
    await run((s) => void s.player('Ada').on('attack_cancel', (_attack, cancel) => cancel()));
    strike(ada, bo);
    await roundTrip(ada);
    expect(await health(bo)).toBe(20);
    await run((s) => s.player('Bo').takeDamage({ damage: 6 }));
    await expect.poll(() => bo.health).toBe(14);
  });
});
