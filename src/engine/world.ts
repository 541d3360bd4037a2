import type { Contribution } from './damage/credit.ts';
import type { PastHit } from './damage/history.ts';
import type { Blow, HitResult } from './damage/hit.ts';
import type { Attack, AttackOptions, Move } from './damage/move.ts';
import type { SourceOptions } from './damage/source.ts';
import type { Death } from './death/death.ts';
import type { RespawnOptions, RespawnResult } from './death/respawn.ts';
import type { EffectOptions, EffectOutcome } from './effects/add.ts';
import type { Actor } from './entities/actor.ts';
import type { Entity, EntityRef } from './entities/entity.ts';
import type { SpawnOptions } from './entities/spawn.ts';
import type { ActionInput, IdentityChanges } from './entities/state.ts';
import type { ItemSpec, ItemStack, Slot } from './equipment/item.ts';
import type { EventName, EventOf } from './events/events.ts';
import type { HealOptions, HealResult } from './healing/heal.ts';
import type { FormatOptions, Message, Segment } from './messages/message.ts';
import type { Rules } from './rulebook/rules.ts';
import type { EntitySave, WorldSave } from './save/format.ts';
import type { ImportOptions, ImportResult } from './save/restore.ts';
import type { BoundExplanation } from './stats/bounds.ts';
import type { Modifier } from './stats/modifier.ts';
import type { RegenerationExplanation } from './stats/regeneration.ts';
import type { StatReading } from './stats/stat.ts';
import type { Changes } from './sync/changes.ts';
import type { Loose, Vocabulary } from './vocabulary.ts';

/** Entities under one set of rules, with a clock and dice of their own. Each call's events are sent before it returns. */
export interface World<V extends Vocabulary = Vocabulary> {
  readonly rules: Rules<V>;
  /** Short for `rules.options`. */
  readonly options: Readonly<V['options']>;
  readonly tick: number;
  /** Seconds, in whole ticks. */
  readonly time: number;
  /** False while the rules' own code is running, true in the host's code and its listeners. */
  readonly calledByHost: boolean;

  spawn(options?: SpawnOptions<V>): Entity<V>;
  /** No death and no drops. False if it had already gone. */
  despawn(entity: EntityRef<V>): boolean;
  get(id: string): Entity<V> | undefined;
  /** The actor as an entity, if it is one and is still present. */
  entityOf(actor: Actor | null): Entity<V> | null;
  /** In the order that they spawned. */
  entities(): IterableIterator<Entity<V>>;
  update(entity: EntityRef<V>, changes: IdentityChanges): void;
  /** Reports facts that last, such as a position or a raised guard. */
  setState(entity: EntityRef<V>, state: Partial<V['state']>): void;
  /** Reports something that just happened, such as a landing. */
  act<Name extends keyof V['actions'] & string>(
    entity: EntityRef<V>,
    action: Name,
    args?: ActionInput<V['actions'][Name]>,
  ): void;

  stat(entity: EntityRef<V>, stat: V['stat']): StatReading;
  /** Clamps, and returns the new value. It skips the damage and heal steps, but health at its minimum still kills. */
  setStat(entity: EntityRef<V>, stat: V['stat'], value: number | 'min' | 'max' | 'reset'): number;
  /** As `setStat`. A negative amount subtracts. */
  addStat(entity: EntityRef<V>, stat: V['stat'], amount: number): number;
  /** Replaces any modifier of this stat with the same key. It stays through death. */
  putModifier(entity: EntityRef<V>, stat: V['stat'], key: string, modifier: Modifier): void;
  getModifier(entity: EntityRef<V>, stat: V['stat'], key: string): Readonly<Modifier> | undefined;
  removeModifier(entity: EntityRef<V>, stat: V['stat'], key: string): boolean;
  /** Why a bound, by default the maximum, has its value. */
  explainBound(entity: EntityRef<V>, stat: V['stat'], bound?: 'min' | 'max'): BoundExplanation;
  /** Whether each regeneration rule of a stat would fire now, and why not. */
  explainRegeneration(entity: EntityRef<V>, stat: V['stat']): RegenerationExplanation[];

