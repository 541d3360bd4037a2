// The mage casts, channels and heals, on mana.
import type { Content } from 'scathe';
import { CONTROL_OR_SILENCE } from './core.ts';

const spell = (school: string) => ({ tags: [school], blockedBy: CONTROL_OR_SILENCE });

// biome-ignore format: one row a line
export const mage = {
  effects: {
    // Its magnitude is fixed when it lands, so it remembers its caster's intellect.
    ignite: { name: 'Ignite', seconds: 4, tags: ['debuff'], per: 'source', carryOver: 0.3, pulse: { every: 1, damage: { fire: 1 } } },
    chilled: { name: 'Chilled', seconds: 5, tags: ['debuff'], overlap: 'strongest', modifiers: [{ stat: 'speed', percent: -40 }] },
    rooted: { name: 'Rooted', seconds: 6, tags: ['debuff'], modifiers: [{ stat: 'speed', multiply: 0 }] },
    sheep: { name: 'Sheep', seconds: 15, tags: ['debuff', 'incapacitate'], endsOn: 'damage', regeneration: { health: [{ every: 1, fraction: 0.1 }] } },
    barrier: { name: 'Barrier', seconds: 6, tags: ['buff'], absorb: 1 },
    renewal: { name: 'Renewal', seconds: 9, tags: ['buff'], pulse: { every: 3, heal: '5 + 0.5 * intellect' } },
    ice_armor: { name: 'Ice Armor', seconds: 600, tags: ['buff'], resistances: { physical: { fraction: 0.15 } } },
    brilliance: { name: 'Brilliance', seconds: 600, tags: ['buff'], modifiers: [{ stat: 'intellect', add: 3 }, { stat: 'stamina', add: 2 }] },
  },
  abilities: {
    fireball: {
      ...spell('fire'), name: 'Fireball', target: 'foe', cost: { mana: 15 }, cast: 1.5, flight: 0.5,
      text: '{victim} was roasted by {attacker}\'s {ability}',
      do: [{ damage: { fire: '10 + 2 * intellect' } }, { effect: 'ignite', magnitude: '0.25 * intellect' }],
      ranks: [{ cost: { mana: 25 }, do: [{ damage: { fire: '25 + 2.5 * intellect' } }, { effect: 'ignite', magnitude: '0.4 * intellect' }] }],
    },
    frostbolt: { ...spell('frost'), name: 'Frostbolt', target: 'foe', cost: { mana: 10 }, cast: 1, do: [{ damage: { frost: '6 + intellect' } }, { effect: 'chilled' }] },
    frost_nova: { ...spell('frost'), name: 'Frost Nova', target: 'foe', cost: { mana: 15 }, cooldown: 20, do: [{ damage: { frost: 5 } }, { effect: 'rooted' }] },
    drain_life: { ...spell('shadow'), name: 'Drain Life', target: 'foe', cost: { mana: 15 }, channel: { seconds: 5, ticks: 5 }, do: [{ damage: { shadow: 8 } }, { heal: 'dealt', to: 'self' }] },
    life_tap: { ...spell('shadow'), name: 'Life Tap', target: 'self', cost: { health: 20 }, do: [{ stats: { mana: 30 } }] },
    polymorph: { ...spell('arcane'), name: 'Polymorph', target: 'foe', cost: { mana: 15 }, cast: 1.5, do: [{ effect: 'sheep' }] },
    barrier: { ...spell('arcane'), name: 'Barrier', target: 'ally', cost: { mana: 15 }, cooldown: 8, do: [{ effect: 'barrier', magnitude: '10 + 2 * intellect' }] },
    ice_armor: { ...spell('frost'), name: 'Ice Armor', target: 'self', cost: { mana: 10 }, do: [{ effect: 'ice_armor' }] },
    brilliance: { ...spell('arcane'), name: 'Brilliance', target: 'ally', cost: { mana: 10 }, do: [{ effect: 'brilliance' }] },
    mend: { ...spell('holy'), name: 'Mend', target: 'ally', cost: { mana: 20 }, cast: 2, do: [{ heal: '15 + 2 * intellect' }, { clearEffects: 'debuff', chance: 0.5 }] },
    renew: { ...spell('holy'), name: 'Renew', target: 'ally', cost: { mana: 10 }, do: [{ effect: 'renewal' }] },
  },
  traits: {
    quick_fire: { name: 'Quick Fire', maxLevel: 5, modifiers: [{ of: 'cast', ability: 'fireball', add: -0.1 }] },
    shatter: { name: 'Shatter', maxLevel: 3, modifiers: [{ of: 'damage', ability: 'frost', percent: 10, if: 'target.has(rooted)' }] },
  },
  species: {
    Mage: {
      abilities: ['fireball', 'frostbolt', 'frost_nova', 'drain_life', 'life_tap', 'polymorph', 'barrier', 'ice_armor', 'brilliance', 'mend', 'renew'],
      priority: [{ ability: 'barrier', ifTarget: 'health.fraction < 0.6' }, 'fireball', 'frostbolt'],
      procs: [{ on: 'cast', abilities: ['fire', 'frost', 'holy', 'arcane', 'drain_life'], do: [{ effect: 'drained', to: 'self' }] }],
    },
  },
} as const satisfies Content;
