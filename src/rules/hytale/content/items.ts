import { swordGuard } from './guards.ts';

const against = (fraction: number): Record<'Physical' | 'Projectile', { fraction: number }> => ({
  Physical: { fraction },
  Projectile: { fraction },
});

/** Samples of our own, so that the rules are of use without a pack. The game has no such items. */
// biome-ignore format: one row a line
export const items = {
  Training_Sword: {
    name: 'Training Sword',
    durability: 100,
    modifiers: [{ stat: 'SignatureEnergy', add: 20 }],
    data: { guard: swordGuard, statsToClear: ['SignatureEnergy'] },
    moves: {
      Swing: {
        damage: { Physical: 12 },
        data: { class: 'Light', statsOnHit: [{ stat: 'SignatureEnergy', amount: 2 }], impact: { knockback: { force: 2 } } },
      },
      Thrust: {
        damage: { Physical: 24 },
        spread: 0.1,
        data: { class: 'Charged', angled: [{ angle: 180, distance: 80, damage: { Physical: 36 }, class: 'Charged' }], impact: { knockback: { force: 6, velocityY: 2 } } },
      },
      Whirl: { damage: { Physical: 20 }, data: { class: 'Signature' } },
    },
  },
  Training_Bow: { name: 'Training Bow', durability: 100, moves: { Shoot: { damage: { Projectile: 10 }, data: { head: { damage: { Projectile: 15 } } } } } },
  Training_Shield: { name: 'Training Shield', slot: 'offhand', data: { guard: swordGuard } },
  Training_Helmet: { name: 'Training Helmet', slot: 'head', durability: 100, resistances: against(0.05) },
  Training_Cuirass: { name: 'Training Cuirass', slot: 'chest', durability: 100, resistances: against(0.1), modifiers: [{ stat: 'Health', add: 10 }], data: { baseResistance: 1 } },
  Training_Gauntlets: { name: 'Training Gauntlets', slot: 'hands', durability: 100, resistances: against(0.04) },
  Training_Greaves: { name: 'Training Greaves', slot: 'legs', durability: 100, resistances: against(0.06) },
  Training_Token: { name: 'Training Token', data: { dropOnDeath: true } },
} as const;
