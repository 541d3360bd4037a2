import { defineStep, type Hit, type HitResult, roundDown } from '../../../engine/index.ts';
import { armorWear } from '../../minecraft/items.ts';
import { isCreative } from '../../minecraft/state.ts';
import { byWeapon, unspared, wearDown } from '../enchantments/run.ts';
import { worn } from '../enchantments/worn.ts';
import type { Base } from '../state.ts';
import { weaponOf } from './hands.ts';

function isSpared(hit: HitResult<Base>, slot: string): boolean {
  return hit.has('is_fire') && hit.target.equipment[slot]?.type.tags.has('fire_resistant') === true;
}

/** Anything on the head takes a quarter off what falls on it, and wears for that. */
export const helmet = defineStep({
  name: 'helmet',
  filter(hit: Hit<Base>) {
    if (!hit.has('damages_helmet') || !hit.target.equipment.head) return;
    const { amount } = hit;
    hit.amount *= 0.75;
    return amount;
  },
  commit(hit, _world, amount) {
    if (!amount || isSpared(hit, 'head') || hit.target.equipment.head?.type.data.wearsOnHurt === false) return;
    wearDown(hit.target, 'head', armorWear(amount));
  },
});

/** It takes the whole hit, even one that breaks it, and wears by as much. */
export const wolfArmor = defineStep({
  name: 'wolf-armor',
  tag: 'wears_wolf_armor',
  filter(hit: Hit<Base>) {
    if (!hit.target.equipment.body?.type.tags.has('wolf_armor') || hit.has('bypasses_wolf_armor')) return;
    const { amount } = hit;
    hit.amount = 0;
    return amount;
  },
  commit({ target }, _world, amount) {
    if (amount) wearDown(target, 'body', Math.ceil(amount));
  },
});

/** Each point takes off 4%, but a large hit cuts through all but a fifth of them. Toughness slows that. */
export const armor = defineStep({
  name: 'armor',
  filter(hit: Hit<Base>) {
    if (hit.has('bypasses_armor')) return;
    const { target, amount } = hit;
    const { penetration } = hit.marks;
    const points = roundDown(target.value('armor')) * (penetration ? 1 - Math.min(1, Number(penetration)) : 1);
    let held = 0;
    if (points > 0)
      held = Math.min(20, Math.max(points / 5, points - amount / (2 + target.value('armor_toughness') / 4)));
    const weapon = weaponOf(hit);
    if (weapon !== null) {
      const share = byWeapon(hit, weapon, 'armor_effectiveness', held / 25, hit);
      if (share !== held / 25) held = 25 * Math.min(1, Math.max(0, share));
    }
    if (held > 0) hit.amount = (amount * (25 - held)) / 25;
    return amount;
  },
  commit(hit, world, amount) {
    const { target } = hit;
    if (!amount || isCreative(target)) return;
    const points = armorWear(amount);
    const burns = hit.has('is_fire');
    for (const { slot, sparing } of target.cached(worn).pieces) {
      if (burns && isSpared(hit, slot)) continue;
      const lost = sparing.length === 0 ? points : unspared(target, slot, points, sparing);
      if (lost !== 0) world.wear(target, slot, lost);
    }
  },
});
