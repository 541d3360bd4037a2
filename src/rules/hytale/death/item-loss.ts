import { type Dying, defineDeathStep, type ItemStack, type World } from '../../../engine/index.ts';
import type { Known } from '../vocabulary.ts';

/** A share rounds down, but never to nothing: half of 5 is 2, and half of 1 is 1. */
function countLost({ count, type }: ItemStack<Known>, options: Known['options']): number {
  const { itemsLossMode: mode, itemsAmountLossPercentage: percentage } = options;
  if (mode === 'All') return count;
  if (mode === 'None' || !type.data.dropOnDeath || percentage === 0) return 0;
  return Math.max(1, Math.floor((count * percentage) / 100));
}

export const itemLoss = defineDeathStep({
  name: 'item-loss',
  run(death: Dying<Known>, world: World<Known>) {
    const { options } = world;
    for (const stack of death.carried) {
      const { dropCaveat } = stack.type.data;
      if (dropCaveat !== undefined && options.itemsLossMode === 'Configured') world.warn(dropCaveat);
      death.wear(stack, ((stack.type.durability ?? 0) * options.itemsDurabilityLossPercentage) / 100);
      death.drop(stack, countLost(stack, options));
    }
  },
  react({ target, position, drops }, world) {
    if (drops.length > 0) world.emit('itemsDropped', { target, position, items: drops });
  },
});
