import { describe, expect, it } from 'vitest';
import { arena, outcomes, range, STURDY } from './fixtures/arena.ts';

const sword = (enchantments) => ({ mainhand: { item: 'iron_sword', enchantments } });

/** All that Ada's attacks come to. Her weapon is mended before each. */
function swings(ada, { species = 'Cow', effects = {} } = {}) {
  const { world } = arena({ ada });
  const target = world.spawn({ species, stats: STURDY });
  for (const [effect, level] of Object.entries(effects)) world.addEffect('ada', effect, { level });
  return outcomes(world, target, () => {
    world.wear('ada', 'mainhand', -9);
    world.setStat('ada', 'food', 'max');
    return world.attack('ada', target).dealt;
  });
}

// Published in lce-docs, "Tools & Weapons".
it.each([
  ['wooden', 4],
  ['stone', 5],
  ['iron', 6],
  ['diamond', 7],
  ['golden', 4],
])('a %s sword deals %i, and an axe, a pickaxe and a shovel each one less', (material, damage) => {
  const dealt = ['sword', 'axe', 'pickaxe', 'shovel'].map((shape) => {
    const { world } = arena({ ada: { equipment: { mainhand: `${material}_${shape}` } } });
    return world.attack('ada', 'bo').dealt;
  });
  expect(dealt).toEqual([damage, damage - 1, damage - 2, damage - 3]);
});

// Published in lce-docs, "Enchantments".
describe.each([
  ['sharpness', 'Cow', [2, 5, 8, 11, 13]],
  ['smite', 'Skeleton', [4, 9, 13, 18, 22]],
  ['bane_of_arthropods', 'Cave Spider', [4, 9, 13, 18, 22]],
])('%s on a %s', (enchantment, species, byLevel) => {
  it.each(byLevel.map((most, at) => [at + 1, most]))('at level %i adds from 1 to %i', (level, most) => {
    expect(swings({ equipment: sword({ [enchantment]: level }) }, { species })).toEqual(range(7, 6 + most));
  });
});

it('gives Smite nothing against the living', () => {
  expect(swings({ equipment: sword({ smite: 5 }) })).toEqual([6]);
});

it('deals 1 with a fist, 3 more with Strength, and never less than 0 with Weakness', () => {
  const fist = (effects) => swings({}, { effects });
  expect([{}, { strength: 1 }, { strength: 2 }, { weakness: 1 }].flatMap(fist)).toEqual([1, 4, 7, 0]);
});

describe('a critical hit', () => {
  it('adds up to half and one more, and is marked', () => {
    const ada = { equipment: sword(), state: { falling: true } };
    expect(swings(ada)).toEqual(range(6, 10));
    expect(arena({ ada }).world.attack('ada', 'bo').hits[0].marks.crit).toBe(true);
  });

  it.each(['climbing', 'riding', 'inWater'])('is not possible while %s', (fact) => {
    expect(swings({ equipment: sword(), state: { falling: true, [fact]: true } })).toEqual([6]);
  });

  it('is not possible while blind', () => {
    expect(swings({ equipment: sword(), state: { falling: true } }, { effects: { blindness: 1 } })).toEqual([6]);
  });
});

it('burns for 4 seconds a level of Fire Aspect, of which the first point falls in the window', () => {
  const { world, ada, zombie } = arena({ ada: { equipment: sword({ fire_aspect: 2 }) } });
  world.attack(ada, zombie);
  world.advance(7.95);
  expect(zombie.state.onFire).toBe(true);
  world.advance(0.05);
  expect([zombie.state.onFire, zombie.health]).toEqual([false, 20 - 6 - 7]);
});

it("makes a mob's swing a mob attack, which scales", () => {
  const { world, ada, zombie } = arena({ options: { difficulty: 'hard' } });
  world.equip(zombie, 'mainhand', 'iron_sword');
  expect(world.attack(zombie, ada).hits[0]).toMatchObject({ cause: 'mobAttack', dealt: 9 });
});

// Java Edition's figures on Normal, from the Minecraft Wiki's "Damage", through the integer scaling.
it.each([
  ['Zombie', [2, 3, 4]],
  ['Wolf', [3, 4, 6]],
  ['Wither Skeleton', [5, 8, 12]],
])('an unarmed %s deals %j on Easy, Normal and Hard', (species, byDifficulty) => {
  const dealt = ['easy', 'normal', 'hard'].map((difficulty) => {
    const { world, ada } = arena({ options: { difficulty } });
    return world.attack(world.spawn({ species }), ada).dealt;
  });
  expect(dealt).toEqual(byDifficulty);
});

it('gives a move that shoots no melee bonus', () => {
  const items = { bow: { moves: { shoot: { damage: { arrow: 6 } } } } };
  const { world, ada, bo } = arena({ content: { items }, ada: { equipment: { mainhand: 'bow' } } });
  world.addEffect(ada, 'strength');
  expect(world.attack(ada, bo).dealt).toBe(6);
});

it.each([
  ['iron_sword', 'survival', 249, 0.3],
  ['iron_axe', 'survival', 248, 0.3],
  ['iron_sword', 'creative', 250, 0],
])('one landed and one dropped swing of an %s in %s leave %i durability', (mainhand, gameMode, left, exhaustion) => {
  const { world, ada, bo } = arena({ ada: { equipment: { mainhand }, state: { gameMode } } });
  expect([world.attack(ada, bo).outcome, world.attack(ada, bo).outcome]).toEqual(['hurt', 'cancelled']);
  expect([ada.equipment.mainhand.durability, ada.value('exhaustion')]).toEqual([left, exhaustion]);
});

it('wears a weapon with Unbreaking III on a quarter of its hits', () => {
  const mainhand = { item: 'diamond_sword', enchantments: { unbreaking: 3 } };
  const { world, ada, zombie } = arena({ ada: { equipment: { mainhand } }, options: { difficulty: 'peaceful' } });
  outcomes(world, zombie, () => world.attack(ada, zombie).dealt, 3000);
  expect((1561 - ada.equipment.mainhand.durability) / 3000).toBeCloseTo(0.25, 1.3);
});
