import { resolve } from 'node:path';
import { basic } from 'scathe';
import { hytale } from 'scathe/hytale';
import { java } from 'scathe/java';
import { lce } from 'scathe/lce';
import { loadPacks } from 'scathe/packs';
import { rules as rpg } from '../../examples/rpg/rules.js';

/** The corners of the engine that no game's rules reach: every overlap, moving minimums, triggers, odd periods. */
// biome-ignore format: one row a line
const corners = basic().extend({
  settings: { tickRate: 7, creditSeconds: 2, brokenItems: 'keep', rounding: 'nearest' },
  stats: {
    vigor: { initial: 5, max: 10, regeneration: [{ every: 0.3, amount: 0.7 }, { every: 1, amount: -3, when: [{ id: 'effect', is: 'frail' }] }] },
    rage: { initial: 0, max: 6, regeneration: [{ every: 0.1, amount: 0.1 }], triggers: [{ at: 'max', set: { rage: 0 }, addEffects: ['sting'] }] },
    mana: { initial: 0, min: -5, max: 50, keep: 'fraction', regeneration: [{ every: 0.05, fraction: 0.003 }] },
    health: { max: 30, maxFrom: { vigor: 2 }, regeneration: [{ every: 0.5, amount: 0.3 }, { every: 2, amount: -4, when: [{ id: 'stat', stat: 'mana', below: 0 }] }] },
  },
  causes: { curse: { text: ['{victim} withered', '{victim} faded'] } },
  effects: {
    sting: { seconds: 0, pulse: { damage: { curse: 3 }, spread: 0.5 } },
    frail: { seconds: 2, overlap: 'extend', modifiers: [{ stat: 'health', bound: 'min', add: 8 }] },
    rot: { seconds: 3, overlap: 'strongest', per: 'source', pulse: { every: [0.9, 0.4], countsDown: true, stats: { health: -2 } } },
    bleed: { seconds: 2, overlap: 'stack', maxStacks: 4, pulse: { every: 0.1, damage: { physical: 1, curse: 1 }, spread: 0.6 } },
    focus: { overlap: 'upgrade', while: [{ id: 'stat', stat: 'vigor', above: 3 }], pulse: { every: 1, fractions: { mana: -0.3 } } },
    stone: { seconds: 1, overlap: 'ignore', invulnerable: true, immuneTo: ['bleed'] },
  },
  items: {
    amulet: { slot: 'head', durability: 2, modifiers: [{ stat: 'health', multiply: 2 }], regeneration: { health: [{ every: 0.2, amount: 1 }] } },
    flail: { durability: 3, moves: { whirl: { damage: { physical: 9, curse: 9 }, spread: 0.3, effects: ['bleed'] }, shove: { damage: {} } } },
  },
});

// The pack adds gear, guards and effects of kinds that the built-in content lacks.
const stormcaller = await loadPacks([resolve(import.meta.dirname, '../../examples/packs/stormcaller')]);

export const RULE_SETS = {
  basic: basic(),
  rpg,
  hytale: hytale({ pvp: true }).withPack(stormcaller),
  lce: lce(),
  java: java(),
  corners,
};
