import type { Vector } from '../base/geometry.ts';
import type { Shape } from '../base/shape.ts';
import { code, name, object } from '../base/shapes.ts';
import type { Loose } from '../base/values.ts';
import type { CastEvents } from './abilities.ts';
import type { Actor } from './actors.ts';
import type { Death } from './death.ts';
import type { ActiveEffect, EffectEnd } from './effects.ts';
import type { Entity } from './entities.ts';
import type { HealResult } from './healing.ts';
import type { HitResult } from './hits.ts';
import type { ItemStack } from './stacks.ts';
import type { KnownId } from './vocabulary.ts';
import { type Placement, placement, type Vocabulary } from './vocabulary.ts';
import type { World } from './world.ts';

export interface EngineEvents<V extends Vocabulary = Vocabulary> extends CastEvents<V> {
  /** An entity was spawned or imported. */
  spawn: { target: Entity<V>; imported: boolean };
  /** An entity left the world. */
  despawn: { target: Entity<V> };
  /** `update` gave an entity another owner, or set it free. */
  ownerChange: { target: Entity<V>; owner: Actor | null; previous: Actor | null };
  /** A hit landed: `negated`, `hurt` or `killed`. */
  hit: HitResult<V>;
  /** A hit was cancelled. */
  cancel: HitResult<V>;
  /** Health was restored, by regeneration too. */
  heal: HealResult<V>;
  /** An entity died. */
  death: Death<V>;
  /** The rules leave the place to the host, which answers with `world.respawn(target, { at })`. */
  respawnRequest: { target: Entity<V> };
  /** An entity is alive again. Move it to `position`; null leaves the place to the host. */
  respawn: { target: Entity<V>; position: Vector | null };
  /** An effect took hold, was refreshed, or resumed after a stronger one. */
  effectStart: { target: Entity<V>; effect: ActiveEffect<V>; reason: 'added' | 'refreshed' | 'resumed' };
  /** An effect ended. */
  effectEnd: { target: Entity<V>; effect: ActiveEffect<V>; reason: EffectEnd };
  /** An entity's turn started. */
  turnStart: { target: Entity<V> };
  /** An entity's turn ended. */
  turnEnd: { target: Entity<V> };
  /** What is in a slot changed. */
  equip: { target: Entity<V>; slot: KnownId<V, 'slot'>; stack: ItemStack<V> | null; previous: ItemStack<V> | null };
  /** An item's durability ran out. */
  itemBroken: { target: Entity<V>; slot: KnownId<V, 'slot'>; stack: ItemStack<V> };
  /** Fields of `state` that changed, with what they held before. Internal ones are left out. */
  state: { target: Entity<V>; changes: Partial<V['state']>; previous: Partial<V['state']> };
  /** A stat's value arrived at one of its bounds. */
  statBound: { target: Entity<V>; stat: KnownId<V, 'stat'>; bound: 'min' | 'max' };
  /** Something with a `caveat` was used, a name looks like a typo, or a limit was reached. Each text is sent once. */
  warning: { text: string };
}

// biome-ignore format: one list
export const ENGINE_EVENTS: readonly (keyof EngineEvents)[] = [
  'spawn', 'despawn', 'ownerChange', 'hit', 'cancel', 'heal', 'death', 'respawnRequest', 'respawn',
  'effectStart', 'effectEnd', 'turnStart', 'turnEnd', 'equip', 'itemBroken', 'state', 'statBound', 'warning',
  'castStart', 'castFinish', 'castInterrupt', 'castRefuse',
];

export type EventName<V extends Vocabulary = Vocabulary> = keyof EngineEvents | (keyof V['events'] & string);
export type EventOf<V extends Vocabulary, Name> = Name extends keyof EngineEvents
  ? EngineEvents<V>[Name]
  : V['events'][Name & string];

/** Carries the type of an event that a rule set adds. */
export interface EventType<Payload> {
  readonly payload?: Payload;
}

/** A listener that is part of the rules. It runs before the host's listeners, in every world. */
export interface Reaction<V extends Vocabulary = Vocabulary, Name extends string = string, On extends string = Loose>
  extends Placement<V, Name> {
  /** The event that it listens to. */
  on: On;
  /** Runs before the host's listeners, and may do anything that they may. */
  run(event: string extends On ? Loose : EventOf<V, On>, world: World<V>): void;
}

/** A reaction to any one of the rules' events, whose `on` decides what `run` is given. */
export type AnyReaction<V extends Vocabulary> =
  string extends EventName<V> ? Reaction<V> : { [On in EventName<V>]: Reaction<V, string, On> }[EventName<V>];

export const reaction: Shape = object<Reaction>(
  { ...placement, on: name('event'), run: code },
  { required: ['name', 'on', 'run'] },
);
