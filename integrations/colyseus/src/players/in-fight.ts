import { createWorld, type Entity, type EntitySave, type Loose, type Rules } from 'scathe';
import { wrap } from '../hooks.ts';
import type { Setup } from '../options.ts';

/** An effect's harm that rests on a roll has this many chances to show. */
const SEEDS = [1, 2, 3, 4];

/** A forecast takes some milliseconds, so it stands for this long unless the effects change. */
const FORECAST_SECONDS = 0.5;

const forecasts = new WeakMap<Entity, { effects: string; until: number; harm: boolean }>();
const watchedRules = new WeakMap<Rules, Rules>();
const harmed = new WeakSet<Entity>();

/** Hit or hitting of late, downed, or going to be hurt even if left alone. */
export function inFight({ world, lingerSeconds, maxLingerSeconds }: Setup, entity: Entity): boolean {
  if (!entity.alive) return false;
  if (Math.min(entity.secondsSinceHurt, entity.secondsSinceCombat) < lingerSeconds) return true;
  if ((entity.state as Loose).downed === true) return true;
  const saved = world.exportEntity(entity);
  const effects = JSON.stringify(saved.entity.effects);
  const last = forecasts.get(entity);
  if (last?.effects === effects && world.time < last.until) return last.harm;
  const seeds = entity.effects.length > 0 ? SEEDS : [0];
  const harm = seeds.some((seed) => comesToHarm(watched(world.rules), saved, seed, maxLingerSeconds));
  forecasts.set(entity, { effects, until: world.time + FORECAST_SECONDS, harm });
  return harm;
}

/** Rules can write harm in any way, so this plays a copy of the entity forward, alone, to the first sign of it. */
function comesToHarm(rules: Rules, saved: EntitySave, seed: number, seconds: number): boolean {
  const world = createWorld<Loose>({ rules, seed });
  const { entity } = world.importEntity(saved);
  wrap(world, 'kill', () => harmed.add(entity));
  const until = world.tick + world.ticks(seconds);
  try {
    while (world.tick < until && entity.present) {
      const { health } = entity;
      world.advance(1 / rules.settings.tickRate);
      if (harmed.has(entity) || !entity.alive || entity.health < Math.min(health, entity.max(rules.settings.health)))
        return true;
    }
    return false;
  } catch {
    // The rules need something that only the room has, so the room has to play it out.
    return true;
  }
}

/** No hit lands in the copy and no death step runs, since the rules may answer those by reaching outside the world. */
function watched(rules: Rules): Rules {
  const known = watchedRules.get(rules);
  if (known !== undefined) return known;
  const extended: Rules = rules.extend({
    steps: [
      {
        name: 'scathe:in-fight',
        filter(hit) {
          harmed.add(hit.target);
          hit.cancel();
        },
      },
    ],
    deathSteps: rules.order('deathSteps').map((name) => ({ name, replaces: name, run() {} })),
  });
  watchedRules.set(rules, extended);
  return extended;
}
