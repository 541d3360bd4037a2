import { optionalText } from '../checks.ts';
import type { Core } from '../core.ts';
import type { Actor, ActorRef } from '../entities/actor.ts';
import { actorOf, presentEntity } from '../entities/look-up.ts';
import type { ItemSpec, ItemStack } from '../equipment/item.ts';
import { createStack, Stack } from '../equipment/stack.ts';
import type { Vector } from '../geometry.ts';
import type { Vocabulary } from '../vocabulary.ts';
import type { LoadedCause } from './cause.ts';

/** Where a hit or a death comes from. All parts are optional. */
export interface SourceOptions<V extends Vocabulary = Vocabulary> {
  /** Gets the credit. */
  attacker?: ActorRef | null;
  /** What touched the target, such as the arrow or the trap. */
  direct?: ActorRef | null;
  weapon?: ItemSpec<V> | null;
  /** A part of the world, such as `lava`. */
  environment?: string | null;
  /** The name of a command. Give its sender as `direct`, or as `attacker` to credit them. */
  command?: string | null;
  /** The effect whose pulse this is. */
  effect?: V['effect'] | null;
}

export interface Source<V extends Vocabulary = Vocabulary> {
  readonly attacker: Actor | null;
  readonly direct: Actor | null;
  readonly weapon: ItemStack<V> | null;
  readonly environment: string | null;
  readonly command: string | null;
  readonly effect: V['effect'] | null;
}

export const NO_SOURCE: Source = {
  attacker: null,
  direct: null,
  weapon: null,
  environment: null,
  command: null,
  effect: null,
};

export function readSource(core: Core, given: SourceOptions): Source {
  const { weapon = null, effect = null } = given;
  return {
    attacker: actorOf(core, given.attacker, 'attacker'),
    direct: actorOf(core, given.direct, 'direct'),
    weapon: weapon === null || weapon instanceof Stack ? weapon : createStack(core.book, weapon, ['weapon']),
    environment: optionalText(given.environment, 'environment'),
    command: optionalText(given.command, 'command'),
    effect: effect === null ? null : core.book.effects.get(effect).id,
  };
}

/** A hit's cause and source. Its `attacker` is always null, so that many hits can share one. */
export type HitDetails = Source & { readonly cause: string };

export function readDetails(core: Core, type: LoadedCause, given: SourceOptions): HitDetails {
  const { direct, weapon, environment, command, effect } = given;
  if ((direct ?? weapon ?? environment ?? command ?? null) !== null)
    return detailsFor(type.id, readSource(core, given));
  if (effect === undefined || effect === null) return type.plainDetails;
  return (
    type.pulseDetails.get(effect) ??
    type.pulseDetails.set(effect, detailsFor(type.id, readSource(core, given))).get(effect)!
  );
}

export function detailsFor(cause: string, { direct, weapon, environment, command, effect }: Source): HitDetails {
  return { attacker: null, direct, weapon, environment, command, effect, cause };
}

export function originOf(from: Vector | null, direct: Actor | null, attacker: Actor | null): Vector | null {
  return from ?? presentEntity(direct)?.state.position ?? presentEntity(attacker)?.state.position ?? null;
}
