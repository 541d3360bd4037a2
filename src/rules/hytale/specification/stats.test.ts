import { expect } from 'vitest';
import { arena, heard, testRows } from '../fixtures/arena.ts';

testRows('Stat calls', {
  'DefaultEntityStatTypes.getHealth() and the other five'({ ada }) {
    const six = ['Health', 'Oxygen', 'Stamina', 'Mana', 'SignatureEnergy', 'Ammo'];
    expect(six.map((stat) => ada.value(stat))).toEqual([100, 100, 10, 0, 0, 0]);
  },
  'store.getComponent(ref, EntityStatMap…), statMap.get(index)'({ world, ada }) {
    expect(world.stat(ada, 'Health')).toEqual({ value: 100, min: 0, max: 100, fraction: 1 });
  },
  'get(), getMin(), getMax()'({ world, ada }) {
    world.setStat(ada, 'Stamina', 3);
    expect([ada.value('Stamina'), ada.min('Stamina'), ada.max('Stamina')]).toEqual([3, -4, 10]);
  },
  'asPercentage()'({ world, ada }) {
    world.setStat(ada, 'Stamina', 3);
    expect([world.stat(ada, 'Stamina').fraction, world.stat(ada, 'Mana').fraction]).toEqual([0.5, 0]);
  },
  setStatValue({ world, ada }) {
    expect([world.setStat(ada, 'Health', 50), world.setStat(ada, 'Health', 500)]).toEqual([50, 100]);
  },
  addStatValue({ world, ada }) {
    world.setStat(ada, 'Health', 50);
    expect([world.addStat(ada, 'Health', 10), world.heal(ada, { amount: 20 }).healed]).toEqual([60, 20]);
  },
  subtractStatValue({ world, ada }) {
    const hits = heard(world, 'hit');
    world.setState(ada, { invulnerable: true });
    expect([world.addStat(ada, 'Health', -5), hits]).toEqual([95, []]);
    world.addStat(ada, 'Health', -95);
    expect(ada.alive).toBe(false);
  },
  minimizeStatValue({ world, ada }) {
    expect(world.setStat(ada, 'Stamina', 'min')).toBe(-4);
  },
  maximizeStatValue({ world, ada }) {
    world.setStat(ada, 'Health', 1);
    expect(world.setStat(ada, 'Health', 'max')).toBe(100);
  },
  resetStatValue({ world, ada }) {
    for (const stat of ['Mana', 'Ammo']) {
      world.putModifier(ada, stat, 'gear', { add: 6 });
      world.setStat(ada, stat, 3);
    }
    expect([world.setStat(ada, 'Mana', 'reset'), world.setStat(ada, 'Ammo', 'reset')]).toEqual([6, 0]);
  },
  'putModifier, ADDITIVE'({ world, ada }) {
    world.putModifier(ada, 'Health', 'bonus', { add: 20 });
    expect([ada.health, ada.max('Health')]).toEqual([100, 120]);
  },
  'putModifier, MULTIPLICATIVE'({ world, ada }) {
    world.putModifier(ada, 'Health', 'double', { multiply: 2 });
    world.putModifier(ada, 'Health', 'bonus', { add: 20 });
    expect(ada.max('Health')).toBe(240);
  },
  'ModifierTarget.MIN, MAX'({ world, ada }) {
    world.putModifier(ada, 'Immunity', 'floor', { bound: 'min', add: 30 });
    expect(world.stat(ada, 'Immunity')).toMatchObject({ value: 30, min: 30, max: 100 });
  },
  getModifier({ world, ada }) {
    world.putModifier(ada, 'Health', 'bonus', { add: 20 });
    expect(world.getModifier(ada, 'Health', 'bonus')).toEqual({ bound: 'max', add: 20 });
    expect(world.getModifier(ada, 'Health', 'other')).toBeUndefined();
  },
  removeModifier({ world, ada }) {
    world.putModifier(ada, 'Health', 'bonus', { add: 20 });
    world.setStat(ada, 'Health', 'max');
    expect([world.removeModifier(ada, 'Health', 'bonus'), ada.health, ada.max('Health')]).toEqual([true, 100, 100]);
  },
  'Modifiers from effects'() {
    const { world, ada } = arena(
      {},
      { effects: { Giant: { seconds: 1, modifiers: [{ stat: 'Health', multiply: 2 }] } } },
    );
    world.equip(ada, 'chest', 'Training_Cuirass');
    world.addEffect(ada, 'Giant');
    expect(ada.max('Health')).toBe(220);
    world.advance(1);
    expect(ada.max('Health')).toBe(110);
  },
  'Regeneration: interval, amount, conditions'() {
    const regeneration = [
      { every: 1, amount: 2, when: ['Alive'] },
      { every: 2, fraction: 0.1, when: ['OutOfCombat'] },
      { every: 1, amount: 100, when: ['Blessed'] },
    ];
    const conditions = { Blessed: { test: (entity) => entity.id === 'bo' } };
    const { world, ada, bo, bones } = arena({}, { stats: { Rage: { initial: 0, max: 50, regeneration } }, conditions });
    world.damage(ada, { amount: 1, attacker: bones });
    world.advance(6);
    expect([ada.value('Rage'), bo.value('Rage')]).toEqual([6 * 2 + 5, 50]);
  },
  'EntityEffect.getAssetMap().getAsset(id)'({ world: { rules } }) {
    expect(rules.effects.get(rules.id('effect', 'food_health_regen_medium')).id).toBe('Food_Health_Regen_Medium');
  },
  'addEffect(ref, effect, 10, OVERWRITE)'({ world, ada }) {
    const leftAfter = (overlap) => {
      world.advance(1);
      world.addEffect(ada, 'Food_Health_Regen_Medium', { seconds: 10, overlap });
      return ada.effects[0].secondsLeft;
    };
    world.setStat(ada, 'Health', 50);
    expect(['overwrite', 'overwrite', 'ignore', 'extend'].map(leftAfter)).toEqual([10, 10, 9, 18]);
    expect(ada.health).toBe(56);
  },
});
