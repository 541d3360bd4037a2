import { describe, expect, it } from 'vitest';
import { arena, STURDY, suit } from './fixtures/arena.ts';

it('runs the steps in order, in whole numbers', () => {
  const { world, ada, zombie } = arena({
    options: { difficulty: 'hard' },
    ada: { equipment: { chest: 'iron_chestplate' }, state: { blocking: true } },
  });
  world.addEffect(ada, 'resistance');
  const { steps, amount } = world.preview(ada, { cause: 'arrow', amount: 15.9, attacker: zombie });
  // 11 × 19 = 209 is 8 and 9 over; then 8 × 20 + 9 = 169 is 6.
  expect(steps.filter(({ before, after }) => before !== after).map(({ name, after }) => [name, after])).toEqual([
    ['whole-number', 15],
    ['difficulty', 22],
    ['blocking', 11],
    ['armor', 8],
    ['resistance', 6],
  ]);
  expect([amount, ada.health, ada.state.spill]).toEqual([6, 20, 0]);
});

it('heals in whole numbers', () => {
  const { world, ada } = arena({ ada: { stats: { health: 5 } } });
  expect(world.heal(ada, { amount: 2.9 }).healed).toBe(2);
});

describe('difficulty', () => {
  it.each([
    ['peaceful', 'cancelled', 0],
    ['easy', 'hurt', 4],
    ['normal', 'hurt', 7],
    ['hard', 'hurt', 10],
  ])('on %s a mob or an explosion of 7 is %s for %i', (difficulty, outcome, dealt) => {
    for (const blow of [
      { cause: 'mobAttack', attacker: 'zombie' },
      { cause: 'mobAttack' },
      { cause: 'explosion', attacker: 'bo' },
    ]) {
      expect(arena({ options: { difficulty } }).world.damage('ada', { ...blow, amount: 7 })).toMatchObject({
        outcome,
        dealt,
      });
    }
  });

  it.each([
    ['ada', { cause: 'arrow', attacker: 'bo' }],
    ['ada', { cause: 'controlledExplosion', attacker: 'zombie' }],
    ['zombie', { cause: 'explosion' }],
  ])('leaves a hit on %s by %j alone', (target, blow) => {
    for (const difficulty of ['peaceful', 'hard'])
      expect(arena({ options: { difficulty } }).world.damage(target, { ...blow, amount: 7 }).dealt).toBe(7);
  });

  it('does not overflow past 32 bits', () => {
    const { world, ada } = arena({ options: { difficulty: 'hard' }, ada: { state: { blocking: true } } });
    world.equip(ada, 'chest', { item: 'diamond_chestplate', enchantments: { unbreaking: 3 } });
    expect(world.damage(ada, { cause: 'explosion', amount: 1e9 }).amount).toBe(510_000_000);
  });
});

describe('the invulnerability window', () => {
  it('drops a hit that is no larger, and takes the difference of a larger one, for ten ticks from the first', () => {
    const { world, ada } = arena({ ada: { stats: STURDY } });
    const hit = (amount) => world.damage(ada, { cause: 'cactus', amount });
    expect([hit(7).dealt, hit(7).cancelledBy]).toEqual([7, 'window']);
    world.advance(0.45);
    expect([hit(12).dealt, hit(10).cancelledBy]).toEqual([5, 'window']);
    world.advance(0.05);
    expect(hit(1).dealt).toBe(1);
  });

  it('compares after difficulty and before armor', () => {
    const { world, ada, zombie } = arena({ options: { difficulty: 'hard' }, ada: { equipment: suit('diamond') } });
    world.damage(ada, { cause: 'mobAttack', amount: 10, attacker: zombie });
    expect(world.damage(ada, { cause: 'fall', amount: 15 }).outcome).toBe('cancelled');
    expect(world.damage(ada, { cause: 'fall', amount: 16 }).dealt).toBe(1);
  });

  it.each(['before', 'after'])('loses 9 to two hits of 10 with a step of 0.9 %s it', (place) => {
    const filter = (hit) => {
      hit.amount *= 0.9;
    };
    const { world, ada } = arena({ content: { steps: [{ name: 'ward', [place]: 'window', filter }] } });
    for (const amount of [10, 10]) world.damage(ada, { amount });
    expect(ada.health).toBe(11);
  });

  it('lets all the hits of one attack through', () => {
    const items = { brand: { moves: { sear: { damage: { playerAttack: 5, inFire: 2 } } } } };
    const { world, ada, bo } = arena({ content: { items }, ada: { equipment: { mainhand: 'brand' } } });
    expect([world.attack(ada, bo).dealt, world.attack(ada, bo).outcome]).toEqual([7, 'cancelled']);
  });

  it('is not spawn protection, which stops a hit of any size', () => {
    const { world, ada } = arena({ options: { spawnProtection: 3 } });
    world.kill(ada);
    world.respawn(ada);
    world.advance(1);
    expect(world.damage(ada, { cause: 'explosion', amount: 99 }).cancelledBy).toBe('spawn-protection');
  });
});

it.each([
  [5, 3],
  [1, 1],
  [8, 4],
])('blocking turns %i into %i', (amount, dealt) => {
  const { world, ada, bo } = arena({ ada: { state: { blocking: true } } });
  expect(world.damage(ada, { cause: 'playerAttack', amount, attacker: bo }).dealt).toBe(dealt);
});

// Published in lce-docs, "Effects (Potions)".
it.each([
  [1, 20],
  [2, 40],
  [3, 60],
  [4, 80],
  [5, 100],
  [9, 100],
])('Resistance %i stops %i%%', (level, percent) => {
  const { world, ada } = arena({ ada: { stats: STURDY } });
  world.addEffect(ada, 'resistance', { level });
  expect(world.damage(ada, { cause: 'fall', amount: 100 }).dealt).toBe(100 - percent);
});
