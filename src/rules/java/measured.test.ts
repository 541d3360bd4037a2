// Figures that others measured on the game's own servers. Each group names who, where and on which version.
import { createWorld } from 'scathe';
import { java, velocityAfter } from 'scathe/java';
import { withItems } from 'scathe/packs';
import { describe, expect, test } from 'vitest';
import { heard } from './fixtures/arena.ts';

const at = (x, z = 0) => ({ x, y: 64, z });
const CREEPER = { species: 'creeper' };
const TOUGH = { stats: { health: { max: 1000, value: 1000 } } };

/** A world in which nobody heals, with one entity in it: a player, unless `subject` has a species. */
function stage(subject = {}, options = {}, items = []) {
  const world = createWorld({ rules: withItems(java({ naturalRegeneration: false, ...options }), items), seed: 1 });
  const one = world.spawn({ kind: subject.species ? 'mob' : 'player', ...subject });
  const hits = [];
  world.on('hit', (hit) => hit.dealt > 0 && hits.push({ tick: world.tick, dealt: hit.dealt }));
  const ticks = (count) => world.advance(count / 20);
  function ticksUntil(isSo) {
    const start = world.tick;
    while (!isSo() && world.tick < start + 2000) ticks(1);
    return world.tick - start;
  }
  const player = (more) => world.spawn({ kind: 'player', ...more });
  const dose = (effect, level, count) => world.addEffect(one, effect, { level, seconds: count / 20 });
  return { world, one, hits, ticks, ticksUntil, player, dose };
}

/** The tick of the first hit of a hazard, the ticks to the second, and the damage of the first. */
function hazard(state, count = 400) {
  const { hits, ticks } = stage({ ...TOUGH, state });
  ticks(count);
  return { first: hits[0].tick, gap: hits[1].tick - hits[0].tick, damage: hits[0].dealt, count: hits.length };
}

function after(count, subject, read) {
  const { one, ticks } = stage(subject);
  ticks(count);
  return one.value(read);
}

function zombieHit(difficulty, equipment) {
  const { world, one } = stage({ equipment }, { difficulty });
  return world.attack(world.spawn({ species: 'zombie' }), one).dealt;
}

function blast() {
  const { world, one } = stage({ state: { position: at(4.36) } }, { difficulty: 'easy' });
  const pushes = heard(world, 'knockback');
  world.act(one, 'explosion', { power: 3, from: at(0), by: CREEPER });
  const { x, y, z } = pushes.find(({ reason }) => reason === 'explosion').push;
  return { damage: 20 - one.health, size: Math.hypot(x, y, z), slope: y / x };
}

function fall(height, effect, level = 1) {
  const { world, one, dose } = stage();
  if (effect) dose(effect, level, 200);
  world.act(one, 'land', { height });
  return 20 - one.health;
}

function consume(item, subject) {
  const staged = stage({ ...subject, equipment: { mainhand: item } }, {}, [item]);
  staged.world.act(staged.one, 'eatHeld');
  return staged.one;
}

const drink = (potion) => consume(`potion[potion_contents=${potion}]`);
const doses = (potion) =>
  drink(potion).effects.flatMap(({ id, level, secondsLeft }) => [id, level - 1, Math.round(secondsLeft * 20)]);

/** To as many digits as were published, or within the source's own tolerance. */
function figures(rows) {
  test.each(rows)('%s', (_name, measured, play, within = 0.0006) => {
    const [wanted, played] = [measured, play()].map((each) => [each].flat(2));
    expect(played).toHaveLength(wanted.length);
    for (const [index, figure] of wanted.entries()) {
      if (typeof figure !== 'number') expect(played[index]).toBe(figure);
      else expect(Math.abs(played[index] - figure), `${played} for ${wanted}`).toBeLessThanOrEqual(within);
    }
  });
}

