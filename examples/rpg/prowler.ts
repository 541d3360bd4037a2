// The prowler sneaks, changes shape and keeps a pet. Combo points are stacks on the target, so they belong to it.
import type { ActionContext, Content, World } from 'scathe';
import { CONTROL } from './core.ts';

const melee = { target: 'foe', blockedBy: CONTROL } as const;
const self = { target: 'self', blockedBy: CONTROL } as const;
const finisher = { ...melee, requiresTarget: 'has(combo, self)' } as const;
const spendCombo = { removeEffect: 'combo', own: true } as const;

// Data cannot say who owns a pet.
const tame = ({ source, target }: ActionContext, world: World): void => world.update(target, { owner: source });
const dismiss = ({ target }: ActionContext, world: World): unknown => target.pets.map((pet) => world.despawn(pet));

// biome-ignore format: one row a line
export const prowler = {
  effects: {
    combo: { name: 'Combo point', seconds: 20, overlap: 'stack', maxStacks: 5, per: 'source', sharedTimer: true },
    stealth: { name: 'Stealth', endsOn: 'damage', modifiers: [{ stat: 'speed', percent: -30 }], procs: [{ on: 'hit', do: [{ removeEffect: 'stealth', to: 'self' }] }] },
    cat_form: { name: 'Cat Form', tags: ['form'], modifiers: [{ stat: 'speed', percent: 20 }, { stat: 'crit', add: 0.1 }], abilities: ['rake'] },
    bear_form: { name: 'Bear Form', tags: ['form'], modifiers: [{ stat: 'stamina', percent: 50 }], resistances: { physical: { fraction: 0.3 } } },
    bleeding: { name: 'Bleeding', seconds: 6, tags: ['debuff'], per: 'source', pulse: { every: 2, damage: { physical: '0.4 * strength' } } },
    gouged: { name: 'Gouged', seconds: 4, tags: ['debuff', 'incapacitate'], endsOn: 'healthLost' },
    frenzy: { name: 'Frenzy', tags: ['buff'], modifiers: [{ stat: 'swing_time', percent: -25 }, { stat: 'haste', add: 0.25 }] },
    evasive: { name: 'Evasive', seconds: 8, tags: ['buff'], modifiers: [{ stat: 'evasion', add: 0.5 }] },
    sprinting: { name: 'Sprinting', seconds: 10, tags: ['buff'], modifiers: [{ stat: 'speed', percent: 50 }] },
    brambles: { name: 'Brambles', seconds: 60, tags: ['buff'], modifiers: [{ stat: 'thorns', add: 0.25 }] },
  },
  abilities: {
    stealth: { ...self, name: 'Stealth', toggle: 'stealth', cooldown: 6, requires: [{ id: 'outOfCombat', seconds: 5 }] },
    ambush: { ...melee, name: 'Ambush', cost: { energy: 50 }, requires: 'has(stealth)', do: [{ strike: true, multiplier: 2.5 }, { effect: 'combo', stacks: 2 }] },
    slash: { ...melee, name: 'Slash', cost: { energy: 25 }, do: [{ strike: true, bonus: 3 }, { effect: 'combo' }] },
    gouge: { ...melee, name: 'Gouge', cost: { energy: 30 }, cooldown: 10, do: [{ damage: { physical: 4 } }, { effect: 'gouged' }] },
    eviscerate: { ...finisher, name: 'Eviscerate', cost: { energy: 25 }, do: [{ damage: { physical: '5 + 12 * target.stacks(combo, self)' } }, spendCombo] },
    kidney_shot: { ...finisher, name: 'Kidney Shot', cost: { energy: 20 }, cooldown: 20, do: [{ effect: 'stunned', seconds: '1 + target.stacks(combo, self)' }, spendCombo] },
    frenzy: { ...finisher, name: 'Frenzy', cost: { energy: 20 }, do: [{ effect: 'frenzy', to: 'self', seconds: '6 + 3 * target.stacks(combo, self)' }, spendCombo] },
    cat_form: { ...self, name: 'Cat Form', toggle: 'cat_form', sharedCooldown: 'form', cooldown: 1.5, do: [{ clearEffects: 'form' }] },
    bear_form: { ...self, name: 'Bear Form', toggle: 'bear_form', sharedCooldown: 'form', cooldown: 1.5, do: [{ clearEffects: 'form' }] },
    rake: { ...melee, name: 'Rake', cost: { energy: 25 }, do: [{ damage: { physical: 6 } }, { effect: 'bleeding' }, { effect: 'combo' }] },
    evade: { ...self, name: 'Evade', cooldown: 60, globalCooldown: false, do: [{ effect: 'evasive' }] },
    sprint: { ...self, name: 'Sprint', cooldown: 60, globalCooldown: false, do: [{ effect: 'sprinting' }] },
    brambles: { name: 'Brambles', target: 'ally', blockedBy: CONTROL, do: [{ effect: 'brambles' }] },
    tame: { ...melee, name: 'Tame', cast: 3, requiresTarget: 'is(beast)', do: [tame] },
    dismiss: { ...self, name: 'Dismiss', do: [dismiss] },
  },
  traits: { nimble: { name: 'Nimble', maxLevel: 2, modifiers: [{ of: 'cost', ability: 'slash', add: -3 }] } },
  species: {
    Prowler: {
      abilities: ['swing', 'stealth', 'ambush', 'slash', 'gouge', 'eviscerate', 'kidney_shot', 'frenzy', 'cat_form', 'bear_form', 'evade', 'sprint', 'brambles', 'tame', 'dismiss'],
      priority: ['swing', 'evade', { ability: 'eviscerate', ifTarget: 'stacks(combo) >= 4' }, 'slash'],
    },
    Wolf: { tags: ['beast'], stats: { stamina: 1 }, abilities: ['swing'], moves: { bite: { damage: { physical: 6 } } } },
  },
} as const satisfies Content;
