import { criticalHits } from 'scathe/mechanics';
import { expect, it } from 'vitest';
import { duel } from '../../../test/engine-helpers.ts';

const items = { brand: { moves: { cut: { damage: { physical: 1, fire: 1 } } } } };

it('multiplies about as often as the chance says, and a whole attack at a time', () => {
  const { world, ada } = duel({ items, steps: [criticalHits({ chance: 0.25, multiplier: 3 })] });
  const dummy = world.spawn({ stats: { health: { max: 1e6 } } });
  world.equip(ada, 'mainhand', 'brand');
  const dealt = Array.from({ length: 2000 }, () => world.attack(ada, dummy).dealt);
  expect(new Set(dealt)).toEqual(new Set([2, 6]));
  // 500 expected, with a standard deviation of 19.
  expect(Math.abs(dealt.filter((each) => each === 6).length - 500)).toBeLessThan(60);
});

it('marks a strike, and leaves hazards, pulses and hits that are already critical', () => {
  const { world, ada, bo } = duel({ steps: [criticalHits({ chance: 1 })] });
  expect(world.preview(bo, { amount: 5, attacker: ada })).toMatchObject({ dealt: 10, marks: { crit: true } });
  const others = [{}, { attacker: ada, effect: 'burn' }, { attacker: ada, marks: { crit: true } }];
  expect(others.map((source) => world.preview(bo, { amount: 5, ...source }).dealt)).toEqual([5, 5, 5]);
});

it("reads the attacker's stat, even after they have left", () => {
  const { world, ada, bo } = duel({
    stats: { luck: { initial: 0, max: 1 } },
    steps: [criticalHits({ chance: 'luck' })],
  });
  world.setStat(ada, 'luck', 1);
  expect(world.damage(bo, { amount: 5, attacker: ada }).dealt).toBe(10);
  world.despawn(ada);
  expect(world.damage(bo, { amount: 5, attacker: ada }).dealt).toBe(10);
});