// NOTES.md at 9115b2c, and crates/check/src/scenarios/{m4,m5,env}.rs.
describe('on 26.2, by github.com/p1e2r/basalt', () => {
  // biome-ignore format: one figure a row
  figures([
    ['a zombie on Easy', 2.5, () => zombieHit('easy')],
    ['a zombie on Normal', 3, () => zombieHit('normal')],
    ['a zombie on Hard', 4.5, () => zombieHit('hard')],
    ['a zombie on Easy, against an iron chestplate', 2.025, () => zombieHit('easy', { chest: 'iron_chestplate' })],
    ["a skeleton's arrow on Easy", 3, () => {
      const { world, one } = stage({}, { difficulty: 'easy' });
      return world.attack(world.spawn({ species: 'skeleton', equipment: { mainhand: 'bow' } }), one, { move: 'shoot' }).dealt;
    }],
    // The distance is published to two decimals, which leaves the damage this much room.
    ['a creeper at 4.36 blocks on Easy: the damage', 5.157, () => blast().damage, 0.014],
    ['a creeper at 4.36 blocks: the size of the push', 0.274, () => blast().size, 0.001],
    ['a creeper on level ground: the push aims at the eyes', 1.62 / 4.36, () => blast().slope],
    ['falls of 3 and 10 blocks', [0, 7], () => [fall(3), fall(10)]],
    ['saturation and exhaustion after a sprint of 47.8 blocks', [4, 0.74], () => {
      const { world, one, ticks } = stage();
      world.act(one, 'exert', { activity: 'sprint', amount: 47.8 });
      ticks(1);
      return [one.value('saturation'), one.value('exhaustion')];
    }, 0.05],
    ['the food in bread', 5, () => consume('bread[]', { stats: { food: 10 } }).value('food') - 10],
    ['air after 100 ticks under water', 200, () => after(100, { state: { underwater: true } }, 'air')],
    ['drowning: the first tick, the gap and the damage', [320, 20, 2], () => Object.values(hazard({ underwater: true })).slice(0, 3)],
    ['ticks to refill air from 0', 75, () => {
      const { one, ticksUntil } = stage({ stats: { air: 0 } });
      return ticksUntil(() => one.value('air') === 300);
    }],
    ['air after 200 ticks with Respiration III', 245, () =>
      after(200, { state: { underwater: true }, equipment: { head: { item: 'iron_helmet', enchantments: { respiration: 3 } } } }, 'air'), 45],
    ['air after 100 ticks with Water Breathing', 300, () => {
      const { one, ticks, dose } = stage({ state: { underwater: true } });
      dose('water_breathing', 1, 200);
      ticks(100);
      return one.value('air');
    }],
    ['powder snow: ticks to full frost, the gap, the damage, and ticks to thaw', [140, 40, 1, 70], () => {
      const { world, one, ticksUntil } = stage({ state: { inPowderSnow: true } });
      const freezing = ticksUntil(() => one.value('frost') === 140);
      world.setState(one, { inPowderSnow: false });
      const { gap, damage } = hazard({ inPowderSnow: true });
      return [freezing, gap, damage, ticksUntil(() => one.value('frost') === 0)];
    }],
    ['frost in leather boots after 60 ticks', 0, () => after(60, { state: { inPowderSnow: true }, equipment: { feet: 'leather_boots' } }, 'frost')],
    ['suffocation: the damage and the gap', [1, 10], () => [hazard({ inWall: true }).damage, hazard({ inWall: true }).gap]],
    ['lava: the damage and the gap', [4, 10], () => [hazard({ inLava: true }).damage, hazard({ inLava: true }).gap]],
    ['hits of magma in 40 ticks', 4, () => hazard({ onMagma: true }, 40).count],
    ['a cactus and a berry bush', [1, 1], () => [hazard({ touchingCactus: true }).damage, hazard({ inBerryBush: true }).damage]],
    ['the void at y -140', 4, () => hazard({ position: { x: 0, y: -140, z: 0 } }).damage],
    ['a fire block: the damage', 1, () => hazard({ inFire: true }).damage],
    ['a fire block: ticks until a player is alight', 20, () => {
      const { one, ticksUntil } = stage({ state: { inFire: true } });
      return ticksUntil(() => one.state.onFire);
    }, 5],
    ['after leaving a fire: ticks of burning, the gap and the damage', [160, 20, 1], () => {
      const { world, one, hits, ticks, ticksUntil } = stage({ state: { inFire: true } });
      ticks(40);
      world.setState(one, { inFire: false });
      return [ticksUntil(() => !one.state.onFire), hits.at(-1).tick - hits.at(-2).tick, hits.at(-1).dealt];
    }],
    ['an ender pearl', 5, () => {
      const { world, one } = stage();
      world.act(one, 'enderPearl');
      return 20 - one.health;
    }],
    ['a snowball on a mob: the damage and the push', [0, 0.4], () => {
      const { world, one, player } = stage({ species: 'cow', state: { position: at(3) } });
      const pushes = heard(world, 'knockback');
      const attacker = player({ state: { position: at(0) } });
      return [world.damage(one, { cause: 'thrown', amount: 0, attacker }).dealt, pushes[0].strength];
    }],
    ['Harming I and II', [6, 12], () => ['harming', 'strong_harming'].map((potion) => 20 - drink(potion).health)],
    ...Object.entries({
      strong_poison: ['poison', 1, 432],
      long_poison: ['poison', 0, 1800],
      strong_regeneration: ['regeneration', 1, 450],
      strong_strength: ['strength', 1, 1800],
      long_weakness: ['weakness', 0, 4800],
      strong_turtle_master: ['slowness', 5, 400, 'resistance', 3, 400],
      long_fire_resistance: ['fire_resistance', 0, 9600],
    }).map(([potion, measured]) => [`the effect, amplifier and ticks of ${potion}`, measured, () => doses(potion)]),
  ]);
});

