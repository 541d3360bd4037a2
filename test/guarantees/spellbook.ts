import { talents } from './talents.ts';

const GRANTED = { spark: 3, torrent: 1, poise: 1 };

/** Every kind of ability and proc, as content that fits any rules. */
// biome-ignore format: one row a line
function spellbook(rules) {
  const { health, defaultCause, haste } = rules.settings;
  const harm = (amount, more = {}) => ({ damage: { [defaultCause]: amount }, ...more });
  const spell = { tags: ['spell'], blockedBy: ['dazed'] };
  return {
    settings: { globalCooldown: 0.3, inputQueue: 1, haste: haste ?? 'tempo', cooldownRate: 'tempo' },
    stats: {
      spirit: { max: 40, regeneration: [{ every: 0.5, amount: 2 }] },
      tempo: { min: -0.5, max: 0, keep: 'full' },
      insight: { initial: 3, max: 20 },
    },
    effects: {
      dazed: { seconds: 0.6 },
      quickened: { seconds: 2, modifiers: [{ stat: 'tempo', add: 0.7 }], abilities: GRANTED },
      poised: { modifiers: [{ stat: 'tempo', add: -0.25 }], procs: [{ on: 'hurt', cooldown: 1.3, chains: true, do: [harm(2), { interrupt: true }] }] },
      charged: { seconds: 9, procs: [{ on: 'cast', abilities: ['spell'], chance: 0.7, do: [{ stats: { spirit: 3 }, to: 'self' }, harm(1)] }, { on: 'kill', do: [{ reduceCooldowns: { spark: 2 }, to: 'self' }] }] },
    },
    items: {
      sceptre: { durability: 5, abilities: GRANTED, moves: { rap: { damage: { [defaultCause]: 3 } } }, procs: [{ on: 'hit', chance: 0.6, cooldown: 2, chains: true, do: [harm({ ofDamage: 0.5 }), { effect: 'dazed', chance: 0.3 }] }] },
    },
    abilities: {
      spark: { ...spell, blockedBy: ['keeper'], cost: { spirit: { from: { insight: 1 } } }, cooldown: { from: { insight: 0.77 } }, charges: 2, do: [harm(3, { spread: 0.3 }), { effect: 'charged', to: 'self' }], ranks: [{ charges: 3 }, { cast: 0.4 }] },
      comet: { ...spell, cost: { spirit: 8 }, cast: 0.9, flight: 1.2, cooldown: 0.7, text: '{victim} met the {ability} of {attacker}', do: [harm({ base: 2, from: { insight: 1 } }), harm(1, { to: 'self' })] },
      torrent: { ...spell, cost: { spirit: 5 }, channel: { seconds: 1.1, ticks: 4 }, do: [harm(2), { heal: { ofDamage: 1 }, to: 'self' }, { effect: 'charged', to: 'self' }] },
      barrage: { tags: ['spell'], target: 'foe', cast: 0.3, channel: { seconds: 0.6, ticks: 3 }, flight: 0.4, interruptible: false, do: [harm(2), { effect: 'dazed', chance: 0.3 }] },
      lunge: { cooldown: 3, sharedCooldown: 'footwork', do: [{ strike: true, multiplier: 1.5, bonus: 1 }, { effect: 'dazed' }] },
      kick: { cooldown: 1, sharedCooldown: 'footwork', whileCasting: true, do: [{ interrupt: true, lockout: 2.5 }] },
      pact: { target: 'ally', cost: { [health]: 4 }, globalCooldown: false, do: [{ effect: 'quickened' }, { heal: 6 }, { stats: { insight: 1 } }] },
      poise: { toggle: 'poised', cost: { spirit: 2 }, cooldown: 1 },
    },
  };
}

export const withSpells = (rules) => rules.extend(spellbook(rules)).extend(talents(rules));
