// The boss's phases are effects: each comes on at a share of its health, and brings its own abilities.
import type { Content } from 'scathe';
import { CONTROL } from './core.ts';

// biome-ignore format: one row a line
export const monsters = {
  effects: {
    kindled: { name: 'Kindled', abilities: ['inferno'] },
    enraged: { name: 'Enraged', immuneTo: CONTROL, modifiers: [{ stat: 'swing_time', percent: -30 }, { of: 'damage', percent: 25 }] },
  },
  abilities: {
    stomp: { name: 'Stomp', target: 'foe', cast: 1, cooldown: 12, blockedBy: CONTROL, interruptible: false, do: [{ damage: { physical: 12 } }, { effect: 'stunned' }] },
    inferno: { name: 'Inferno', tags: ['fire'], target: 'foe', cooldown: 10, channel: { seconds: 3, ticks: 3 }, blockedBy: CONTROL, do: [{ damage: { fire: 15 } }] },
  },
  species: {
    Ogre: { stats: { stamina: 27, strength: 20 }, abilities: ['swing'] },
    OgreKing: {
      name: 'Ogre King',
      stats: { stamina: 389, strength: 30, tenacity: 0.25 },
      abilities: ['swing', 'stomp'],
      procs: [
        { on: 'healthLost', if: 'health.fraction < 0.6 && !has(kindled)', do: [{ effect: 'kindled', to: 'self' }] },
        { on: 'healthLost', if: 'health.fraction < 0.25 && !has(enraged)', do: [{ effect: 'enraged', to: 'self' }] },
      ],
    },
  },
} as const satisfies Content;
