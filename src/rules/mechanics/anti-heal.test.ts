import { antiHeal } from 'scathe/mechanics';
import { expect, it } from 'vitest';
import { duel } from '../../../test/engine-helpers.ts';

const wounded = (fraction) => {
  const fight = duel({
    stats: { health: { regeneration: [{ every: 1, amount: 2 }] } },
    effects: { wounded: { seconds: 1.5 } },
    healSteps: [antiHeal({ effect: 'wounded', fraction })],
  });
  fight.world.setStat('ada', 'health', 10);
  fight.world.addEffect('ada', 'wounded');
  return fight;
};

it('weakens heals, pulses and regeneration while the effect lasts', () => {
  const { world, ada } = wounded(0.75);
  expect(world.heal(ada, { amount: 20 }).healed).toBe(5);
  world.addEffect(ada, 'regeneration');
  world.advance(1);
  expect(ada.health).toBe(15 + (4 + 2) / 4);
  world.advance(1);
  expect(ada.health).toBe(16.5 + 4 + 2);
});

it('cancels a heal that it would take whole', () => {
  expect(wounded(1).world.heal('ada', { amount: 20 })).toMatchObject({ healed: 0, cancelledBy: 'anti-heal' });
});
