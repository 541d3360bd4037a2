import { limits } from 'scathe';
import { describe, expect, it } from 'vitest';
import { duel, heard } from '../../../../test/engine-helpers.ts';

describe('a hit', () => {
  it('has four outcomes, and keeps overkill apart', () => {
    const { world, ada } = duel();
    const results = [0, 30, 100, 5].map((amount) => world.damage(ada, { amount }));
    expect(results).toMatchObject([
      { outcome: 'negated', dealt: 0 },
      { outcome: 'hurt', dealt: 30 },
      { outcome: 'killed', dealt: 70, overkill: 30 },
      { outcome: 'cancelled', cancelledBy: 'dead', dealt: 0 },
    ]);
  });

  it.each([
    [Number.NaN, 'a number, not NaN'],
    [-3, '0 or more, not -3'],
    ['5', 'a number or { base, from }, not "5"'],
  ])('refuses an amount of %s', (amount, problem) => {
    const { world, ada } = duel();
    expect(() => world.damage(ada, { amount })).toThrow(`amount must be ${problem}`);
    expect(ada.health).toBe(100);
  });

  it('is capped on entry and after each step', () => {
    const { world, ada } = duel({ steps: [{ name: 'huge', filter: (hit) => (hit.amount *= 1e300) }] });
    expect(world.preview(ada, { amount: Infinity })).toMatchObject({ raw: 1e300, amount: 1e300 });
  });

  it('runs its stages in order', () => {
    const log = [];
    const note = (stage) => (hit) => void log.push(`${stage} ${hit.target.health}`);
    const hooks = { filter: note('filter'), commit: note('commit'), lethal: note('lethal'), react: note('react') };
    const { world, ada } = duel({
      steps: [{ name: 'spy', ...hooks }],
      deathSteps: [{ name: 'spy', run: note('death step') }],
    });
    world.on('death', note('death'));
    world.on('hit', note('hit'));
    world.damage(ada, { amount: 500 });
    expect(log).toEqual(['filter 100', 'commit 100', 'lethal 100', 'death step 0', 'react 0', 'hit 0', 'death 0']);
  });

  it('is previewed step by step, with the dice that it will get', () => {
    const { world, ada } = duel({ steps: [{ name: 'luck', filter: (hit) => (hit.amount += hit.random()) }] });
    world.equip(ada, 'chest', 'plate_armor');
    const before = world.save();
    const preview = world.preview(ada, { cause: 'projectile', amount: 22 });
    expect(preview.steps[2]).toEqual({ name: 'armor', before: 22, after: 14 });
    expect(world.save()).toEqual(before);
    expect(world.damage(ada, { cause: 'projectile', amount: 22 })).toMatchObject({ dealt: preview.dealt, steps: [] });
  });

  it('can miss, which keeps only the roll', () => {
    const { world, ada, bo } = duel({ steps: [{ name: 'dodge', filter: (hit) => hit.random() < 0.5 && hit.miss() }] });
    world.equip(bo, 'mainhand', 'sword');
    const attacks = Array.from({ length: 6 }, () => world.attack(bo, world.spawn()));
    const misses = attacks.filter(({ hits }) => hits[0].marks.missed === 'dodge');
    expect([0, 6]).not.toContain(misses.length);
    expect(bo.equipment.mainhand.durability).toBe(250 - 6 + misses.length);
    expect([misses[0].outcome, world.contributors(misses[0].target), ada.health]).toEqual(['negated', [], 100]);
  });

  it('can be rescued', () => {
    const { world, ada } = duel({ steps: [{ name: 'totem', lethal: (hit) => hit.rescue(5) }] });
    expect(world.damage(ada, { amount: 500 })).toMatchObject({ outcome: 'hurt', marks: { rescued: 'totem' } });
    expect([ada.alive, ada.health]).toEqual([true, 5]);
  });
});

describe('steps', () => {
  const double = { name: 'double', filter: (hit) => (hit.amount *= 2) };

  it('are limited to causes, children included, and to tags', () => {
    const { world, ada, bo } = duel({ steps: [{ ...double, causes: ['physical'], tag: 'frail' }] });
    world.update(ada, { tags: ['frail'] });
    const dealt = [
      [ada, 'projectile'],
      [ada, 'fire'],
      [bo, 'physical'],
    ].map(([target, cause]) => world.damage(target, { cause, amount: 1 }).dealt);
    expect(dealt).toEqual([2, 1, 1]);
  });

  it('tell apart more tags than there are bits', () => {
    const steps = Array.from({ length: 70 }, (_, n) => ({
      name: `s${n}`,
      tag: `t${n}`,
      filter: (hit) => (hit.amount += n),
    }));
    const { world } = duel({ steps });
    expect(world.damage(world.spawn({ tags: ['t35'] }), { amount: 0 }).dealt).toBe(35);
  });

  it('stage state that later steps see and that a cancel takes back', () => {
    const { world, ada } = duel({
      state: { count: { initial: 0, internal: true } },
      steps: [
        { name: 'count', filter: (hit) => hit.stage('count', hit.target.state.count + 1) },
        { name: 'third', filter: (hit) => hit.target.state.count === 3 && hit.cancel() },
      ],
    });
    const by = [1, 2, 3, 4].map(() => world.damage(ada, { amount: 1 }).cancelledBy);
    expect([by, ada.state.count]).toEqual([[null, null, 'third', 'third'], 2]);
  });

  it('pass a note from filter to commit and react', () => {
    const notes = [];
    const keep = (_hit, _world, note) => notes.push(note);
    const { world, ada } = duel({ steps: [{ name: 'note', filter: (hit) => hit.raw * 2, commit: keep, react: keep }] });
    world.damage(ada, { amount: 4 });
    expect(notes).toEqual([8, 8]);
  });

  it('may not change the world in a filter, nor start a hit in a commit', () => {
    const inFilter = duel({ steps: [{ name: 'bad', filter: (hit, world) => world.heal(hit.target, { amount: 1 }) }] });
    expect(() => inFilter.world.damage('ada', { amount: 5 })).toThrow('may not change the world');
    const inCommit = duel({
      steps: [{ name: 'bad', commit: (hit, world) => world.damage(hit.target, { amount: 1 }) }],
    });
    expect(() => inCommit.world.damage('ada', { amount: 5 })).toThrow('Call it from "react"');
    expect([inFilter.ada.health, inCommit.ada.health]).toEqual([100, 95]);
  });

  it('are named when they produce NaN', () => {
    const { world, ada } = duel({ steps: [{ name: 'oops', filter: (hit) => (hit.amount *= undefined) }] });
    expect(() => world.damage(ada, { amount: 5 })).toThrow('the step "oops" set the amount to NaN');
  });
});

