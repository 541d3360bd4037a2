import { createWorld } from 'scathe';
import { downed } from 'scathe/mechanics';
import { expect, it } from 'vitest';
import { duel, heard, throughJson } from '../../../test/engine-helpers.ts';

function fallen(options) {
  const fight = duel(downed(options));
  const { world, ada, bo } = fight;
  const downs = heard(world, 'downed');
  world.damage(ada, { amount: 20, attacker: world.spawn({ id: 'cy' }) });
  world.damage(ada, { amount: 500, attacker: bo });
  return { ...fight, downs };
}

it('takes the place of death, and puts the fallen out of the fight', () => {
  const { world, ada, bo, downs } = fallen();
  expect([ada.alive, ada.health, ada.state.downed]).toEqual([true, 1, true]);
  expect(downs).toMatchObject([{ target: ada, hit: { attacker: bo, marks: { rescued: 'downed' } } }]);
  const tries = [world.damage(ada, { amount: 5 }), world.heal(ada, { amount: 5 }), world.attack(ada, bo).hits[0]];
  expect(tries.map((each) => each.cancelledBy)).toEqual(['downed', 'downed', 'downed']);
});

it('bleeds out on time with all the credit, though that lasts 10 s, the attacker left and the server restarted', () => {
  const { world: before, rules } = fallen();
  before.despawn('bo');
  before.advance(29.95);
  const world = createWorld({ rules, restore: throughJson(before.save()) });
  const deaths = heard(world, 'death');
  world.advance(0.05);
  expect(deaths).toMatchObject([
    { killer: { id: 'bo' }, assists: [{ id: 'cy' }], shares: [{ share: 0.8 }, { share: 0.2 }] },
  ]);
  expect(world.format(deaths[0].message)).toBe('Ada bled out after Bo struck them down');
  expect(world.get('ada').state.downed).toBe(false);
});

it('is ended by a revive, after which the credit runs out as usual', () => {
  const { world, ada, bo } = fallen();
  const revivals = heard(world, 'revived');
  world.advance(2);
  world.act(ada, 'revive', { by: 'bo' });
  world.act(ada, 'revive', { fraction: 1 });
  world.advance(10.05);
  expect([ada.health, world.contributors(ada), revivals]).toEqual([25, [], [{ target: ada, by: bo }]]);
  world.advance(30);
  expect(ada.alive).toBe(true);
});

it('can leave health for an enemy to finish', () => {
  const { world, ada } = fallen({ health: 30 });
  expect([20, 20].map((amount) => world.damage(ada, { amount, attacker: 'cy' }).outcome)).toEqual(['hurt', 'killed']);
  expect(ada.death).toMatchObject({ killer: { id: 'cy' }, assists: [{ id: 'bo' }] });
});

it('keeps the credit of a push off a cliff', () => {
  const { world, ada, bo } = duel(downed());
  world.damage(ada, { amount: 0, attacker: bo });
  world.damage(ada, { cause: 'fall', amount: 500 });
  world.advance(30);
  expect(world.format(ada.death.message)).toBe('Ada bled out fighting Bo');
});

it('saves no mob, and nobody from the void or a command', () => {
  const { world, ada, bo } = fallen();
  const blows = [
    [ada, { cause: 'void' }],
    [bo, { command: 'kill' }],
    ['cy', {}],
  ];
  for (const [target, source] of blows) expect(world.damage(target, { amount: 500, ...source }).outcome).toBe('killed');
});
