import type { Loose, SpeciesDef } from '../../../engine/index.ts';
import { MOB_TAGS, speciesOf, UNDEAD } from '../../minecraft/species.ts';

// biome-ignore format: one row a line
const TAGS = {
  ...MOB_TAGS,
  blaze: [...MOB_TAGS.blaze, 'freeze_hurts_extra_types'],
  magma_cube: [...MOB_TAGS.magma_cube, 'freeze_hurts_extra_types'],
  strider: ['fire_immune', 'freeze_hurts_extra_types'],
  husk: UNDEAD,
  drowned: UNDEAD,
  bogged: UNDEAD,
  zombie_villager: UNDEAD,
  stray: [...UNDEAD, 'freeze_immune'],
  phantom: [...UNDEAD, 'fall_immune'],
  zombified_piglin: [...UNDEAD, 'fire_immune'],
  zoglin: [...UNDEAD, 'fire_immune'],
  wither: [...UNDEAD, 'fire_immune', 'fall_immune', 'freeze_immune', 'immune:wither'],
  bee: ['arthropod', 'fall_immune'],
  endermite: ['arthropod'],
  warden: ['fire_immune', 'disables_shield'],
  ravager: [],
  giant: [],
};

/** On Normal, as the Minecraft Wiki's "Damage" page gives it. */
// biome-ignore format: one list
const MELEE_DAMAGE: Readonly<Record<string, number>> = {
  bee: 2, zombie: 3, wolf: 4, blaze: 6, wither_skeleton: 8, ender_dragon: 10, ravager: 12, warden: 30, giant: 50,
};

export const species: Record<string, SpeciesDef<Loose>> = Object.fromEntries(
  Object.entries(speciesOf(TAGS)).map(([id, def]) => [id, { ...def, stats: { attack_damage: MELEE_DAMAGE[id] ?? 2 } }]),
);
