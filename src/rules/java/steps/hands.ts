import type { Entity, HitResult, ItemStack } from '../../../engine/index.ts';
import type { Base } from '../state.ts';

/** The hand that holds an item with this tag; the main hand if both do. */
export function handWith({ equipment }: Entity, tag: string): 'mainhand' | 'offhand' | null {
  if (equipment.mainhand?.type.tags.has(tag)) return 'mainhand';
  return equipment.offhand?.type.tags.has(tag) ? 'offhand' : null;
}

/** Not through a projectile, a blast, thorns, an effect or some other thing. */
export function isInPerson(hit: HitResult<Base>): boolean {
  if (hit.has('is_projectile') || hit.has('is_explosion') || hit.type.data.effects === 'thorns') return false;
  return hit.effect === null && (hit.direct === null || hit.direct === hit.attacker);
}

/** The weapon given, or else what an attacker who strikes in person is holding. */
export function weaponOf(hit: HitResult<Base>): ItemStack | null {
  if (hit.weapon !== null) return hit.weapon;
  const held = hit.attackerEntity?.equipment.mainhand ?? null;
  return held !== null && isInPerson(hit) ? held : null;
}
