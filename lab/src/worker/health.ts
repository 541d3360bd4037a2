import type { Entity, Loose, World } from '../../../src/engine/index.ts';
import type { Scenario } from '../../../src/scenario/browser.ts';
import { castOf, SHOWN_FIGHTERS } from './form.ts';
import type { HealthSeries } from './types.ts';

interface Probe {
  /** The same scenario, with a system that reads health: regeneration sends no event. */
  readonly scenario: Scenario;
  listen(world: World): void;
  series(): HealthSeries[];
}

const MAX_POINTS = 1500;

export function healthProbe(scenario: Scenario): Probe {
  const followed = new Set(castOf(scenario).map(({ id }) => id));
  const tracks = new Map<string, { entity: Entity; start: number; points: [number, number][] }>();

  function sample(entity: Entity): void {
    const { id, health, world } = entity;
    if (followed.size < SHOWN_FIGHTERS) followed.add(id);
    if (!followed.has(id)) return;
    const track = tracks.get(id) ?? { entity, start: health, points: [] };
    tracks.set(id, Object.assign(track, { entity }));
    const last = track.points.at(-1);
    if (last?.[0] === world.time) last[1] = health;
    else if (last?.[1] !== health) track.points.push([world.time, health]);
  }

  const system = { name: 'lab-health', when: ({ id }: Entity) => followed.has(id) || followed.size < SHOWN_FIGHTERS };
  return {
    scenario: { ...scenario, rules: scenario.rules.extend({ systems: [{ ...system, run: sample }] }) as Loose },
    listen(world: World): void {
      for (const entity of world.entities()) sample(entity);
      for (const type of ['spawn', 'hit', 'heal', 'death', 'respawn'] as const) {
        world.on(type, ({ target }) => sample(target));
      }
    },
    series(): HealthSeries[] {
      for (const { entity } of tracks.values()) sample(entity);
      return [...followed].flatMap((id) => {
        const track = tracks.get(id);
        return track === undefined ? [] : { id, start: track.start, points: thinned(track.points) };
      });
    },
  };
}

function thinned<Point>(points: readonly Point[]): Point[] {
  const stride = Math.ceil(points.length / MAX_POINTS);
  return points.filter((_, at) => at % stride === 0 || at === points.length - 1);
}
