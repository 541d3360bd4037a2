// biome-ignore format: one row a line
export const causes = {
  generic: {},
  physical: { text: { self: '{victim} died by their own hand', attacker: '{victim} was slain by {attacker}' } },
  projectile: { parent: 'physical', text: { attacker: '{victim} was shot by {attacker}' } },
  fire: { text: { attacker: '{victim} was burned to death by {attacker}', default: '{victim} burned to death' } },
  poison: { tags: ['bypasses_armor'], text: { attacker: '{victim} was poisoned by {attacker}', default: '{victim} died of poison' } },
  magic: { text: { attacker: "{victim} was killed by {attacker}'s magic", default: '{victim} was killed by magic' } },
  fall: { tags: ['bypasses_armor'], text: { killer: '{victim} was sent falling by {killer}', default: '{victim} fell too far' } },
  void: { tags: ['bypasses_armor', 'bypasses_invulnerability'], text: { killer: '{victim} was sent into the void by {killer}', default: '{victim} fell into the void' } },
} as const;

// biome-ignore format: one row a line
export const effects = {
  burn: { name: 'Burn', seconds: 3, tags: ['debuff'], pulse: { every: 1, damage: { fire: 4 } } },
  poison: { name: 'Poison', seconds: 6, tags: ['debuff'], pulse: { every: 1, damage: { poison: 2 } } },
  regeneration: { name: 'Regeneration', seconds: 5, tags: ['buff'], pulse: { every: 1, heal: 4 } },
} as const;

// biome-ignore format: one row a line
export const items = {
  sword: { name: 'Sword', durability: 250, moves: { slash: { damage: { physical: 20 }, spread: 0.1 } } },
  bow: { name: 'Bow', durability: 250, moves: { shoot: { damage: { projectile: 15 }, spread: 0.2 } } },
  helmet: { name: 'Helmet', slot: 'head', durability: 150, resistances: { physical: { fraction: 0.1 } } },
  leather_armor: { name: 'Leather armor', slot: 'chest', durability: 100, resistances: { physical: { fraction: 0.15 } } },
  plate_armor: { name: 'Plate armor', slot: 'chest', durability: 300, resistances: { physical: { flat: 2, fraction: 0.3 } } },
  coin: { name: 'Coin' },
} as const;

export const messages = {
  'en-US': {
    'death.attacker': '{victim} was killed by {attacker}',
    'death.killer': '{victim} died fighting {killer}',
  },
};
