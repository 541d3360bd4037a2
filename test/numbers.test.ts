// Numbers that are rounded, capped or carried in passing.
import { basic, blankRules, createWorld, limits } from 'scathe';
import { java } from 'scathe/java';
import { lce } from 'scathe/lce';
import { describe, expect, it } from 'vitest';
import { duel, heard, throughJson } from './engine-helpers.ts';

describe('rounding', () => {
  const scaled = (factor) => ({
    name: 'scale',
    filter: (hit) => {
      hit.amount *= factor;
    },
  });

  it.each([
    [100, 0.8, 20],
    [10, 0.9, 1],
    [100, -0.15, 115],
    [100, 0.805, 19],
  ])('down: %d at a resistance of %d is %d', (amount, fraction, dealt) => {
    const { world, bo } = duel({
      settings: { rounding: 'down' },
      effects: { ward: { resistances: { fire: { fraction } } } },
    });
    world.addEffect(bo, 'ward');
    expect(world.damage(bo, { cause: 'fire', amount }).amount).toBe(dealt);
  });

  it('nearest: 100 × 1.005 is 101', () => {
    const { world, bo } = duel({ settings: { rounding: 'nearest' }, steps: [scaled(1.005)] });
    expect(world.damage(bo, { amount: 100 }).amount).toBe(101);
  });

  it('a shield of 100 × 1.15 holds 115', () => {
    const { world, bo } = duel({ settings: { rounding: 'down' }, effects: { ward: { absorb: 100 } } });
    world.addEffect(bo, 'ward', { magnitude: 1.15 });
    expect(bo.effects[0].absorbLeft).toBe(115);
  });

  it("LCE's whole numbers make 100 × 1.15 into 115", () => {
    const world = createWorld({ rules: lce().extend({ steps: [{ ...scaled(1.15), before: 'whole-number' }] }) });
    expect(world.damage(world.spawn(), { amount: 100 }).amount).toBe(115);
  });
});

describe('the numbers of an idle game', () => {
  it('takes five billion off a trillion', () => {
    const { world } = duel();
    const warnings = heard(world, 'warning');
    const boss = world.spawn({ stats: { health: { max: 1e12 } } });
    expect(world.damage(boss, { amount: 5e9 })).toMatchObject({ raw: 5e9, dealt: 5e9, healthAfter: 995e9 });
    expect(warnings).toEqual([]);
  });

  it('plays and saves at 1e299', () => {
    const { rules, world, ada } = duel({ stats: { gold: { initial: 1e20, max: 1e300 } } });
    const boss = world.spawn({ id: 'boss', stats: { health: { max: 4e299 } } });
    world.damage(boss, { amount: 1e299, attacker: ada });
    const copy = createWorld({ rules, restore: throughJson(world.save()) });
    expect(copy.get('boss').health / 3e299).toBeCloseTo(1);
    expect([copy.get('ada').value('gold'), copy.contributors('boss')[0].dealt]).toEqual([1e20, 1e299]);
  });

  const steps = [2e300, 1e-300].map((factor) => ({
    name: `${factor}`,
    filter: (hit) => {
      hit.amount *= factor;
    },
  }));
  it.each([
    ['a hit', {}, (world) => world.damage('bo', { amount: 1e305 })],
    ['a hit', { steps }, (world) => world.damage('bo', { amount: 5 })],
    ['a heal', {}, (world) => world.heal('bo', { amount: Infinity })],
    ['the maximum of "health"', {}, (world) => world.putModifier('bo', 'health', 'big', { multiply: 1e300 })],
  ])('warns when %s reaches the limit', (what, content, call) => {
    const { world } = duel(content);
    const warnings = heard(world, 'warning');
    call(world);
    expect(warnings).toEqual([{ text: `${what} reached 1e+300, which is the limit, and was held there` }]);
  });

  it('has limits that cannot be changed', () => {
    expect(() => Object.assign(limits, { amount: 5 })).toThrow(TypeError);
  });
});

