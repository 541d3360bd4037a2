import { describe, expect, it } from 'vitest';
import { heard } from '../../../test/engine-helpers.ts';
import { arena, STURDY, suit } from './fixtures/arena.ts';

// Points and durability from the head down, as published in lce-docs, "Armor", and the Minecraft Wiki.
// biome-ignore format: one row a line
const PUBLISHED = [
  ['leather', [1, 3, 2, 1], [55, 80, 75, 65]],
  ['golden', [2, 5, 3, 1], [77, 112, 105, 91]],
  ['chainmail', [2, 5, 4, 1], [165, 240, 225, 195]],
  ['iron', [2, 6, 5, 2], [165, 240, 225, 195]],
  ['diamond', [3, 8, 6, 3], [363, 528, 495, 429]],
];

describe.each(PUBLISHED)('%s armor', (material, points, durability) => {
  it.each(['head', 'chest', 'legs', 'feet'].map((slot, at) => [slot, at]))('on the %s', (slot, at) => {
    const { world, ada } = arena({ ada: { stats: STURDY, equipment: { [slot]: suit(material)[slot] } } });
    expect(ada.equipment[slot].durability).toBe(durability[at]);
    expect(world.damage(ada, { cause: 'cactus', amount: 25 }).dealt).toBe(25 - points[at]);
    expect(ada.equipment[slot].durability).toBe(durability[at] - 6);
  });
});

it('carries the remainder, so that five hits of 1 through 20 points cost 1', () => {
  const { world, ada } = arena({ ada: { equipment: suit('diamond') } });
  const hits = Array.from({ length: 5 }, () => {
    world.advance(0.5);
    return world.damage(ada, { cause: 'cactus', amount: 1 }).outcome;
  });
  expect(hits).toEqual(['negated', 'negated', 'negated', 'negated', 'hurt']);
  expect([ada.health, ada.equipment.feet.durability]).toEqual([19, 424]);
});

it('counts the points of a piece on the hit that breaks it', () => {
  const { world, ada } = arena({ ada: { equipment: { chest: { item: 'diamond_chestplate', durability: 2 } } } });
  const broken = heard(world, 'itemBroken');
  expect(world.damage(ada, { cause: 'cactus', amount: 10 }).dealt).toBe(6);
  expect([broken.length, ada.equipment.chest, ada.value('armor')]).toEqual([1, null, 0]);
});

it("adds a mob's own points to what it wears, up to 20", () => {
  const { world } = arena();
  const bare = world.spawn({ stats: { armor: 2, ...STURDY } });
  const clad = world.spawn({ stats: { armor: 2, ...STURDY }, equipment: suit('diamond') });
  expect([bare, clad].map((mob) => world.damage(mob, { cause: 'cactus', amount: 25 }).dealt)).toEqual([23, 5]);
});

it('lets 70% of the wear through Unbreaking III', () => {
  const items = { plate: { slot: 'chest', durability: 20_000 } };
  const chest = { item: 'plate', enchantments: { unbreaking: 3 } };
  const { world, ada } = arena({ content: { items }, ada: { stats: { health: { max: 1e6 } }, equipment: { chest } } });
  world.damage(ada, { cause: 'cactus', amount: 40_000 });
  expect((20_000 - ada.equipment.chest.durability) / 10_000).toBeCloseTo(0.7, 1.5);
});

describe('Thorns', () => {
  const answers = (equipment, tries, cause = 'playerAttack') => {
    const items = { mail: { slot: 'chest', durability: 1e6 } };
    const { world, ada, bo } = arena({ content: { items }, ada: { equipment } });
    const hits = heard(world, 'hit');
    for (let done = 0; done < tries; done++) {
      world.damage(ada, { cause, amount: 1, attacker: bo });
      for (const player of [ada, bo]) for (const stat of ['health', 'food']) world.setStat(player, stat, 'max');
      world.advance(0.5);
    }
    return { ada, amounts: hits.filter((hit) => hit.cause === 'thorns').map((hit) => hit.dealt) };
  };
  const chest = { item: 'mail', enchantments: { thorns: 3 } };

  it('answers 15% of hits a level for 1 to 4, wearing by 3 when it does and by 1 when not', () => {
    const { ada, amounts } = answers({ chest }, 4000);
    expect(amounts.length / 4000).toBeCloseTo(0.45, 1.3);
    expect([...new Set(amounts)].sort()).toEqual([1, 2, 3, 4]);
    expect(1e6 - ada.equipment.chest.durability).toBe(4000 + 3 * amounts.length + (4000 - amounts.length));
  });

  it('deals the level less 10 above level 10', () => {
    expect(answers(suit('diamond', { thorns: 3 }), 5).amounts).toEqual([2, 2, 2, 2, 2]);
  });

  it('answers arrows, but neither thorns nor magic', () => {
    const count = (cause) => answers(suit('diamond', { thorns: 3 }), 1, cause).amounts.length;
    expect([count('arrow'), count('indirectMagic')]).toEqual([1, 0]);
  });

  it('ends when both wear it, and still answers a killing blow', () => {
    const equipment = suit('leather', { thorns: 3 });
    const { world, ada } = arena({ ada: { equipment, stats: { health: 1 } } });
    const cy = world.spawn({ kind: 'player', name: 'Cy', equipment, stats: { health: 1 } });
    const deaths = heard(world, 'death');
    world.damage(ada, { cause: 'playerAttack', amount: 9, attacker: cy });
    expect(deaths.map(({ message }) => world.format(message))).toEqual([
      'Ada was slain by Cy',
      'Cy was killed trying to hurt Ada',
    ]);
  });
});
