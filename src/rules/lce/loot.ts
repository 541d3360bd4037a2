import { defineDeathStep } from '../../engine/index.ts';
import { levelOn } from '../minecraft/enchantments.ts';
import { roll } from './dice.ts';

/** From `min` (by default 0) to `max` of an item. */
export interface LootDrop {
  readonly item: string;
  readonly min?: number;
  readonly max: number;
}

export interface SpeciesData {
  loot: readonly LootDrop[];
}

/** Ours: no source gives the game's tables. */
// biome-ignore format: one row a line
export const commonLoot = {
  zombie: { data: { loot: [{ item: 'rotten_flesh', max: 2 }] } },
  skeleton: { data: { loot: [{ item: 'bone', max: 2 }, { item: 'arrow', max: 2 }] } },
  spider: { data: { loot: [{ item: 'string', max: 2 }] } },
  cave_spider: { data: { loot: [{ item: 'string', max: 2 }] } },
  creeper: { data: { loot: [{ item: 'gunpowder', max: 2 }] } },
  ghast: { data: { loot: [{ item: 'gunpowder', max: 2 }] } },
  enderman: { data: { loot: [{ item: 'ender_pearl', max: 1 }] } },
  blaze: { data: { loot: [{ item: 'blaze_rod', max: 1 }] } },
  cow: { data: { loot: [{ item: 'leather', max: 2 }, { item: 'beef', min: 1, max: 3 }] } },
  pig: { data: { loot: [{ item: 'porkchop', min: 1, max: 3 }] } },
  chicken: { data: { loot: [{ item: 'feather', max: 2 }] } },
} as const;

/** Each level of Looting on the killing weapon, or else in the killer's hand, may add one more of each item. */
export const loot = defineDeathStep({
  name: 'loot',
  run(death, world) {
    const table: readonly LootDrop[] = world.rules.species.get(death.target.species ?? '')?.data.loot ?? [];
    const looting = levelOn(death.weapon ?? world.entityOf(death.killer)?.equipment.mainhand ?? null, 'looting');
    for (const { item, min = 0, max } of table) {
      const count = min + roll(world, max - min + 1) + (looting && roll(world, looting + 1));
      if (count > 0) death.addLoot({ item: world.rules.id('item', item), count });
    }
  },
});