describe('a time that is no whole number of ticks', () => {
  /** The ticks on which it goes off in a minute, cast whenever it can be. `each` may swap the world between ticks. */
  function shots(shot, settings = {}, each = (world) => world) {
    let { world } = duel({ settings, abilities: { shot } });
    world.learn('ada', 'shot');
    const ticks = [];
    while (world.tick < 1200) {
      const stop = world.on('castFinish', () => ticks.push(world.tick));
      while (world.cast('ada', 'shot').outcome === 'done');
      world.advance(0.05);
      stop();
      world = each(world);
    }
    return ticks;
  }

  // With the shot on tick 0, that is 1 + floor(59.95 s ÷ the cooldown).
  it.each([
    [0.25, 240],
    [0.225, 267],
    [0.2025, 297],
    [0.02, 2998],
  ])('a cooldown of %d s gives %d shots a minute', (cooldown, count) => {
    expect(shots({ cooldown })).toHaveLength(count);
  });

  it.each([
    ['a cooldown', { cooldown: 0.21 }, {}, 100],
    ['the global cooldown', {}, { globalCooldown: 0.21 }, 100],
    ['a cast', { cast: 0.21 }, {}, 99],
    ['a channel', { channel: { seconds: 0.21, ticks: 2 } }, {}, 99],
    ['a cast and then its cooldown', { cast: 0.06, cooldown: 0.15 }, {}, 100, 422],
    ['a charge', { cooldown: 0.21, charges: 3 }, {}, 102],
  ])(
    '%s of 0.21 s comes round a hundred times in 420 ticks, through saves too',
    (_what, shot, settings, index, tick = 420) => {
      const ticks = shots(shot, settings);
      expect(ticks[index]).toBe(tick);
      expect(shots(shot, settings, (world) => createWorld({ rules: world.rules, restore: world.save() }))).toEqual(
        ticks,
      );
    },
  );

  it('is not made up for after a pause', () => {
    const { world, ada } = duel({ abilities: { shot: { cooldown: 0.21 } } });
    world.learn(ada, 'shot');
    world.cast(ada, 'shot');
    world.advance(0.3);
    world.cast(ada, 'shot');
    expect(world.ability(ada, 'shot').readyIn).toBe(0.25);
  });

  it("carries in a proc's cooldown", () => {
    const procs = [{ on: 'hurt', cooldown: 0.21, do: [{ stats: { rage: 1 }, to: 'self' }] }];
    const { world } = duel({ stats: { rage: { initial: 0, max: 999 } }, species: { Boar: { procs } } });
    const boar = world.spawn({ species: 'Boar' });
    for (; world.tick <= 420; world.advance(0.05)) world.damage(boar, { amount: 0.01 });
    expect(boar.value('rage')).toBe(101);
  });
});

describe('a world with no seed', () => {
  it('rolls other dice than the last, and says how to roll them again', () => {
    const [one, other] = [createWorld(), createWorld()];
    const roll = one.random();
    expect(other.random()).not.toBe(roll);
    expect(createWorld({ seed: one.seed }).random()).toBe(roll);
  });
});

describe.each([
  ['lce', lce(), 'inFire'],
  ['java', java(), 'in_fire'],
  ['basic', basic(), 'fire'],
  ['blank', blankRules().extend({ stats: { health: { max: 20 } }, causes: { generic: {} } }), 'generic'],
])('resistances under the %s rules', (_name, plain, cause) => {
  const resistances = { [cause]: { fraction: 0.5 } };
  const rules = plain.extend({ effects: { ward: { resistances } }, items: { charm: { resistances }, twig: {} } });

  it.each([
    ['an effect', (world, target) => world.addEffect(target, 'ward')],
    ['an item', (world, target) => world.equip(target, 'mainhand', 'charm')],
    ['a rolled stack', (world, target) => world.equip(target, 'mainhand', { item: 'twig', resistances })],
  ])('halve a hit from %s', (_what, give) => {
    const world = createWorld({ rules });
    const target = world.spawn();
    give(world, target);
    expect(world.damage(target, { cause, amount: 8 }).dealt).toBe(4);
  });
});

describe("a bound that moves under keep: 'fraction'", () => {
  const content = {
    stats: { health: { keep: 'fraction' } },
    effects: { giant: { seconds: 5, modifiers: [{ stat: 'health', add: 100 }] } },
  };
  const moved = ({ rules, world }, options) =>
    createWorld({ rules }).importEntity(throughJson(world.exportEntity('bo')), options).entity;

  it('keeps the half when a buff ends while away', () => {
    const fight = duel(content);
    fight.world.addEffect('bo', 'giant');
    fight.world.setStat('bo', 'health', 100);
    expect([moved(fight).health, moved(fight, { secondsAway: 60 }).health]).toEqual([100, 50]);
  });

  it('keeps the half when an aura stays behind', () => {
    const fight = duel(content);
    fight.world.setAura('ada', 'giant', ['bo']);
    fight.world.setStat('bo', 'health', 100);
    expect(moved(fight).health).toBe(50);
  });

  it('stays full when new rules double the maximum', () => {
    const { rules, world, bo } = duel(content);
    world.setRules(rules.extend({ stats: { health: { max: 200 } } }));
    expect(bo.health).toBe(200);
  });
});