  addEffect(entity: EntityRef<V>, effect: V['effect'], options?: EffectOptions): EffectOutcome;
  /** Removes every stack, and returns how many there were. */
  removeEffect(entity: EntityRef<V>, effect: V['effect']): number;
  /** Removes every effect with this tag, or all of them, and returns how many. */
  clearEffects(entity: EntityRef<V>, tag?: string): number;

  /** Null empties the slot. Returns what was in it, which is now the caller's. */
  equip(entity: EntityRef<V>, slot: Slot, item: ItemSpec<V> | null): ItemStack<V> | null;
  /** Takes durability from what is in a slot. A negative amount repairs. */
  wear(entity: EntityRef<V>, slot: Slot, amount: number): void;
  /** Uses up what is in a slot, by default one of it. Returns how many there were to use. */
  consume(entity: EntityRef<V>, slot: Slot, count?: number): number;
  give(entity: EntityRef<V>, item: ItemSpec<V>): void;
  /** Takes from the inventory, by default all of that item. Returns how many it took. */
  take(entity: EntityRef<V>, item: V['item'], count?: number): number;

  damage(target: EntityRef<V>, blow: Blow<V>): HitResult<V>;
  /** What `damage` would do now, step by step. Nothing changes. */
  preview(target: EntityRef<V>, blow: Blow<V>): HitResult<V>;
  /** Lands one move of the held weapon: a hit for each cause, stopping at a kill. */
  attack(attacker: EntityRef<V>, target: EntityRef<V>, options?: AttackOptions): Attack<V>;
  /** Each hit is previewed against the target as it is now. */
  previewAttack(attacker: EntityRef<V>, target: EntityRef<V>, options?: AttackOptions): Attack<V>;
  /** What it can attack with now, by name. */
  moves(entity: EntityRef<V>): Readonly<Record<string, Move<V>>>;
  heal(target: EntityRef<V>, heal: HealOptions): HealResult<V>;
  /** Sets the seconds of spawn protection that are left; 0 ends it. */
  protect(entity: EntityRef<V>, seconds: number): void;

  /** The last few of the hits that still count for credit, oldest first. */
  recentHits(entity: EntityRef<V>): PastHit<V>[];
  /** Who would share the credit if it died now, latest first. */
  contributors(entity: EntityRef<V>): Contribution[];
  /** Makes the current contributors count for this much longer, as through a bleed-out. */
  extendCredit(entity: EntityRef<V>, seconds: number): void;
  /** Kills without a hit, so nothing can prevent it. Null if it was already dead. */
  kill(target: EntityRef<V>, source?: SourceOptions<V> & { cause?: V['cause'] }): Death<V> | null;
  respawn(entity: EntityRef<V>, options?: RespawnOptions): RespawnResult;

  /** Runs the whole ticks that these seconds complete, and returns how many. The rest is carried. */
  advance(seconds: number): number;
  /** Seconds as whole ticks, rounded up. */
  ticks(seconds: number): number;
  /** The next seeded number, from 0 up to but not including 1. In a filter, use `hit.random`. */
  random(): number;

  /** Returns a function that stops listening. */
  on<Name extends EventName<V>>(type: Name, listener: (event: EventOf<V, Name>) => void): () => void;
  onAny(listener: (event: Loose, type: EventName<V>) => void): () => void;
  /** Sends one of the rule set's own events, once the current call has settled. */
  emit<Name extends keyof V['events'] & string>(type: Name, event: V['events'][Name]): void;
  /** Whether anyone would hear it, so that a step can skip building an event. */
  wants(type: EventName<V>): boolean;
  /** Sends a `warning` event, once for each text. */
  warn(text: string): void;
  /** What changed since the last call. The first call reports everyone. */
  drainChanges(): Changes<V>;

  /** The second argument may be a locale. */
  format(message: Message, options?: FormatOptions | string): string;
  segments(message: Message, options?: FormatOptions | string): Segment[];

  /** Plain JSON, for `createWorld({ rules, restore })`. */
  save(): WorldSave;
  /** Plain JSON, for another world's `importEntity`. The entity stays here until it is despawned. */
  exportEntity(entity: EntityRef<V>): EntitySave;
  importEntity(saved: unknown, options?: ImportOptions): ImportResult<V>;
}
