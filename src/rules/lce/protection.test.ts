import { protectionPoints } from 'scathe/lce';
import { describe, expect, it } from 'vitest';
import { arena, outcomes, range, robes, STURDY } from './fixtures/arena.ts';

// Points by level, from lce-docs and the Minecraft Wiki, "Armor/Before 1.9". Protection V and up are from an Arqade answer.
// biome-ignore format: one row a line
const PUBLISHED = [
  ['protection', 'cactus', [1, 2, 3, 5, 7, 10, 13, 17, 21, 26, 31]],
  ['fire_protection', 'lava', [2, 4, 6, 9]],
  ['feather_falling', 'fall', [5, 8, 12, 18]],
  ['blast_protection', 'explosion', [3, 5, 7, 11]],
  ['projectile_protection', 'arrow', [3, 5, 7, 11]],
];

/** A hit of 25 loses one point for each part that is stopped. */
function stopped(cause, ...pieces) {
  const content = { enchantments: { protection: { maxLevel: 11 } } };
  const { world, rules, ada } = arena({ content, ada: { stats: STURDY, equipment: robes(...pieces) } });
  const rolls = outcomes(world, ada, () => 25 - world.damage(ada, { cause, amount: 25 }).dealt);
  return { points: protectionPoints(ada, rules.causes.get(cause)), rolls };
}

describe.each(PUBLISHED)('%s against %s', (enchantment, cause, byLevel) => {
  it.each(byLevel.map((points, at) => [at + 1, points]))(
    'level %i is worth %i, rolled from half to all',
    (level, points) => {
      const rolls = range(Math.ceil(Math.min(points, 25) / 2), Math.min(points, 20));
      expect(stopped(cause, { [enchantment]: level })).toEqual({ points, rolls });
    },
  );
});

it('adds up over pieces: four of Protection IV are 20', () => {
  expect(stopped('cactus', ...Array(4).fill({ protection: 4 }))).toEqual({ points: 20, rolls: range(10, 20) });
});

it('rolls the cap of 25 from 13 to 25, of which six in thirteen are held at 20', () => {
  const equipment = robes({ protection: 4, feather_falling: 4 }, { protection: 4 });
  const { world, ada } = arena({ ada: { stats: { health: { max: 1e6 } }, equipment } });
  const rolls = range(1, 4000).map(() => {
    world.advance(0.5);
    return 25 - world.damage(ada, { cause: 'fall', amount: 25 }).dealt;
  });
  expect([Math.min(...rolls), Math.max(...rolls)]).toEqual([13, 20]);
  expect(rolls.filter((roll) => roll === 20).length / 4000).toBeCloseTo(6 / 13, 1.3);
});

it('does nothing for a mob', () => {
  const { world } = arena();
  expect(world.damage(world.spawn({ equipment: robes({ protection: 4 }) }), { amount: 10 }).dealt).toBe(10);
});

describe('the rules of enchanting', () => {
  const boots = (enchantments) => {
    const { world, ada } = arena();
    world.equip(ada, 'feet', { item: 'iron_boots', enchantments });
    return ada.equipment.feet.enchantments;
  };

  it.each(PUBLISHED)('refuse %s V', (enchantment) => {
    expect(() => boots({ [enchantment]: 5 })).toThrow(`"${enchantment}" goes up to level 4, not 5`);
  });

  it('refuse two protections on one piece', () => {
    expect(() => boots({ protection: 1, fire_protection: 1 })).toThrow(
      '"iron_boots" cannot have Protection and Fire Protection together.',
    );
  });

  it('let Feather Falling join another', () => {
    expect(boots({ blast_protection: 4, feather_falling: 4 })).toEqual({ blast_protection: 4, feather_falling: 4 });
  });
});
