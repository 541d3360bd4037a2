import { antiHeal, lifesteal } from 'scathe/mechanics';
import { expect, it } from 'vitest';
import { duel, heard } from '../../../test/engine-helpers.ts';

function thirsty(content = {}) {
  const fight = duel({ steps: [lifesteal({ fraction: 0.5 })], ...content });
  fight.world.setStat('ada', 'health', 10);
  return fight;
}

it('heals by the health lost, not by overkill', () => {
  const { world, ada, bo } = thirsty();
  const heals = heard(world, 'heal');
  world.damage(bo, { amount: 500, attacker: ada });
  expect(heals).toMatchObject([{ target: ada, healed: 50, reason: 'lifesteal' }]);
});

it('goes through anti-heal', () => {
  const { world, ada, bo } = thirsty({ healSteps: [antiHeal({ fraction: 0.5 })] });
  world.damage(bo, { amount: 20, attacker: ada });
  expect(ada.health).toBe(15);
});

it('gives nothing for pulses or self-harm, nor to the dead or departed', () => {
  const { world, ada, bo } = thirsty();
  const heals = heard(world, 'heal');
  world.addEffect(bo, 'poison', { source: ada });
  world.advance(1);
  world.damage(ada, { amount: 4, attacker: ada });
  world.kill(ada);
  world.damage(bo, { amount: 20, attacker: ada });
  world.despawn(ada);
  world.damage(bo, { amount: 20, attacker: ada });
  expect([heals, bo.health]).toEqual([[], 58]);
});
