// biome-ignore format: one row a line
export const effects = {
  Burn: { seconds: 3, tags: ['debuff'], pulse: { every: 1, damage: { Fire: 5 } }, while: [{ id: 'state', underwater: false }] },
  Dodge_Invulnerability: { name: 'Dodge', seconds: 0.25, invulnerable: true },
  Stamina_Broken: { name: 'Stamina Broken', tags: ['debuff'] },
  Immune: { seconds: 5, caveat: 'The built-in effect Immune is only a marker, and its length is ours. Load the game\'s assets for the real one.' },
  Food_Health_Regen_Medium: { name: 'Health Regeneration', seconds: 10, pulse: { every: 1, heal: 2 }, caveat: 'The figures of the built-in effect Food_Health_Regen_Medium are ours.' },
} as const;
