import type { ItemDef, Loose, Move } from '../../engine/index.ts';
import { ARMOR_MATERIALS, armorItems, itemNamed, TOOL_DURABILITY } from '../minecraft/items.ts';

const MATERIAL_DAMAGE = { wooden: 0, golden: 0, stone: 1, iron: 2, diamond: 3 } as const;
const SHAPE_DAMAGE = { sword: 4, axe: 3, pickaxe: 2, shovel: 1 } as const;
// biome-ignore format: one list
const DROPS = ['rotten_flesh', 'bone', 'arrow', 'string', 'gunpowder', 'ender_pearl', 'blaze_rod', 'leather', 'beef', 'porkchop', 'feather'] as const;

type Material = keyof typeof MATERIAL_DAMAGE;
type Weapon = `${Material}_${keyof typeof SHAPE_DAMAGE}`;

export function swing(damage: number): Record<string, Move<Loose>> {
  return { attack: { damage: { playerAttack: damage } } };
}

const weapons = Object.entries(MATERIAL_DAMAGE).flatMap(([material, bonus]) =>
  Object.entries(SHAPE_DAMAGE).map(([shape, damage]) => {
    const id = `${material}_${shape}`;
    const tags = shape === 'sword' ? [shape] : [shape, 'tool'];
    return [
      id,
      { ...itemNamed(id), tags, durability: TOOL_DURABILITY[material as Material], moves: swing(damage + bonus) },
    ];
  }),
);

export const items = {
  ...armorItems(ARMOR_MATERIALS),
  ...(Object.fromEntries(weapons) as Record<Weapon, ItemDef<Loose>>),
  ...(Object.fromEntries(DROPS.map((id) => [id, itemNamed(id)])) as Record<(typeof DROPS)[number], ItemDef<Loose>>),
};
