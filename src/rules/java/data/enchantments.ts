import { enchantments as shared } from '../../minecraft/enchantments.ts';
import { titleOf } from '../../minecraft/items.ts';

const names = {
  ...Object.fromEntries(Object.entries(shared).map(([id, { name }]) => [id, name])),
  ...Object.fromEntries(['breach', 'density', 'piercing'].map((id) => [id, titleOf(id)])),
};

/** None has a `maxLevel`, since commands give any level up to 255. */
export const enchantments = Object.fromEntries(
  Object.entries(names).map(([id, name]) => [id, { name, nameKey: `enchantment.minecraft.${id}` }]),
);
