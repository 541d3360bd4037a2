import { friendlyFire } from 'scathe/mechanics';
import { expect, it } from 'vitest';
import { duel } from '../../../test/engine-helpers.ts';

function teams(options) {
  const { world } = duel({ steps: [friendlyFire(options)] });
  for (const id of ['red1', 'red2', 'blue1']) world.spawn({ id, team: id.slice(0, -1) });
  return world;
}

it.each([
  ['red1', 'red2', 'cancelled'],
  ['red1', 'blue1', 'hurt'],
  ['red1', 'red1', 'hurt'],
  ['ada', 'bo', 'hurt'],
  [{ name: 'Turret', team: 'red' }, 'red2', 'cancelled'],
  [null, 'red2', 'hurt'],
])('from %j to %s is %s', (attacker, target, outcome) => {
  expect(teams().damage(target, { amount: 5, attacker }).outcome).toBe(outcome);
});

it('can let a share through', () => {
  expect(teams({ fraction: 0.25 }).damage('red2', { amount: 20, attacker: 'red1' }).dealt).toBe(5);
});

it('follows a change of team, for a poison that is already running', () => {
  const world = teams();
  world.addEffect('blue1', 'poison', { source: 'red1' });
  world.advance(1);
  world.update('blue1', { team: 'red' });
  world.advance(5);
  expect(world.get('blue1').health).toBe(98);
});
