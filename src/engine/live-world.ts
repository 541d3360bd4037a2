import { checkAmount, checkNumber, checkText, checkWhole, invalid, NOTHING } from './checks.ts';
import { Core, type HostSettings } from './core.ts';
import { attack, movesOf, previewAttack } from './damage/attack.ts';
import { type Contribution, contributors, extendCredit } from './damage/credit.ts';
import { memoriesOf, type PastHit, recapOf } from './damage/history.ts';
import type { Blow, HitResult } from './damage/hit.ts';
import type { Attack, AttackOptions, Move } from './damage/move.ts';
import { damage, preview } from './damage/pipeline.ts';
import { readSource, type SourceOptions } from './damage/source.ts';
import type { Death } from './death/death.ts';
import { die } from './death/die.ts';
import { type RespawnOptions, type RespawnResult, respawn } from './death/respawn.ts';
import { addEffect, type EffectOptions, type EffectOutcome } from './effects/add.ts';
import { endEffects } from './effects/remove.ts';
import type { Actor } from './entities/actor.ts';
import type { Body } from './entities/body.ts';
import type { Entity, EntityRef } from './entities/entity.ts';
import { actorOf, bodyOf, presentBody, presentEntity } from './entities/look-up.ts';
import { despawn, type SpawnOptions, spawn } from './entities/spawn.ts';
import { act, type IdentityChanges, setState, updateIdentity } from './entities/state.ts';
import { consume, equip, wear } from './equipment/gear.ts';
import { give, take } from './equipment/inventory.ts';
import { checkSlot, type ItemSpec, type ItemStack, type Slot } from './equipment/item.ts';
import { createStack, stackFor } from './equipment/stack.ts';
import type { Listener } from './events/emitter.ts';
import type { HealOptions, HealResult } from './healing/heal.ts';
import { restoreHealth } from './healing/restore.ts';
import { limits } from './limits.ts';
import type { FormatOptions, Message, Segment } from './messages/message.ts';
import { checkBlow, checkOptions } from './option-keys.ts';
import type { Generator } from './random.ts';
import { bookOf, type Rules } from './rulebook/rules.ts';
import type { EntitySave, WorldSave } from './save/format.ts';
import { type ImportOptions, type ImportResult, importEntity } from './save/restore.ts';
import { exportEntity, saveWorld } from './save/write.ts';
import { type BoundExplanation, explainBound } from './stats/bounds.ts';
import { findModifier, putModifier, removeModifier } from './stats/keyed.ts';
import { checkBound, type Modifier } from './stats/modifier.ts';
import { explainRegeneration, type RegenerationExplanation } from './stats/regeneration.ts';
import type { LoadedStat, StatReading } from './stats/stat.ts';
import { VALUE } from './stats/store.ts';
import { readStat, requireWritable, resetValue, writeStat } from './stats/values.ts';
import { type Changes, drainChanges } from './sync/changes.ts';
import { advance } from './time/advance.ts';
import { wholeTicks } from './time/ticks.ts';
import type { World } from './world.ts';

/** Checks each call's arguments and hands it to the part of the engine that does the work. `World` has the docs. */
export class LiveWorld implements World {
  readonly #core: Core;
  readonly rules: Rules;
  readonly options: Rules['options'];

  constructor(rules: Rules, host: HostSettings, random: Generator, prepare?: (core: Core) => void) {
    this.#core = new Core(this, bookOf(rules), host, random);
    this.rules = rules;
    this.options = rules.options;
    prepare?.(this.#core);
  }

  get tick(): number {
    return this.#core.tick;
  }

  get time(): number {
    return this.#core.tick / this.#core.book.tickRate;
  }

  get calledByHost(): boolean {
    return this.#core.calls.fromHost;
  }

  spawn(options: SpawnOptions = NOTHING): Entity {
    return this.#core.calls.change(() => spawn(this.#core, checkOptions('spawn', options)));
  }

  despawn(entity: EntityRef): boolean {
    return this.#changeAny(entity, despawn);
  }

  get(id: string): Entity | undefined {
    return this.#core.byId.get(id);
  }

  entityOf(actor: Actor | null): Entity | null {
    return presentEntity(actor);
  }

  entities(): IterableIterator<Entity> {
    return this.#core.byId.values();
  }

  update(entity: EntityRef, changes: IdentityChanges): void {
    this.#change(entity, (core, body) => updateIdentity(core, body, checkOptions('update', changes)));
  }

  setState(entity: EntityRef, state: object): void {
    this.#change(entity, (core, body) => setState(core, body, state));
  }

  act(entity: EntityRef, action: string, args: object = NOTHING): void {
    this.#changeAny(entity, (core, body) => act(core, body, action, args));
  }

  stat(entity: EntityRef, stat: string): StatReading {
    return readStat(this.#body(entity), this.#stat(stat));
  }

  setStat(entity: EntityRef, id: string, value: number | 'min' | 'max' | 'reset'): number {
    return this.#change(entity, (core, body) => {
      const stat = requireWritable(this.#stat(id));
      const { min, max } = readStat(body, stat);
      const named = value === 'min' ? min : value === 'max' ? max : value === 'reset' ? resetValue(stat, max) : null;
      return writeStat(core, body, stat, named ?? checkNumber(value, ['value'], -Infinity, Infinity));
    });
  }

  addStat(entity: EntityRef, id: string, amount: number): number {
    return this.#change(entity, (core, body) => {
      const stat = requireWritable(this.#stat(id));
      return writeStat(core, body, stat, body.cell(stat, VALUE) + checkNumber(amount, ['amount'], -Infinity, Infinity));
    });
  }

