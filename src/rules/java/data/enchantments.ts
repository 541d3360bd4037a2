import { enchantments as shared } from '../../minecraft/enchantments.ts';

const named = { ...shared, breach: { name: 'Breach' }, density: { name: 'Density' }, piercing: { name: 'Piercing' } };

/** None has a `maxLevel`, since commands give any level up to 255. */
export const enchantments = Object.fromEntries(
  Object.entries(named).map(([id, { name }]) => [id, { name, nameKey: `enchantment.minecraft.${id}` }]),
);
