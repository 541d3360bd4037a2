import type { Loose, SpeciesDef } from '../../engine/index.ts';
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

/** Java Edition's on Normal, as the Minecraft Wiki's "Damage" page gives it. */
// biome-ignore format: one list
const MELEE_DAMAGE: Readonly<Record<string, number>> = {
  bee: 2, zombie: 3, wolf: 4, blaze: 6, wither_skeleton: 8, ender_dragon: 10, ravager: 12, warden: 30, giant: 50,
};

/** `more` adds an edition's own fields, from the mob's melee damage if that is known. */
export function speciesOf(
  tagsById: Readonly<Record<string, readonly string[]>>,
  more: (meleeDamage: number | undefined) => SpeciesDef<Loose>,
): Record<string, SpeciesDef<Loose>> {
  return Object.fromEntries(
    Object.entries(tagsById).map(([id, tags]) => [
      id,
      { name: titleOf(id), nameKey: `entity.minecraft.${id}`, tags, ...more(MELEE_DAMAGE[id]) },
    ]),
  );
}
