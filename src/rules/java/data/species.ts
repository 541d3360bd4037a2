import type { Loose, SpeciesDef } from '../../../engine/index.ts';
import { speciesNamed } from '../../minecraft/species.ts';
import { ENTITY_TAGS } from './entity-tags.ts';
import { HORSE_LIKE, MOBS, type Mob, NEVER_STRIKES, STRIKES_EACH_SECOND } from './mobs.ts';
import { speciesTags } from './rule-tags.ts';
import { tagsIn } from './tag-table.ts';

const ROLLED_HEALTH = 'has from 15 to 30 health in the game. This one has the average, unless it is given stats.';
const SIZED = 'comes in sizes. This is a large one, unless it is given stats.';

/** Where a mob's row of figures is not the whole truth about a hit. */
const CAVEATS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(HORSE_LIKE.map((id) => [id, ROLLED_HEALTH])),
  magma_cube: SIZED,
  slime: SIZED,
  sulfur_cube: 'is newer than 1.21.11. It has its base attributes here, and no tags.',
  hoglin: 'rolls each hit in the game: 3 to 8 for its base of 6. Here it always deals its base.',
  iron_golem: 'rolls each hit in the game: 7.5 to 21.5 for its base of 15. Here it always deals its base.',
  ender_dragon: 'takes every hit here as one to the head. In the game, only players and explosions hurt it.',
  shulker: 'has 20 armor in the game while it is closed. Here it is open, unless it is given stats.',
  witch: 'resists magic in the game, which is not played.',
  wither: 'shrugs off arrows below half health in the game, and most effects, which is not played.',
};

function statsOf(mob: Mob): SpeciesDef<Loose>['stats'] {
  const stats = {
    health: { max: mob.health },
    attack_damage: mob.attack ?? 0,
    attack_knockback: mob.knockback,
    armor: mob.armor,
    knockback_resistance: mob.knockbackResistance,
    safe_fall_distance: mob.safeFall,
    fall_damage_multiplier: mob.fallMultiplier,
  };
  return Object.fromEntries(Object.entries(stats).filter(([, value]) => value !== undefined));
}

export const species: Record<string, SpeciesDef<Loose>> = Object.fromEntries(
  Object.entries(MOBS).map(([id, mob]) => {
    const names = speciesNamed(id);
    const tags = [...speciesTags(tagsIn(ENTITY_TAGS, id)), ...(mob.tags ?? [])];
    const caveat = CAVEATS[id] && { caveat: `${names.name} ${CAVEATS[id]}` };
    const data = {
      eyeHeight: mob.eyes,
      ...(STRIKES_EACH_SECOND.includes(id) && { swingSeconds: 1 }),
      ...(NEVER_STRIKES.includes(id) && { strikes: false }),
    };
    return [id, { ...names, tags, stats: statsOf(mob), ...caveat, data }];
  }),
);