  putModifier(entity: EntityRef, stat: string, key: string, modifier: Modifier): void {
    this.#change(entity, (core, body) =>
      putModifier(core, body, this.#stat(stat), key, checkOptions('modifier', modifier)),
    );
  }

  getModifier(entity: EntityRef, stat: string, key: string): Readonly<Modifier> | undefined {
    return findModifier(this.#body(entity), this.#stat(stat), key)?.modifier;
  }

  removeModifier(entity: EntityRef, stat: string, key: string): boolean {
    return this.#change(entity, (core, body) => removeModifier(core, body, this.#stat(stat), key));
  }

  explainBound(entity: EntityRef, stat: string, bound: 'min' | 'max' = 'max'): BoundExplanation {
    return explainBound(this.#body(entity), this.#stat(stat), checkBound(bound, ['bound']));
  }

  explainRegeneration(entity: EntityRef, stat: string): RegenerationExplanation[] {
    return explainRegeneration(this.#body(entity), this.#stat(stat));
  }

  addEffect(entity: EntityRef, effect: string, options: EffectOptions = NOTHING): EffectOutcome {
    checkOptions('effect', options);
    return this.#changeAny(entity, (core, body) => addEffect(core, body, core.book.effects.get(effect), options));
  }

  removeEffect(entity: EntityRef, effect: string): number {
    const type = this.#core.book.effects.get(effect);
    return this.#changeAny(entity, (core, body) => {
      const ending = body.heldEffects.filter((held) => held.type === type);
      return endEffects(core, body, ending, 'removed');
    });
  }

  clearEffects(entity: EntityRef, tag?: string): number {
    return this.#changeAny(entity, (core, body) => {
      const ending = tag === undefined ? body.heldEffects : body.heldEffects.filter((held) => held.type.tags.has(tag));
      return endEffects(core, body, ending, 'removed');
    });
  }

  equip(entity: EntityRef, slot: Slot, item: ItemSpec | null): ItemStack | null {
    const stack = stackFor(this.#core.book, checkSlot(slot, ['slot']), item, ['item']);
    return this.#change(entity, (core, body) => equip(core, body, slot, stack));
  }

  // Spelled out, without a closure: an armored hit makes four of these.
  wear(entity: EntityRef, slot: Slot, amount: number): void {
    const core = this.#core;
    const body = presentBody(core, entity);
    if (!Number.isFinite(amount)) checkNumber(amount, ['amount']);
    core.calls.enter();
    try {
      wear(core, body, slot, amount);
    } finally {
      core.calls.leave();
    }
  }

  consume(entity: EntityRef, slot: Slot, count: number = 1): number {
    return this.#change(entity, (core, body) =>
      consume(core, body, checkSlot(slot, ['slot']), checkWhole(count, ['count'], 0)),
    );
  }

  give(entity: EntityRef, item: ItemSpec): void {
    this.#change(entity, (core, body) => give(core, body, createStack(core.book, item, ['item'])));
  }

  take(entity: EntityRef, item: string, count?: number): number {
    const type = this.#core.book.items.get(item);
    const most = count === undefined ? Infinity : checkWhole(count, ['count'], 0);
    return this.#change(entity, (core, body) => {
      const stacks = body.inventory.filter((stack) => stack.type === type);
      return take(core, body, stacks, most);
    });
  }

  damage(target: EntityRef, blow: Blow): HitResult {
    return damage(this.#core, this.#body(target), checkBlow(blow), null);
  }

  preview(target: EntityRef, blow: Blow): HitResult {
    return preview(this.#core, this.#body(target), checkBlow(blow), null);
  }

  attack(attacker: EntityRef, target: EntityRef, options: AttackOptions = NOTHING): Attack {
    checkOptions('attack', options);
    return this.#changeAny(target, (core, body) => attack(core, bodyOf(core, attacker, 'attacker'), body, options));
  }

  previewAttack(attacker: EntityRef, target: EntityRef, options: AttackOptions = NOTHING): Attack {
    checkOptions('attack', options);
    return previewAttack(this.#core, bodyOf(this.#core, attacker, 'attacker'), this.#body(target), options);
  }

  moves(entity: EntityRef): Readonly<Record<string, Move>> {
    return movesOf(this.#core, this.#body(entity));
  }

  heal(target: EntityRef, options: HealOptions): HealResult {
    const { amount, source, reason = 'heal' } = checkOptions('heal', options);
    return this.#changeAny(target, (core, body) =>
      restoreHealth(
        core,
        body,
        checkAmount(amount),
        checkText(reason, ['reason']),
        actorOf(core, source, 'source'),
        null,
      ),
    );
  }

  protect(entity: EntityRef, seconds: number): void {
    this.#change(entity, (core, body) => {
      body.protectedUntil = core.tick + this.ticks(seconds);
    });
  }

  recentHits(entity: EntityRef): PastHit[] {
    return recapOf(this.#core, memoriesOf(this.#core, this.#body(entity)));
  }

  contributors(entity: EntityRef): Contribution[] {
    const body = this.#body(entity);
    return contributors(body, memoriesOf(this.#core, body));
  }

  extendCredit(entity: EntityRef, seconds: number): void {
    this.#change(entity, (core, body) => extendCredit(core, body, this.ticks(seconds)));
  }

  kill(target: EntityRef, given: SourceOptions & { cause?: string } = NOTHING): Death | null {
    checkOptions('kill', given);
    return this.#changeAny(target, (core, body) => {
      const cause = given.cause === undefined ? undefined : core.book.causes.get(given.cause);
      const source = readSource(core, given);
      return body.alive ? die(core, body, source, cause) : null;
    });
  }

  respawn(entity: EntityRef, options: RespawnOptions = NOTHING): RespawnResult {
    return this.#changeAny(entity, (core, body) => respawn(core, body, checkOptions('respawn', options)));
  }

  advance(seconds: number): number {
    return advance(this.#core, seconds);
  }

  ticks(seconds: number): number {
    return wholeTicks(checkNumber(seconds, ['seconds'], 0, limits.seconds), this.#core.book.tickRate);
  }

  random(): number {
    return this.#core.calls.change(() => this.#core.roll());
  }

  on(type: string, listener: (event: never) => void): () => void {
    if (typeof listener !== 'function') throw invalid(['listener'], 'a function', listener);
    return this.#core.events.on([type], (event) => listener(event as never));
  }

  onAny(listener: Listener): () => void {
    if (typeof listener !== 'function') throw invalid(['listener'], 'a function', listener);
    return this.#core.events.on(this.rules.events, listener);
  }

  emit(type: string, event: unknown): void {
    this.#core.calls.change(() => this.#core.events.post(this.#core.events.channel(type).type, event));
  }

  wants(type: string): boolean {
    return this.#core.events.wants(type);
  }

  warn(text: string): void {
    this.#core.calls.change(() => this.#core.warn(checkText(text, ['text'])));
  }

  drainChanges(): Changes {
    return drainChanges(this.#core);
  }

  format(message: Message, options?: FormatOptions | string): string {
    return this.rules.format(message, options);
  }

  segments(message: Message, options?: FormatOptions | string): Segment[] {
    return this.rules.segments(message, options);
  }

  save(): WorldSave {
    return saveWorld(this.#core);
  }

  exportEntity(entity: EntityRef): EntitySave {
    return exportEntity(this.#core, presentBody(this.#core, entity));
  }

  importEntity(saved: unknown, options: ImportOptions = NOTHING): ImportResult {
    return this.#core.calls.change(() => importEntity(this.#core, saved, checkOptions('importEntity', options)));
  }

  #body(entity: EntityRef): Body {
    return bodyOf(this.#core, entity);
  }

  #stat(id: string): LoadedStat {
    return this.#core.book.stats.get(id);
  }

  #change<Result>(entity: EntityRef, work: (core: Core, body: Body) => Result): Result {
    return this.#changeAny(presentBody(this.#core, entity), work);
  }

  /** For calls that can race with a despawn, and answer it with an outcome instead of an error. */
  #changeAny<Result>(entity: EntityRef, work: (core: Core, body: Body) => Result): Result {
    const body = this.#body(entity);
    this.#core.calls.enter();
    try {
      return work(this.#core, body);
    } finally {
      this.#core.calls.leave();
    }
  }
}
