import { basic, createWorld } from 'scathe';
import { dodge, downed } from 'scathe/mechanics';
import { describe, expect, it } from 'vitest';
import { duel, throughJson } from '../../../../test/engine-helpers.ts';

describe('being in combat', () => {
  const stats = { health: { regeneration: [{ every: 1, amount: 5, when: [{ id: 'outOfCombat', seconds: 3 }] }] } };

  it('goes on while every swing is dodged', () => {
    const { world, ada, bo } = duel({ stats, steps: [dodge({ chance: 1 })] });
    world.setStat(ada, 'health', 10);
    for (let second = 0; second < 10; second++) {
      world.attack(bo, ada);
      world.advance(1);
    }
    expect([ada.health, bo.secondsSinceCombat]).toEqual([10, 1]);
  });

  it.each([
    ['a stun from a foe', {}, 'blue', 0],
    ['a stun from an ally', {}, 'red', Infinity],
    ['a buff', { tags: ['buff'] }, 'blue', Infinity],
    ['a shield', { absorb: 5 }, 'blue', Infinity],
    ['what says that it is harmless', { harmful: false }, 'blue', Infinity],
  ])('after %s', (_what, hex, team, seconds) => {
    const { world, ada, bo } = duel({ effects: { hex } });
    world.update(ada, { team });
    world.update(bo, { team: 'red' });
    world.addEffect(bo, 'hex', { source: ada });
    expect([ada.secondsSinceCombat, bo.secondsSinceCombat]).toEqual([seconds, seconds]);
  });
});

it.each([
  [false, 0],
  [true, 6],
])('with deadRegenerate %s, a corpse gains %d mana', (deadRegenerate, mana) => {
  const rule = [{ every: 1, amount: 1 }];
  const { world, bo } = duel({
    settings: { deadRegenerate },
    stats: { mana: { initial: 0, max: 50, regeneration: rule } },
    items: { orb: { regeneration: { mana: rule } } },
  });
  world.equip(bo, 'mainhand', 'orb');
  world.kill(bo);
  world.advance(3);
  expect([bo.value('mana'), world.explainRegeneration(bo, 'mana')[0].firing]).toEqual([mana, deadRegenerate]);
});

it('cancels the attack of one who is stunned, but not a strike that a stun does not block', () => {
  const { world, ada, bo } = duel({
    settings: { attackBlockedBy: ['stun'] },
    effects: { dazed: { seconds: 1, tags: ['stun'] } },
    abilities: { thrash: { do: [{ strike: true }] } },
  });
  world.learn(ada, 'thrash');
  world.addEffect(ada, 'dazed');
  expect([ada.canAttack, world.attack(ada, bo).hits[0].cancelledBy]).toEqual([false, 'attacker-blocked']);
  world.cast(ada, 'thrash', { target: bo });
  world.advance(1);
  world.attack(ada, bo);
  expect(bo.health).toBe(90);
});

it('gives a pet that is set free its own team back, after a save too', () => {
  const { rules, world, ada } = duel();
  world.update(ada, { team: 'red' });
  world.update(world.spawn({ id: 'wolf', team: 'wild' }), { owner: ada });
  const later = createWorld({ rules, restore: throughJson(world.save()) });
  expect(later.get('wolf').team).toBe('red');
  later.update('wolf', { owner: null });
  expect(later.get('wolf').team).toBe('wild');
});

it('forgets old attackers of one who is downed on the tick of each revive', () => {
  const world = createWorld({ rules: basic().extend(downed()) });
  const ada = world.spawn({ kind: 'player' });
  for (let round = 0; round < 600; round++) {
    const visitor = world.spawn();
    world.damage(ada, { amount: 500, attacker: visitor });
    world.despawn(visitor);
    world.advance(1);
    world.act(ada, 'revive');
  }
  // One a second, for the ten seconds that a hit counts.
  expect(world.contributors(ada)).toHaveLength(10);
});

it('has no target in a cast whose target has left, as after a restore', () => {
  const { world, ada, bo } = duel({ abilities: { bolt: { cast: 1, do: [{ damage: { fire: 1 } }] } } });
  world.learn(ada, 'bolt');
  world.cast(ada, 'bolt', { target: bo });
  world.despawn(bo);
  expect([ada.casting.target, ada.casting.targets]).toEqual([null, []]);
});

it('lists what a function in a cast lands, in a preview too', () => {
  const drain = ({ source, target }, world) => {
    world.damage(target, { amount: 7, attacker: source });
    world.heal(source, { amount: 3 });
    world.preview(target, { amount: 99 });
  };
  const { world, ada, bo } = duel({ abilities: { drain: { do: [drain] } } });
  world.learn(ada, 'drain');
  for (const call of ['previewCast', 'cast']) {
    expect(world[call](ada, 'drain', { target: bo })).toMatchObject({ hits: [{ dealt: 7 }], heals: [{ amount: 3 }] });
  }
});

describe('a respawn that waits for a promise', () => {
  it.each([
    ['before the death', (world) => [world.snapshot(), world.kill('bo')][0]],
    ['after the death', (world) => [world.kill('bo'), world.snapshot()][1]],
  ])('is taken back by a rollback to %s', async (_when, markAndKill) => {
    const { world, bo } = duel({}, { respawn: async () => null });
    const mark = markAndKill(world);
    const { done } = world.respawn(bo);
    world.rollback(mark);
    world.kill(bo);
    expect([await done, bo.alive]).toEqual([{ outcome: 'ignored' }, false]);
  });

  it('outlasts a change of rules', async () => {
    const { rules, world, bo } = duel({}, { respawn: async () => null });
    world.kill(bo);
    const { done } = world.respawn(bo);
    world.setRules(rules);
    expect((await done).outcome).toBe('respawned');
  });
});

it('counts three equal auras once in a replica', () => {
  const { rules, world, bo } = duel({ effects: { vigor: { modifiers: [{ stat: 'health', add: 50 }] } } });
  for (let count = 0; count < 3; count++) world.setAura(world.spawn(), 'vigor', [bo]);
  const { entity } = createWorld({ rules, replica: true }).importEntity(world.exportEntity(bo, { replica: true }));
  expect([bo.max('health'), entity.max('health')]).toEqual([150, 150]);
});
