export interface Mob {
  readonly health: number;
  /** Blocks above its feet. */
  readonly eyes: number;
  /** On Normal, with empty hands. Left out, it has no such attribute. */
  readonly attack?: number;
  readonly knockback?: number;
  readonly armor?: number;
  readonly knockbackResistance?: number;
  readonly safeFall?: number;
  readonly fallMultiplier?: number;
  /** What the game builds into the mob, where no entity type tag says it. */
  readonly tags?: readonly string[];
}

/** The game's base attributes, but for those that it sets at each spawn: see `CAVEATS` in species.ts. */
// biome-ignore format: one row a line
export const MOBS: Readonly<Record<string, Mob>> = {
  allay: { health: 20, eyes: 0.36, attack: 2 },
  armadillo: { health: 12, eyes: 0.26 },
  axolotl: { health: 14, eyes: 0.28, attack: 2 },
  bat: { health: 6, eyes: 0.45 },
  bee: { health: 10, eyes: 0.3, attack: 2 },
  blaze: { health: 20, eyes: 1.53, attack: 6, tags: ['fire_immune'] },
  bogged: { health: 16, eyes: 1.74, attack: 2 },
  breeze: { health: 30, eyes: 1.35, attack: 3 },
  camel: { health: 32, eyes: 2.27, safeFall: 6, fallMultiplier: 0.5 },
  camel_husk: { health: 32, eyes: 2.27, safeFall: 6, fallMultiplier: 0.5 },
  cat: { health: 10, eyes: 0.35, attack: 3 },
  cave_spider: { health: 12, eyes: 0.45, attack: 2, tags: ['immune:poison'] },
  chicken: { health: 4, eyes: 0.64 },
  cod: { health: 3, eyes: 0.2 },
  copper_golem: { health: 12, eyes: 0.81 },
  cow: { health: 10, eyes: 1.3 },
  creaking: { health: 1, eyes: 2.3, attack: 3 },
  creeper: { health: 20, eyes: 1.45, attack: 2 },
  dolphin: { health: 10, eyes: 0.3, attack: 3 },
  donkey: { health: 22.5, eyes: 1.43, safeFall: 6, fallMultiplier: 0.5 },
  drowned: { health: 20, eyes: 1.74, attack: 3, armor: 2 },
  elder_guardian: { health: 80, eyes: 1, attack: 8 },
  ender_dragon: { health: 200, eyes: 6.8, attack: 10, tags: ['fire_immune', 'fall_immune'] },
  enderman: { health: 40, eyes: 2.55, attack: 7 },
  endermite: { health: 8, eyes: 0.13, attack: 2 },
  evoker: { health: 24, eyes: 1.66, attack: 2 },
  fox: { health: 10, eyes: 0.4, attack: 2, safeFall: 5 },
  frog: { health: 10, eyes: 0.42, attack: 10 },
  ghast: { health: 10, eyes: 2.6, tags: ['fire_immune'] },
  giant: { health: 100, eyes: 10.44, attack: 50 },
  glow_squid: { health: 10, eyes: 0.4 },
  goat: { health: 10, eyes: 1.1, attack: 2 },
  guardian: { health: 30, eyes: 0.42, attack: 6 },
  happy_ghast: { health: 20, eyes: 2.6 },
  hoglin: { health: 40, eyes: 1.19, attack: 6, knockback: 1, knockbackResistance: 0.6 },
  horse: { health: 22.5, eyes: 1.52, safeFall: 6, fallMultiplier: 0.5 },
  husk: { health: 20, eyes: 1.74, attack: 3, armor: 2 },
  illusioner: { health: 32, eyes: 1.66, attack: 2 },
  iron_golem: { health: 100, eyes: 2.29, attack: 15, knockbackResistance: 1, tags: ['breathes_water'] },
  llama: { health: 22.5, eyes: 1.78, safeFall: 6, fallMultiplier: 0.5 },
  magma_cube: { health: 16, eyes: 0.33, attack: 6, armor: 12, tags: ['fire_immune'] },
  mooshroom: { health: 10, eyes: 1.3 },
  mule: { health: 22.5, eyes: 1.52, safeFall: 6, fallMultiplier: 0.5 },
  nautilus: { health: 15, eyes: 0.28, attack: 3, knockbackResistance: 0.3 },
  ocelot: { health: 10, eyes: 0.59, attack: 3 },
  panda: { health: 20, eyes: 1.06, attack: 6 },
  parched: { health: 16, eyes: 1.74, attack: 2 },
  parrot: { health: 6, eyes: 0.54, attack: 3 },
  phantom: { health: 20, eyes: 0.17, attack: 2 },
  pig: { health: 10, eyes: 0.77 },
  piglin: { health: 16, eyes: 1.79, attack: 5 },
  piglin_brute: { health: 50, eyes: 1.79, attack: 7 },
  pillager: { health: 24, eyes: 1.66, attack: 5 },
  polar_bear: { health: 30, eyes: 1.19, attack: 6 },
  pufferfish: { health: 3, eyes: 0.46 },
  rabbit: { health: 3, eyes: 0.59, attack: 3 },
  ravager: { health: 100, eyes: 1.87, attack: 12, knockback: 1.5, knockbackResistance: 0.75 },
  salmon: { health: 3, eyes: 0.26 },
  sheep: { health: 8, eyes: 1.24 },
  shulker: { health: 30, eyes: 0.5, tags: ['fire_immune'] },
  silverfish: { health: 8, eyes: 0.13, attack: 1 },
  skeleton: { health: 20, eyes: 1.74, attack: 2 },
  skeleton_horse: { health: 15, eyes: 1.52, safeFall: 6, fallMultiplier: 0.5 },
  slime: { health: 16, eyes: 0.33, attack: 4 },
  sniffer: { health: 14, eyes: 1.05 },
  snow_golem: { health: 4, eyes: 1.7 },
  spider: { health: 16, eyes: 0.65, attack: 2, tags: ['immune:poison'] },
  squid: { health: 10, eyes: 0.4 },
  stray: { health: 20, eyes: 1.74, attack: 2 },
  strider: { health: 20, eyes: 1.45, tags: ['fire_immune'] },
  sulfur_cube: { health: 20, eyes: 0.17 },
  tadpole: { health: 6, eyes: 0.2 },
  trader_llama: { health: 22.5, eyes: 1.78, safeFall: 6, fallMultiplier: 0.5 },
  tropical_fish: { health: 3, eyes: 0.26 },
  turtle: { health: 30, eyes: 0.34 },
  vex: { health: 14, eyes: 0.52, attack: 4, tags: ['fire_immune'] },
  villager: { health: 20, eyes: 1.62 },
  vindicator: { health: 24, eyes: 1.66, attack: 5 },
  wandering_trader: { health: 20, eyes: 1.62 },
  warden: { health: 500, eyes: 2.47, attack: 30, knockback: 1.5, knockbackResistance: 1, tags: ['fire_immune', 'disables_shield'] },
  witch: { health: 26, eyes: 1.62, attack: 2 },
  wither: { health: 300, eyes: 2.98, attack: 2, armor: 4, tags: ['fire_immune', 'immune:wither'] },
  wither_skeleton: { health: 20, eyes: 2.1, attack: 4, tags: ['fire_immune', 'immune:wither'] },
  wolf: { health: 8, eyes: 0.68, attack: 4, tags: ['wears_wolf_armor'] },
  zoglin: { health: 40, eyes: 1.19, attack: 6, knockback: 1, knockbackResistance: 0.6, tags: ['fire_immune'] },
  zombie: { health: 20, eyes: 1.74, attack: 3, armor: 2 },
  zombie_horse: { health: 25, eyes: 1.52, safeFall: 6, fallMultiplier: 0.5 },
  zombie_nautilus: { health: 15, eyes: 0.28, attack: 3, knockbackResistance: 0.3 },
  zombie_villager: { health: 20, eyes: 1.74, attack: 3, armor: 2 },
  zombified_piglin: { health: 20, eyes: 1.79, attack: 5, armor: 2, tags: ['fire_immune'] },
};

/** Those with the game's common melee attack. Each of the others has a pace of its own, or never strikes. */
// biome-ignore format: one list
export const STRIKES_EACH_SECOND: readonly string[] = [
  'bogged', 'cave_spider', 'drowned', 'enderman', 'endermite', 'husk', 'iron_golem', 'parched', 'piglin', 'piglin_brute',
  'ravager', 'silverfish', 'skeleton', 'spider', 'stray', 'vindicator', 'wither_skeleton', 'wolf', 'zombie',
  'zombie_villager', 'zombified_piglin',
];

/** They have an attack damage, as every monster does, and nothing that they do uses it. */
// biome-ignore format: one list
export const NEVER_STRIKES: readonly string[] = [
  'allay', 'breeze', 'creeper', 'evoker', 'giant', 'illusioner', 'parrot', 'pillager', 'witch', 'wither',
];

/** The mobs whose health is rolled at a natural spawn. */
export const HORSE_LIKE: readonly string[] = ['donkey', 'horse', 'llama', 'mule', 'trader_llama'];
