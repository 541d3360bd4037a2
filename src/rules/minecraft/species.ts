import { titleOf } from './items.ts';

export const UNDEAD = ['undead', 'breathes_water', 'immune:poison', 'immune:regeneration'] as const;

/** The mobs of both editions, with the tags that the rules look at. */
// biome-ignore format: one row a line
export const MOB_TAGS = {
  zombie: UNDEAD,
  skeleton: UNDEAD,
  wither_skeleton: [...UNDEAD, 'fire_immune', 'immune:wither'],
  spider: ['arthropod', 'immune:poison'],
  cave_spider: ['arthropod', 'immune:poison'],
  silverfish: ['arthropod'],
  blaze: ['fire_immune', 'fall_immune'],
  ghast: ['fire_immune', 'fall_immune'],
  magma_cube: ['fire_immune', 'fall_immune'],
  ender_dragon: ['fire_immune', 'fall_immune'],
  iron_golem: ['breathes_water', 'fall_immune'],
  chicken: ['fall_immune'],
  squid: ['breathes_water'],
  creeper: [],
  enderman: [],
  slime: [],
  wolf: [],
  cow: [],
  pig: [],
  sheep: [],
  villager: [],
} as const;

export function speciesOf(
  tagsById: Readonly<Record<string, readonly string[]>>,
): Record<string, { name: string; nameKey: string; tags: readonly string[] }> {
  return Object.fromEntries(
    Object.entries(tagsById).map(([id, tags]) => [id, { name: titleOf(id), nameKey: `entity.minecraft.${id}`, tags }]),
  );
}
