import { createWorld, type Rules, type SpawnOptions } from 'scathe';
import { hytale } from 'scathe/hytale';
import { java } from 'scathe/java';
import { lce } from 'scathe/lce';
import type { Sample } from '../sample.ts';
import { median } from '../sample.ts';

interface Kit {
  readonly rules: Rules;
  readonly cause: string;
  readonly equipment: SpawnOptions['equipment'];
}

const protection = (item: string) => ({ item, enchantments: { protection: 4 } });
const diamond = {
  head: protection('diamond_helmet'),
  chest: protection('diamond_chestplate'),
  legs: protection('diamond_leggings'),
  feet: protection('diamond_boots'),
};
const training = {
  head: 'Training_Helmet',
  chest: 'Training_Cuirass',
  hands: 'Training_Gauntlets',
  legs: 'Training_Greaves',
};

export const KITS = {
  hytale: (): Kit => ({ rules: hytale(), cause: 'Physical', equipment: training }),
  lce: (): Kit => ({ rules: lce(), cause: 'mobAttack', equipment: diamond }),
  java: (): Kit => ({ rules: java(), cause: 'mob_attack', equipment: diamond }),
};

/** A server of players in four pieces of armor. Every hit lands: between volleys, off the clock, they rest and repair. */
export function armoredHit({ rules, cause, equipment }: Kit, players: number): Sample {
  const world = createWorld({ rules, seed: 0 });
  const attacker = world.spawn({ species: 'Zombie' });
  const crowd = Array.from({ length: players }, () => world.spawn({ kind: 'player', equipment }));
  let landed = 0;
  world.on('hit', () => landed++);
  const volleys = 400_000 / players;
  const times = Array.from({ length: volleys }, () => {
    const start = performance.now();
    for (const player of crowd) world.damage(player, { cause, amount: 8, attacker });
    const time = ((performance.now() - start) * 1e6) / players;
    for (const player of crowd) {
      world.setStat(player, rules.settings.health, 'max');
      for (const slot of ['head', 'chest', 'hands', 'legs', 'feet'] as const) world.wear(player, slot, -1000);
      if (rules.stats.has('food')) world.setStat(player, 'food', 'max');
    }
    world.advance(1);
    return time;
  });
  if (landed !== volleys * players) throw new Error(`${landed} of ${volleys * players} hits landed`);
  return { value: median(times) };
}
