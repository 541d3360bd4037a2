import { describe, expect, it } from 'vitest';
import { arena } from '../fixtures/arena.ts';

describe('the built-in stats', () => {
  it('heal non-players after 15 s unhurt, and players only in Creative', () => {
    const { world, ada, bo, bones } = arena();
    const stone = world.spawn({ state: { regenHealth: false } });
    const all = [ada, bo, bones, stone];
    world.setState(bo, { gameMode: 'Creative' });
    for (const entity of all) world.damage(entity, { amount: 50 });
    world.advance(14.95);
    expect(all.map(({ health }) => health)).toEqual([50, 100, 50, 50]);
    world.advance(0.55);
    expect(all.map(({ health }) => health)).toEqual([50, 100, 60, 50]);
  });

  it('drain Stamina to 0 in a sprint, and wait before it recovers', () => {
    const { world, ada } = arena();
    world.setState(ada, { sprinting: true });
    world.advance(5);
    expect(ada.value('Stamina')).toBeCloseTo(5);
    world.advance(10);
    world.setState(ada, { sprinting: false });
    expect(ada.value('StaminaRegenDelay')).toBe(-0.75);
    world.advance(0.75);
    expect(ada.value('Stamina')).toBe(0);
    world.advance(0.25);
    const recovered = ada.value('Stamina');
    world.advance(1);
    expect([recovered > 0, ada.value('Stamina') - recovered]).toEqual([true, expect.closeTo(3)]);
  });

  it('restore Mana after 6 s unhurt, but not while charging', () => {
    const { world, ada, bo } = arena();
    for (const mage of [ada, bo]) world.putModifier(mage, 'Mana', 'staff', { add: 50 });
    world.setState(bo, { charging: true });
    world.damage(ada, { amount: 1 });
    world.advance(7);
    expect([ada.value('Mana'), bo.value('Mana')]).toEqual([6, 0]);
  });

  it('leave the invulnerable their Oxygen', () => {
    const { world, ada } = arena();
    world.setState(ada, { underwater: true, invulnerable: true });
    world.advance(30);
    expect(ada.value('Oxygen')).toBe(100);
  });

  it('add Immune when Immunity is full, which then fades', () => {
    const { world, ada } = arena();
    world.addStat(ada, 'Immunity', 100);
    world.advance(2);
    expect([ada.effectLevel('Immune'), ada.value('Immunity')]).toEqual([1, expect.closeTo(98)]);
  });

  it.each([
    ['compound', 120.75],
    ['sum', 220],
  ])('%s several multipliers', (multipliers, max) => {
    const { world, ada } = arena({ multipliers });
    for (const multiply of [1.05, 1.15]) world.putModifier(ada, 'Health', `x${multiply}`, { multiply });
    expect(ada.max('Health')).toBeCloseTo(max);
  });
});

it('Burn deals three pulses of 5, unless water ends it', () => {
  const { world, ada, bo } = arena();
  for (const target of [ada, bo]) world.addEffect(target, 'Burn');
  world.advance(1);
  world.setState(bo, { underwater: true });
  world.advance(9);
  expect([ada.health, bo.health]).toEqual([85, 95]);
});

describe('the condition', () => {
  const set = (state) => (world, ada) => world.setState(ada, state);
  const stamina = (value) => (world, ada) => world.setStat(ada, 'Stamina', value);
  const stat = (comparison, amount) => ({ id: 'Stat', stat: 'Stamina', comparison, amount });

  it.each([
    [{ id: 'Alive', not: true }, (world, ada) => world.kill(ada)],
    ['Sprinting', set({ sprinting: true })],
    ['Gliding', set({ gliding: true })],
    ['Charging', set({ charging: true })],
    ['Wielding', set({ blocking: true })],
    ['Suffocating', set({ insideBlock: true })],
    [{ id: 'Player', gameMode: 'creative' }, set({ gameMode: 'Creative' })],
    [{ id: 'Environment', anyOf: ['Cave', 'Swamp'] }, set({ environment: 'Swamp' })],
    [{ any: ['Gliding', 'Charging'] }, set({ charging: true })],
    [{ id: 'HasEffect', effect: 'Burn' }, (world, ada) => world.addEffect(ada, 'Burn')],
    [{ id: 'OutOfCombat', delay: 1, not: true }, (world, ada) => world.attack(ada, 'bones')],
    [stat('Lt', 10), stamina(9)],
    [stat('Lte', 5), stamina(5)],
    [stat('Equal', 5), stamina(5)],
    [{ ...stat('Gt', 5), not: true }, stamina(5)],
  ])('%j comes to hold', (condition, change) => {
    const Rage = { initial: 0, max: 9, regeneration: [{ every: 1, amount: 1, when: [condition] }] };
    const { world, ada } = arena({}, { stats: { Rage } });
    const holds = () => world.explainRegeneration(ada, 'Rage')[0].failing.length === 0;
    const before = holds();
    change(world, ada);
    expect([before, holds()]).toEqual([false, true]);
  });
});
