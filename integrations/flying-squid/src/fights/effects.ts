import { type Entity, limits } from 'scathe';
import type { Bridge } from '../bridge.ts';
import { type EffectSettings, type HostEntity, type Server, snakeCase, TICKS_A_SECOND } from '../host.ts';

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

/** Those that the server runs, with the time that they have left. */
export function serverEffects({ effects }: HostEntity): [id: number, settings: EffectSettings][] {
  return Object.entries(effects).flatMap(([id, effect]) => {
    const duration = Math.ceil((((effect?.end ?? 0) - Date.now()) / 1000) * TICKS_A_SECOND);
    return duration > 0 ? [[Number(id), { amplifier: effect?.amplifier, duration }]] : [];
  });
}

export function showEffect(serv: Server, host: HostEntity, entity: Entity, effect: string): void {
  const id: number | undefined = serv.registry.effectsArray.find(
    ({ name }: { name: string }) => snakeCase(name) === effect,
  )?.id;
  if (id === undefined) return;
  const active = entity.effects.find((each) => each.id === effect);
  const shown = active && {
    amplifier: Math.min(active.level - 1, HIGHEST_SHOWN),
    duration: Math.min(Math.round(active.secondsLeft * TICKS_A_SECOND), LONGEST_SHOWN),
  };
  host.effects[id] = shown ?? null;
  if (shown === undefined) host.sendRemoveEffect(id);
  else host.sendEffect(id, shown);
}

export function shareEffects({ serv, world, hosts }: Bridge): void {
  const show = ({ target, effect }: { target: Entity; effect: { id: string } }): void => {
    const host = hosts.get(target);
    if (host !== undefined) showEffect(serv, host, target, effect.id);
  };
  world.on('effectStart', show);
  world.on('effectEnd', show);
}
