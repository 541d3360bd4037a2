import { basic } from 'scathe';
import {
  antiHeal,
  armorPenetration,
  criticalHits,
  dodge,
  downed,
  friendlyFire,
  lifesteal,
  reflect,
  shield,
} from 'scathe/mechanics';

/** A stat that is always at its maximum, which gear and effects move. */
const attribute = (base, ceiling) => ({ max: base, ceiling, keep: 'full' });

export const rules = basic({ spawnProtection: 2 })
  .extend({
    stats: {
      strength: attribute(10),
      crit: attribute(0.05, 1),
      evasion: attribute(0, 0.75),
      pierce: attribute(0, 1),
      leech: attribute(0),
      thorns: attribute(0),
      ward: { max: 0, regeneration: [{ every: 1, fraction: 0.2, when: [{ id: 'outOfCombat', seconds: 3 }] }] },
      health: {
        max: 50,
        maxFrom: { strength: 5 },
        keep: 'fraction',
        regeneration: [{ every: 1, amount: 2, when: [{ id: 'unhurt', seconds: 5 }] }],
      },
    },
    causes: { thorns: { tags: ['bypasses_armor'], text: { attacker: '{victim} was impaled on {attacker}' } } },
    // biome-ignore format: one row a line
    effects: {
      venom: { seconds: 4, tags: ['debuff'], overlap: 'stack', maxStacks: 3, per: 'source', pulse: { every: 1, damage: { poison: 2 } } },
      burn: { refreshResetsPulse: true },
      wounded: { seconds: 6, tags: ['debuff'] },
      antidote: { seconds: 10, immuneTo: ['venom'] },
      might: { seconds: 10, overlap: 'strongest', modifiers: [{ stat: 'strength', add: 2 }] },
      // Percentages add up. Multipliers compound.
      feast: { seconds: 60, overlap: 'stack', maxStacks: 2, modifiers: [{ stat: 'health', percent: 10 }] },
      giant: { seconds: 20, overlap: 'stack', maxStacks: 2, modifiers: [{ stat: 'health', multiply: 1.5 }] },
    },
    // biome-ignore format: one row a line
    items: {
      fang: { name: 'Fang', modifiers: [{ stat: 'leech', add: 0.25 }, { stat: 'crit', add: 0.2 }], moves: { stab: { damage: { physical: 16 }, effects: ['venom'] } } },
      pick: { name: 'War pick', modifiers: [{ stat: 'pierce', add: 0.5 }], moves: { swing: { damage: { physical: 24, fire: 6 }, effects: ['wounded'] } } },
      bramble_mail: { slot: 'chest', resistances: { physical: { fraction: 0.25 } }, modifiers: [{ stat: 'thorns', add: 0.25 }] },
      cloak: { slot: 'chest', modifiers: [{ stat: 'evasion', add: 0.3 }] },
      charm: { slot: 'offhand', modifiers: [{ stat: 'ward', add: 20 }] },
    },
    species: { Ogre: { stats: { strength: 28 } } },
    steps: [
      { ...friendlyFire(), before: 'armor' },
      { ...dodge({ chance: 'evasion' }), before: 'armor', causes: ['physical'] },
      { ...criticalHits({ chance: 'crit', multiplier: 2 }), before: 'armor' },
      ...armorPenetration({ fraction: 'pierce' }),
      shield({ stat: 'ward' }),
      lifesteal({ fraction: 'leech' }),
      reflect({ fraction: 'thorns', cause: 'thorns' }),
    ],
    healSteps: [antiHeal({ effect: 'wounded', fraction: 0.5 })],
  })
  .extend(downed({ seconds: 15 }));
