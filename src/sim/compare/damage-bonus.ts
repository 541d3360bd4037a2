import { type Arena, emptyWorld, spawnAttacker, spawnDefender } from './arena.ts';
import type { GearSet, Weapon } from './types.ts';

const BARE: GearSet = { name: '', equipment: {} };

/** For each set, the most that wearing it changes a move of these weapons, or a blow of any cause: 0.2 for a fifth more damage. */
export function damageBonuses(arena: Arena, sets: readonly GearSet[], weapons: readonly Weapon[]): number[] {
  // Previews take their rolls back, so every set meets the same dice. What they warn of was not played.
  const world = emptyWorld({ rules: arena.rules, warnings: new Set() }, arena.settings.seed);
  const { player } = arena;
  const target = spawnDefender(world, BARE, { player });
  function damages({ equipment }: GearSet): number[] {
    // No weapon at hand may deal the cause that a piece adds to.
    const wearer = spawnAttacker(world, BARE, { player, attacker: { equipment } });
    const { amount } = arena.settings;
    const blows = Array.from(
      world.rules.causes.keys(),
      (cause) => world.preview(target, { cause, amount, attacker: wearer }).amount,
    );
    world.despawn(wearer);
    return blows.concat(
      weapons.flatMap((weapon) => {
        const attacker = spawnAttacker(world, weapon, { player, attacker: { equipment } });
        const known = Object.entries(world.moves(attacker)).filter(([, move]) => move.unknown === undefined);
        const amounts = known.map(([move]) => world.previewAttack(attacker, target, { move }).hits[0]?.amount ?? 0);
        world.despawn(attacker);
        return amounts;
      }),
    );
  }
  const bare = damages(BARE);
  return sets.map((set) => {
    const changes = damages(set).map((amount, index) => (bare[index] ? amount / bare[index] - 1 : 0));
    return Number(changes.reduce((most, each) => (Math.abs(each) > Math.abs(most) ? each : most), 0).toFixed(6));
  });
}
