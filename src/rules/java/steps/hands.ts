import type { Entity } from '../../../engine/index.ts';

/** The hand that holds an item with this tag; the main hand if both do. */
export function handWith({ equipment }: Entity, tag: string): 'mainhand' | 'offhand' | null {
  if (equipment.mainhand?.type.tags.has(tag)) return 'mainhand';
  return equipment.offhand?.type.tags.has(tag) ? 'offhand' : null;
}
