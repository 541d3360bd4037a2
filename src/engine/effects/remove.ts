import { NONE } from '../checks.ts';
import type { Core } from '../core.ts';
import type { Body } from '../entities/body.ts';
import { updateBoundsOf } from '../stats/values.ts';
import { Changed } from '../sync/changes.ts';
import type { EffectEnd } from './effect.ts';
import type { HeldEffect } from './held-effect.ts';

/** Whether two applications overlap with each other. */
export function rivals(one: HeldEffect, other: HeldEffect): boolean {
  return one.type === other.type && (one.type.def.per !== 'source' || one.source?.id === other.source?.id);
}

/** Stores the list and works out which of its effects are in force. Returns those that have stopped waiting. */
export function arrangeEffects(body: Body, held: readonly HeldEffect[]): HeldEffect[] {
  const resumed: HeldEffect[] = [];
  for (const effect of held) {
    const waiting = effect.yields && held.some((other) => other.level > effect.level && rivals(other, effect));
    if (effect.waiting && !waiting) resumed.push(effect);
    effect.waiting = waiting;
  }
  body.heldEffects = held.length === 0 ? NONE : held;
  body.effects = held.some((effect) => effect.waiting) ? held.filter((effect) => !effect.waiting) : body.heldEffects;
  body.knownLoadout = null;
  return resumed;
}

/** Bounds move once, after the whole change, so that swapping one bonus for another loses nothing to clamping. */
export function setEffects(
  core: Core,
  body: Body,
  held: readonly HeldEffect[],
  changed: HeldEffect | null,
  ending: readonly HeldEffect[],
  reason: EffectEnd,
): void {
  for (const effect of ending) {
    stop(core, effect);
    core.events.post('effectEnd', { target: body, effect, reason });
  }
  for (const effect of arrangeEffects(
    body,
    held.filter((each) => !each.ended),
  )) {
    core.events.post('effectStart', { target: body, effect, reason: 'resumed' });
  }
  core.touch(body, Changed.effects);
  updateBoundsOf(
    core,
    body,
    (changed === null ? ending : [changed]).flatMap((effect) => effect.type.modifiers),
  );
}

export function endEffects(core: Core, body: Body, ending: readonly HeldEffect[], reason: EffectEnd): number {
  if (ending.length > 0) setEffects(core, body, body.heldEffects, null, ending, reason);
  return ending.length;
}

/** Without events or new bounds: for an entity that is leaving. */
export function dropEffects(core: Core, body: Body): void {
  for (const effect of body.heldEffects) stop(core, effect);
  arrangeEffects(body, NONE);
}

function stop(core: Core, effect: HeldEffect): void {
  effect.ended = true;
  core.timers.clear(effect);
}