// "Minecraft 26.3, as the engine's connection relies on it".
describe('on 26.3, by github.com/jesse51002/everhear', () => {
  function onHard(cause, amount, species) {
    const { world, one, player } = stage({}, { difficulty: 'hard' });
    return world.damage(one, { cause, amount, attacker: species ? world.spawn({ species }) : player() }).dealt;
  }
  // biome-ignore format: one figure a row
  figures([
    ['2 of mob_attack by a husk, on Hard', 3, () => onHard('mob_attack', 2, 'husk')],
    ['4 of explosion by a player, on Hard', 6, () => onHard('explosion', 4)],
    ['4 of player_explosion by a player, on Hard', 6, () => onHard('player_explosion', 4)],
    ['4 of generic by a player, on Hard', 4, () => onHard('generic', 4)],
    ['4 of on_fire by a player, on Hard', 4, () => onHard('on_fire', 4)],
    ['1.05 of on_fire and then 8.4 of explosion, in one tick', [1.05, 7.35], () => {
      const { world, one } = stage();
      return Object.entries({ on_fire: 1.05, explosion: 8.4 }).map(([cause, amount]) => world.damage(one, { cause, amount }).dealt);
    }],
  ]);
});

// docs/provenance/combat.md at 8b99459, survie.md at 2e596c3 and effets.md at 21362af.
describe('on 1.20.1, by github.com/MartinBellot/ondes_voxel', () => {
  const TIERS = ['wooden', 'stone', 'iron', 'golden', 'diamond', 'netherite'];

  /** A sheep a block along +x, struck by a player who faces +z. */
  function strike(mainhand, state, before = () => {}) {
    const staged = stage({ species: 'sheep', ...TOUGH, state: { position: at(1) } });
    const facing = { x: 0, y: 0, z: 1 };
    const attacker = staged.player({ equipment: { mainhand }, state: { position: at(0), facing, ...state } });
    const pushes = heard(staged.world, 'knockback');
    before(staged, attacker);
    const { dealt } = staged.world.attack(attacker, staged.one);
    const { x, y, z } = pushes.reduce(velocityAfter, { x: 0, y: 0, z: 0 });
    return { ...staged, attacker, dealt, velocity: [x, y, z] };
  }
  const family = (kind) => {
    const blows = TIERS.map((tier) => strike(`${tier}_${kind}`));
    return [blows.map(({ dealt }) => dealt), blows.map(({ attacker }) => attacker.value('attack_speed'))];
  };
  function swept(weapon) {
    const { world, attacker } = strike(weapon);
    const neighbour = world.spawn({ species: 'sheep' });
    world.act(neighbour, 'swept', { by: attacker.id });
    return 8 - neighbour.health;
  }
  function inOneTick(...amounts) {
    const { world, one } = stage();
    for (const amount of amounts) world.damage(one, { amount });
    return 20 - one.health;
  }
  function starved(difficulty) {
    const { one, ticks } = stage({ stats: { health: 12, food: 0, saturation: 0 } }, { difficulty });
    ticks(2000);
    return one.health;
  }
  function dosed(effect, level, count, subject = {}) {
    const { one, ticks, dose } = stage(subject);
    const before = one.health;
    dose(effect, level, count);
    ticks(count);
    return { change: one.health - before, one };
  }
  const half = (species) => ({ species, stats: { health: { max: 100, value: 50 } } });

  // biome-ignore format: one figure a row
  figures([
    ['swords: a full hit, and attack speed', [[4, 5, 6, 4, 7, 8], [1.6, 1.6, 1.6, 1.6, 1.6, 1.6]], () => family('sword')],
    ['axes', [[7, 9, 9, 7, 9, 10], [0.8, 0.8, 0.9, 1, 1, 1]], () => family('axe')],
    ['pickaxes', [[2, 3, 4, 2, 5, 6], [1.2, 1.2, 1.2, 1.2, 1.2, 1.2]], () => family('pickaxe')],
    ['shovels', [[2.5, 3.5, 4.5, 2.5, 5.5, 6.5], [1, 1, 1, 1, 1, 1]], () => family('shovel')],
    ['hoes', [[1, 1, 1, 1, 1, 1], [1, 2, 3, 1, 4, 4]], () => family('hoe')],
    ['a diamond sword, 0 to 12 ticks after the last swing',
      [1.4089, 1.4806, 1.624, 1.8391, 2.1257, 2.4841, 2.9143, 3.416, 3.9894, 4.6346, 5.3514, 6.1398, 7],
      () => Array.from({ length: 13 }, (_, wait) => strike('diamond_sword', {}, ({ world, ticks }, attacker) => {
        world.act(attacker, 'swing');
        ticks(wait);
      }).dealt), 0.0001],
    ['a diamond sword, falling', 10.5, () => strike('diamond_sword', { falling: true }).dealt],
    ['the sweep of three swords and an axe', [1, 1, 1, 0], () => ['diamond_sword', 'wooden_sword', 'netherite_sword', 'diamond_axe'].map(swept)],
    ['velocity after a plain hit', [0.4, 0.4, 0], () => strike('diamond_sword').velocity],
    ['velocity after a sprinting hit', [0.2, 0.4, 0.5], () => strike('diamond_sword', { sprinting: true }).velocity],
    ['velocity after Knockback II', [0.2, 0.4, 1], () => strike({ item: 'diamond_sword', enchantments: { knockback: 2 } }).velocity],
    ['the wear of one hit', [1, 2, 2, 2, 2], () =>
      ['sword', 'pickaxe', 'axe', 'shovel', 'hoe'].map((kind) => 250 - strike(`iron_${kind}`).attacker.equipment.mainhand.durability)],
    ['durability by tier', [59, 131, 250, 32, 1561, 2031], () => TIERS.map((tier) => java().items.get(`${tier}_sword`).durability)],
    ['4 then 9, and 9 then 4, in one tick', [9, 9], () => [inOneTick(4, 9), inOneTick(9, 4)]],
    ['starving on Easy', 10, () => starved('easy')],
    ['starving on Normal', 1, () => starved('normal')],
    ['starving on Hard', 0, () => starved('hard')],
    ['Regeneration I to VI: cases that differ from floor(ticks / (50 >> amplifier))', 0, () =>
      [0, 1, 2, 3, 4, 5].flatMap((amplifier) => [1, 2, 3, 5, 6, 11, 12, 13, 24, 25, 26, 49, 50, 51, 99, 100, 101].filter((count) =>
        dosed('regeneration', amplifier + 1, count, { species: 'cow', stats: { health: { max: 200, value: 1 } } }).change !==
        Math.floor(count / (50 >> amplifier)))).length],
    ['Poison III for 12 ticks, and V for 10 and 11', [-1, -1, -2], () => [[3, 12], [5, 10], [5, 11]].map((each) => dosed('poison', ...each).change)],
    ['3 health after 300 ticks of Poison I, IV and VI, and Wither IV', [1, 1, 1, 0], () =>
      [['poison', 1], ['poison', 4], ['poison', 6], ['wither', 4]].map((each) => dosed(...each, 300, { stats: { health: 3 } }).one.health)],
    ['the exhaustion of Hunger I and V over 5 seconds', [0.5, 2.5], () => [1, 5].map((level) => dosed('hunger', level, 100).one.value('exhaustion'))],
    ['Instant Health III and Instant Damage III, on a cow and a zombie', [16, -24, -24, 16], () =>
      ['cow', 'zombie'].flatMap((species) => ['instant_health', 'instant_damage'].map((effect) => {
        const { world, one } = stage(half(species));
        world.addEffect(one, effect, { level: 3 });
        return one.health - 50;
      }))],
    ['Poison on a zombie, a skeleton, a spider and a cow', ['immune', 'immune', 'immune', 'added'], () =>
      ['zombie', 'skeleton', 'spider', 'cow'].map((species) => stage({ species }).dose('poison', 1, 100))],
    ['Resistance II against 10 of generic, magic, out_of_world and starve', [6, 6, 10, 10], () =>
      ['generic', 'magic', 'out_of_world', 'starve'].map((cause) => {
        const { world, one, dose } = stage();
        dose('resistance', 2, 100);
        return world.damage(one, { cause, amount: 10 }).dealt;
      })],
    ['50 health under Absorption II takes 3, and then 30 after 30 ticks or after 6', [25, 28], () => [30, 6].map((wait) => {
      const { world, one, ticks, dose } = stage(half('cow'));
      dose('absorption', 2, 600);
      world.damage(one, { amount: 3 });
      ticks(wait);
      world.damage(one, { amount: 30 });
      return one.health;
    })],
    ['Speed III, II and I for 98, 198 and 598 ticks: the level and ticks left after 111 and 213', [2, 87, 1, 385], () => {
      const { one, ticks, dose } = stage();
      for (const [level, count] of [[3, 98], [2, 198], [1, 598]]) dose('speed', level, count);
      return [111, 102].map((count) => {
        ticks(count);
        return [one.effects[0].level, one.effects[0].secondsLeft * 20];
      });
    }],
    ['a fall of 10 under Jump Boost I, II and V, and Slow Falling', [6, 5, 2, 0], () =>
      [...[1, 2, 5].map((level) => fall(10, 'jump_boost', level)), fall(10, 'slow_falling')]],
  ]);

  describe('and changed in the game since', () => {
    // biome-ignore format: one figure a row
    figures([
      // Measured as 8. The game now rounds down: github.com/TogAr2/MinestomPvP/pull/79.
      ['a cow falls 10.8065 blocks', 7, () => {
        const { world, one } = stage({ species: 'cow' });
        world.act(one, 'land', { height: 10.8065 });
        return 10 - one.health;
      }],
      // Measured as 10. Since 23w31a, for 1.20.2, a new dose keeps the extra health: the Minecraft Wiki, Health Boost.
      ['a cow at 18 of 18 under Health Boost II is given a longer one', 18, () => {
        const { world, one, dose } = stage({ species: 'cow' });
        dose('health_boost', 2, 100);
        world.setStat(one, 'health', 'max');
        dose('health_boost', 2, 600);
        return one.health;
      }],
    ]);
  });
});