describe('reactions', () => {
  it('that answer each other stop at the stated length', () => {
    const echo = {
      name: 'echo',
      react: (hit, world) => world.damage(hit.attacker, { amount: 1, attacker: hit.target }),
    };
    const { world, ada, bo } = duel({ steps: [echo] });
    const [hits, cancels] = [heard(world, 'hit'), heard(world, 'cancel')];
    world.damage(ada, { amount: 1, attacker: bo });
    expect([hits.length, cancels.map((hit) => hit.cancelledBy)]).toEqual([limits.rally + 1, ['chain-limit']]);
  });

  it('all run though a listener throws, and the host gets the error', () => {
    const { world, ada } = duel();
    world.on('hit', () => {
      throw new Error('boom');
    });
    const deaths = heard(world, 'death');
    expect(() => world.damage(ada, { amount: 100 })).toThrow('boom');
    expect(deaths).toHaveLength(1);
  });
});

describe('an attack', () => {
  const items = {
    brand: {
      durability: 10,
      moves: {
        cut: { damage: { physical: 30, fire: 30 }, effects: ['burn'] },
        lost: { damage: {}, unknown: 'no file' },
      },
    },
  };

  it('is a hit for each cause, wears the weapon once, and stops at a kill', () => {
    const { world, ada, bo } = duel({ items });
    world.equip(ada, 'mainhand', 'brand');
    expect(world.attack(ada, bo)).toMatchObject({
      dealt: 60,
      hits: [{ followUp: false }, { cause: 'fire', followUp: true }],
    });
    expect([ada.equipment.mainhand.durability, bo.effects[0].source]).toEqual([9, ada]);
    world.setStat(bo, 'health', 10);
    expect(world.attack(ada, bo)).toMatchObject({ outcome: 'killed', hits: [{ cause: 'physical' }] });
  });

  it.each([
    [0, 0],
    [0.5, 1],
  ])('blocked down to %d leaves %i effects', (kept, count) => {
    const filter = (hit) => {
      hit.amount *= kept;
      hit.block();
    };
    const { world, ada, bo } = duel({ items, steps: [{ name: 'guard', filter }] });
    world.equip(ada, 'mainhand', 'brand');
    world.attack(ada, bo);
    expect(bo.effects).toHaveLength(count);
  });

  it('leaves no trace when cancelled or previewed', () => {
    const { world, ada, bo } = duel({
      items: { brand: { moves: { cut: { damage: { physical: 9, fire: 9 }, spread: 0.5 } } } },
    });
    world.equip(ada, 'mainhand', 'brand');
    world.protect(bo, 1);
    const before = world.save();
    expect(world.attack(ada, bo).outcome).toBe('cancelled');
    expect(world.save()).toEqual(before);
    world.advance(1);
    expect(world.previewAttack(ada, bo).dealt).toBe(world.attack(ada, bo).dealt);
  });

  it('is refused from the dead, and for a move that is misspelt or unknowable', () => {
    const { world, ada, bo } = duel({ items });
    world.equip(ada, 'mainhand', 'brand');
    expect(() => world.attack(ada, bo, { move: 'cutt' })).toThrow('Did you mean "cut"?');
    expect(() => world.attack(ada, bo, { move: 'lost' })).toThrow('cannot be used: no file');
    world.kill(ada);
    expect(world.attack(ada, bo).hits).toMatchObject([{ cancelledBy: 'attacker-dead' }]);
  });
});

it('kills when what is left rounds to a minimum far from 0', () => {
  const { world } = duel();
  const titan = world.spawn({ stats: { health: { min: 1e14, max: 1e14 + 10 } } });
  expect(world.damage(titan, { amount: 9.999 }).outcome).toBe('killed');
  expect(titan.alive).toBe(false);
});

it.each([4, Number.NaN, undefined])('refuses to stage %s, which a save could not bring back', (value) => {
  const { world, ada } = duel({
    state: { combo: { initial: 0, max: 3 } },
    steps: [{ name: 'combo', filter: (hit) => hit.stage('combo', value) }],
  });
  expect(() => world.damage(ada, { amount: 5 })).toThrow('combo must be');
  expect([ada.health, ada.state.combo]).toEqual([100, 0]);
});
