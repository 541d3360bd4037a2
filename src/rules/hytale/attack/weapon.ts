import { type Attack, defineAttackStep, defineReaction, type World } from '../../../engine/index.ts';
import type { Known } from '../vocabulary.ts';

export const weaponWear = defineAttackStep({
  name: 'weapon-wear',
  commit({ attacker, weapon }: Attack<Known>, world: World<Known>) {
    if (weapon === null || weapon !== attacker.equipment.mainhand) return;
    world.wear(attacker, 'mainhand', weapon.type.data.lossOnHit ?? 1);
  },
});

/** Signature energy does not carry over to the next weapon. */
export const putAway = defineReaction<'put-away', 'equip', Known>({
  name: 'put-away',
  on: 'equip',
  run({ target, slot, previous }, world) {
    if (slot !== 'mainhand' || !target.present) return;
    for (const stat of previous?.type.data.statsToClear ?? []) world.setStat(target, stat, 'min');
  },
});

export const wearCaveat = defineReaction<'wear-caveat', 'itemBroken', Known>({
  name: 'wear-caveat',
  on: 'itemBroken',
  run({ stack }, world) {
    if (stack.type.data.wearCaveat !== undefined) world.warn(stack.type.data.wearCaveat);
  },
});
