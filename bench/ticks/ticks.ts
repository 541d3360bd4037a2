import { basic, createWorld, type Rules, type World } from 'scathe';
import { type Sample, timeEach } from '../sample.ts';

const CROWD = 100_000;
const HUGE = 1e7;

function timeTicks(world: World, ticks: number): number {
  return timeEach(ticks, () => {
    for (let tick = 0; tick < ticks; tick++) world.advance(0.05);
  });
}

export function idle(rules: Rules, count: number): Sample {
  const world = createWorld({ rules });
  for (let index = 0; index < count; index++) world.spawn({ kind: index % 2 === 0 ? 'player' : 'mob' });
  return { value: timeTicks(world, 20_000) };
}

export function plainColumn(): Sample {
  const values = new Float64Array(CROWD).fill(1);
  const tick = (): void => {
    for (let index = 0; index < CROWD; index++) values[index] = Math.min(HUGE, values[index]! + 0.25);
  };
  const value = timeEach(100, () => {
    for (let done = 0; done < 100; done++) tick();
  });
  return { value, checksum: values.reduce((sum, each) => sum + each) };
}

export function regenerating(): Sample {
  const rules = basic().extend({
    stats: { health: { max: HUGE, regeneration: [{ every: 0.05, amount: 0.25, when: ['alive'] }] } },
  });
  const world = createWorld({ rules });
  const crowd = Array.from({ length: CROWD }, () => world.spawn({ stats: { health: 1 } }));
  return { value: timeTicks(world, 100), checksum: crowd.reduce((sum, entity) => sum + entity.health, 0) };
}

/** They catch fire over the first second, so each tick has a twentieth of the pulses. */
export function burning(): Sample {
  const world = createWorld({ rules: basic().extend({ stats: { health: { max: HUGE } } }) });
  const arsonist = world.spawn();
  for (let index = 0; index < CROWD; index++) {
    world.addEffect(world.spawn(), 'burn', { seconds: 3600, source: arsonist });
    if (index % (CROWD / 20) === 0) world.advance(0.05);
  }
  return { value: timeTicks(world, 40) };
}
