// The knight holds the enemy's attention. Rage comes from hits, dealt and taken.
import type { Content } from 'scathe';
import { CONTROL } from './core.ts';

const melee = { target: 'foe', blockedBy: CONTROL } as const;
const self = { target: 'self', blockedBy: CONTROL } as const;

// biome-ignore format: one row a line
export const knight = {
  effects: {
    cleaving: { name: 'Cleaving', seconds: 6, procs: [{ on: 'hit', abilities: ['swing'], do: [{ damage: { physical: 10 } }, { removeEffect: 'cleaving', to: 'self' }] }] },
    opening: { name: 'Opening', seconds: 5 },
    sundered: { name: 'Sundered', seconds: 15, tags: ['debuff'], overlap: 'stack', maxStacks: 5, sharedTimer: true, resistances: { physical: { fraction: -0.04 } } },
    shaken: { name: 'Shaken', seconds: 8, tags: ['debuff'], modifiers: [{ stat: 'swing_time', percent: 20 }] },
    guarding: { name: 'Guarding', resistances: { physical: { fraction: 0.1 } }, modifiers: [{ stat: 'menace', multiply: 2 }] },
    righteous: { name: 'Righteous Fury', modifiers: [{ of: 'threat', causes: ['holy'], multiply: 1.6 }] },
    seal: { name: 'Seal of Light', seconds: 30, procs: [{ on: 'hit', from: ['attack'], do: [{ damage: { holy: 3 } }] }] },
    war_cry: { name: 'War Cry', seconds: 60, tags: ['buff'], modifiers: [{ stat: 'strength', add: 5 }] },
    blessed: { name: 'Blessed', seconds: 300, tags: ['buff'], modifiers: [{ stat: 'strength', percent: 10 }, { stat: 'intellect', percent: 10 }, { stat: 'stamina', percent: 10 }] },
    devotion: { name: 'Devotion', resistances: { physical: { flat: 2 } } },
    bulwark: { name: 'Bulwark', seconds: 4, absorb: '3 * stamina', absorbCauses: ['physical'] },
  },
  abilities: {
    cleave: { ...self, name: 'Cleave', cost: { rage: 15 }, globalCooldown: false, requires: '!has(cleaving)', do: [{ effect: 'cleaving', to: 'self' }] },
    overpower: { ...melee, name: 'Overpower', cost: { rage: 5 }, requires: 'has(opening)', do: [{ removeEffect: 'opening', to: 'self' }, { strike: true, bonus: 8, marks: { unavoidable: true } }] },
    execute: { ...melee, name: 'Execute', cost: { rage: 20 }, requiresTarget: 'health.fraction < 0.2', text: '{victim} fell to {attacker}\'s {ability}', do: [{ damage: { physical: 60 } }] },
    sunder: { ...melee, name: 'Sunder', cost: { rage: 10 }, requires: 'has(guarding)', do: [{ damage: { physical: 4 }, marks: { flatThreat: 30 } }, { effect: 'sundered' }] },
    thunderclap: { ...melee, name: 'Thunderclap', cost: { rage: 20 }, cooldown: 4, do: [{ damage: { magic: 8 }, marks: { threat: 2.5 } }, { effect: 'shaken' }] },
    shield_bash: { ...melee, name: 'Shield Bash', cooldown: 12, globalCooldown: false, requiresTarget: 'casting', do: [{ interrupt: true, lockout: 4 }] },
    hammer: { ...melee, name: 'Hammer', cooldown: 10, do: [{ effect: 'stunned', seconds: 4 }] },
    taunt: { ...melee, name: 'Taunt', cooldown: 10, globalCooldown: false, do: [{ effect: 'taunted' }] },
    guard: { ...self, name: 'Guard', toggle: 'guarding', globalCooldown: false },
    righteous_fury: { ...self, name: 'Righteous Fury', toggle: 'righteous' },
    seal_of_light: { ...self, name: 'Seal of Light', do: [{ effect: 'seal' }] },
    judgement: { ...melee, name: 'Judgement', cooldown: 10, requires: 'has(seal)', do: [{ removeEffect: 'seal', to: 'self' }, { damage: { holy: 20 } }] },
    bloodrage: { ...self, name: 'Bloodrage', cooldown: 60, globalCooldown: false, do: [{ fractions: { health: -0.08 } }, { stats: { rage: 20 } }], requires: 'health.fraction > 0.08' },
    war_cry: { ...self, name: 'War Cry', cost: { rage: 10 }, do: [{ effect: 'war_cry' }] },
    blessing: { name: 'Blessing', target: 'ally', blockedBy: CONTROL, do: [{ effect: 'blessed' }] },
    bulwark: { ...self, name: 'Bulwark', cooldown: 12, charges: 2, globalCooldown: false, do: [{ effect: 'bulwark' }] },
  },
  traits: {
    deflection: { name: 'Deflection', maxLevel: 5, modifiers: [{ stat: 'parry', add: 0.02 }] },
    riposte: { name: 'Riposte', maxLevel: 1, procs: [{ on: 'dodge', if: 'hit.marks.parried', do: [{ damage: { physical: '2d6' } }] }] },
  },
  species: {
    Knight: {
      stats: { stamina: 19 },
      abilities: ['swing', 'cleave', 'overpower', 'execute', 'sunder', 'thunderclap', 'shield_bash', 'hammer', 'taunt', 'guard', 'righteous_fury', 'seal_of_light', 'judgement', 'bloodrage', 'war_cry', 'blessing', 'bulwark'],
      priority: ['swing', 'execute', 'hammer', 'cleave', { ability: 'bulwark', ifSelf: '!has(bulwark)' }],
      procs: [
        { on: 'hit', abilities: ['swing'], do: [{ stats: { rage: '0.75 * dealt' }, to: 'self' }] },
        { on: 'hurt', do: [{ stats: { rage: '0.25 * dealt' }, to: 'self' }] },
        { on: 'miss', do: [{ effect: 'opening', to: 'self' }] },
      ],
    },
  },
} as const satisfies Content;
