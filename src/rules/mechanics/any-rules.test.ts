import { basic, createWorld } from 'scathe';
import { hytale } from 'scathe/hytale';
import { java } from 'scathe/java';
import { lce } from 'scathe/lce';
import { antiHeal, armorPenetration, criticalHits, downed, lifesteal, shield } from 'scathe/mechanics';
import { describe, expect, it } from 'vitest';

describe.each([
  ['basic', basic(), 'plate_armor', 'physical'],
  ['hytale', hytale({ pvp: true }), 'Training_Cuirass', 'Physical'],
  ['lce', lce(), 'diamond_chestplate', 'playerAttack'],
  ['java', java(), 'diamond_chestplate', 'player_attack'],
])('under %s', (_name, base, chest, cause) => {
  function fight(content) {
    const world = createWorld({ rules: base.extend(content) });
    const ada = world.spawn({ kind: 'player', name: 'Ada', stats: { [base.settings.health]: 10 } });
    return { world, ada, bo: world.spawn({ kind: 'player', name: 'Bo', equipment: { chest } }) };
  }

  it('the steps work together', () => {
    const { world, ada, bo } = fight({
      stats: { ward: { max: 4 } },
      steps: [
        { ...criticalHits({ chance: 1 }), before: 'armor' },
        ...armorPenetration({ fraction: 1 }),
        shield({ stat: 'ward' }),
        lifesteal({ fraction: 0.5 }),
      ],
      healSteps: [antiHeal({ fraction: 0.5 })],
    });
    // 6 is doubled, passes the armor whole and loses 4 to the shield. A quarter of those 8 comes back.
    expect(world.damage(bo, { cause, amount: 6, attacker: ada }).dealt).toBeCloseTo(8, 5);
    expect(ada.health).toBeCloseTo(12, 5);
  });

  it('the downed bleed out, and whoever struck them gets the kill', () => {
    const { world, ada, bo } = fight(downed());
    world.damage(ada, { cause, amount: 500, attacker: bo });
    world.advance(29);
    expect([ada.alive, ada.health]).toEqual([true, 1]);
    world.advance(1);
    expect(ada.death.killer).toBe(bo);
    expect(world.format(ada.death.message)).toBe('Ada bled out after Bo struck them down');
  });
});
