import type { Slot } from '../../../src/engine/index.ts';
import type { Change } from '../state/edit.ts';
import type { FighterForm } from '../worker/types.ts';

export const SLOT_NAMES: Record<Slot, string> = {
  head: 'Head',
  chest: 'Chest',
  hands: 'Hands',
  legs: 'Legs',
  feet: 'Feet',
  mainhand: 'Weapon',
  offhand: 'Off hand',
};

function pathOf({ id }: FighterForm, slot: Slot): string[] {
  return ['entities', id, 'equipment', slot];
}

/** The new item is unworn and keeps the old one's enchantments. Named moves go with the old weapon. */
export function equip(fighter: FighterForm, slot: Slot, item: string | undefined): Change[] {
  const enchantments = fighter.equipment[slot]?.enchantments ?? {};
  const spec = item !== undefined && Object.keys(enchantments).length > 0 ? { item, enchantments } : item;
  const changes: Change[] = [[pathOf(fighter, slot), spec]];
  const { plan } = fighter;
  return slot === 'mainhand' && plan ? [...changes, [[...plan.path, 'moves'], undefined]] : changes;
}

/** Level 0 takes it off. */
export function enchant(fighter: FighterForm, slot: Slot, id: string, level: number): Change[] {
  const path = pathOf(fighter, slot);
  return [
    [[...path, 'item'], fighter.equipment[slot]?.item],
    [[...path, 'enchantments', id], level === 0 ? undefined : level],
  ];
}
