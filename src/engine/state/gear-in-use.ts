import type { WornItem } from '../contract/attachments.ts';

/** The stacks that are in a slot where they take effect. */
export function gearInUse<Worn extends WornItem>(equipment: { readonly [slot: string]: Worn | null }): readonly Worn[] {
  const inUse: Worn[] = [];
  for (const slot in equipment) {
    const worn = equipment[slot];
    if (worn?.type.slots.includes(slot)) inUse.push(worn);
  }
  return inUse;
}
