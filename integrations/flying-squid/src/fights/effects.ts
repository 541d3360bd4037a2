import { type Entity, limits } from 'scathe';
import type { Bridge } from '../bridge.ts';
import { type HostEntity, snakeCase, TICKS_A_SECOND } from '../host.ts';

const DEFAULT_TICKS = 30 * TICKS_A_SECOND;
/** The longest that an old client takes, and shows as endless. */
const LONGEST_SHOWN = 32_767;
const HIGHEST_SHOWN = 127;

/** The world runs the effects that its rules know. The rest, such as Speed, stay with the server. */
export function routeEffects({ serv, world }: Bridge, host: HostEntity, entity: Entity): void {
  const { addEffect, removeEffect } = host;
  const known = (id: number | string): string | undefined =>
    entity.present ? world.rules.find('effect', snakeCase(serv.registry.effects[id]?.name ?? '')) : undefined;

  host.addEffect = (id, settings = {}) => {
    const effect = known(id);
    if (effect === undefined) return addEffect(id, settings);
    const { amplifier = 0, duration = DEFAULT_TICKS } = settings;
    const dose = {
      level: Math.min(amplifier + 1, limits.level),
      seconds: Math.min(duration / TICKS_A_SECOND, limits.seconds),
    };
    return ['added', 'refreshed'].includes(world.addEffect(entity, effect, dose));
  };
  host.removeEffect = (id) => {
    const effect = known(id);
    if (effect !== undefined) world.removeEffect(entity, effect);
    else if (host.effects[id]) removeEffect(id);
  };
}

export function shareEffects({ serv, world, hosts }: Bridge): void {
  const numbers = new Map<string, number>(
    serv.registry.effectsArray.map(({ name, id }: { name: string; id: number }) => [snakeCase(name), id]),
  );
  const show = ({ target, effect }: { target: Entity; effect: { id: string } }): void => {
    const host = hosts.get(target);
    const id = numbers.get(effect.id);
    if (host === undefined || id === undefined) return;
    const active = target.effects.find((each) => each.id === effect.id);
    const shown = active && {
      amplifier: Math.min(active.level - 1, HIGHEST_SHOWN),
      duration: Math.min(Math.round(active.secondsLeft * TICKS_A_SECOND), LONGEST_SHOWN),
    };
    host.effects[id] = shown ?? null;
    if (shown === undefined) host.sendRemoveEffect(id);
    else host.sendEffect(id, shown);
  };
  world.on('effectStart', show);
  world.on('effectEnd', show);
}
