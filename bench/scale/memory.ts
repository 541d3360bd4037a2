import { createWorld } from 'scathe';
import { liveBytes, type Sample, timeEach } from '../sample.ts';

export function perEntity(count: number): Sample {
  const before = liveBytes();
  const world = createWorld();
  for (let index = 0; index < count; index++) world.spawn();
  world.advance(0.05);
  return { value: (liveBytes() - before) / count, checksum: world.tick };
}

/** Live bytes after this many hits among 1,000 entities, each replaced by a new one when it dies. */
export function afterChurn(hits: number): Sample {
  const world = createWorld();
  const crowd = Array.from({ length: 1000 }, () => world.spawn());
  const pick = (): number => Math.floor(world.random() * crowd.length);
  for (let hit = 0; hit < hits; hit++) {
    const [index, attacker] = [pick(), crowd[pick()]];
    if (hit % 50 === 0) world.addEffect(crowd[index]!, 'poison', { source: attacker });
    if (hit % 1000 === 0) world.advance(0.05);
    world.damage(crowd[index]!, { amount: 5, attacker });
    if (crowd[index]!.alive) continue;
    world.despawn(crowd[index]!);
    crowd[index] = world.spawn();
  }
  return { value: liveBytes(), checksum: [...world.entities()].length };
}

export function newWorld(): Sample {
  const value = timeEach(10_000, () => {
    for (let seed = 0; seed < 10_000; seed++) {
      const world = createWorld({ seed });
      world.spawn({ kind: 'player' });
      world.spawn();
    }
  });
  return { value };
}
