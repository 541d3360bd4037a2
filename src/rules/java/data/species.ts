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
  guardian: ['breathes_water'],
  elder_guardian: ['breathes_water'],
  shulker: ['fire_immune', 'fall_immune'],
  vex: ['fire_immune'],
  breeze: ['fall_immune'],
  polar_bear: ['freeze_immune'],
  pillager: [],
  vindicator: [],
  evoker: [],
  witch: [],
  piglin: [],
  piglin_brute: [],
  hoglin: [],
  ravager: [],
  giant: [],
};

/** 2 is the attribute's own default. */
export const species = speciesOf(TAGS, (damage = 2) => ({ stats: { attack_damage: damage } }));
