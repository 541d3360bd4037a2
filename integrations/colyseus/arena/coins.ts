import type { Death, ItemStack } from 'scathe';
import type { Combat } from 'scathe-colyseus';
import type { Fighter } from './fighter.ts';
import type { ArenaRules } from './rules.ts';
import { type ArenaState, Pile } from './state.ts';

const MOST_PILES = 30;
let made = 0;
const stacksIn = new WeakMap<object, ItemStack<ArenaRules>[]>();

export function dropCoins({ piles }: ArenaState, combat: Combat<ArenaRules>, death: Death<ArenaRules>): void {
  const stacks = [...death.drops, ...death.loot];
  const count = stacks.reduce((sum, stack) => sum + stack.count, 0);
  const pile = new Pile({ x: death.position?.x ?? 0, z: death.position?.z ?? 0, count });
  stacksIn.set(pile, stacks);
  piles.set(String(made++), pile);
  for (const [key, oldest] of [...piles].slice(0, -MOST_PILES)) {
    piles.delete(key);
    for (const stack of stacksIn.get(oldest) ?? []) combat.removeDrop(stack);
  }
}

export function pickUpCoins({ piles }: ArenaState, { entity, pose }: Fighter): void {
  for (const [key, pile] of piles) {
    if (Math.hypot(pile.x - pose.x, pile.z - pose.z) > 1) continue;
    piles.delete(key);
    for (const stack of stacksIn.get(pile) ?? []) entity.world.give(entity, stack);
  }
}
