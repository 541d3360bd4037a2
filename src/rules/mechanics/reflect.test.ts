import { reflect } from 'scathe/mechanics';
import { expect, it } from 'vitest';
import { duel, heard } from '../../../test/engine-helpers.ts';

it('goes back once, though both fighters reflect everything', () => {
  const { world, ada, bo } = duel({ steps: [reflect({ fraction: 1 })] });
  const hits = heard(world, 'hit');
  world.damage(bo, { cause: 'fire', amount: 10, attacker: ada });
  expect(hits).toMatchObject([{ target: bo }, { target: ada, cause: 'fire', dealt: 10, marks: { reflected: true } }]);
});

it('credits the one who reflects, even as they die', () => {
  const { world, ada, bo } = duel({ steps: [reflect({ fraction: 0.25, cause: 'magic' })] });
  world.setStat(ada, 'health', 25);
  world.damage(bo, { amount: 400, attacker: ada });
  expect([bo.death.killer, ada.death.killer, ada.death.cause]).toEqual([ada, bo, 'magic']);
});

it('leaves alone pulses, and attackers who are not here', () => {
  const { world, ada, bo } = duel({ steps: [reflect({ fraction: 1 })] });
  world.addEffect(bo, 'poison', { source: ada });
  world.advance(1);
  world.damage(bo, { amount: 10, attacker: { id: 'ada' } });
  expect([ada.health, bo.health]).toEqual([100, 88]);
});
