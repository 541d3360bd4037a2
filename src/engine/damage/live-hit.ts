import { checkAmount, checkNumber, NONE, NOTHING } from '../checks.ts';
import type { Core } from '../core.ts';
import type { Actor } from '../entities/actor.ts';
import type { Body } from '../entities/body.ts';
import { actorOf, presentEntity } from '../entities/look-up.ts';
import type { ItemStack } from '../equipment/item.ts';
import { ScatheError, unknown } from '../errors.ts';
import { readVector } from '../fields.ts';
import type { Vector } from '../geometry.ts';
import type { Generator } from '../random.ts';
import { Changed } from '../sync/changes.ts';
import type { Loose } from '../vocabulary.ts';
import type { LoadedCause } from './cause.ts';
import type { Blow, Hit, LethalHit, Mark, Marks, Outcome, StepChange } from './hit.ts';
import type { Happening } from './hit-log.ts';
import type { Attack } from './move.ts';
import { NO_SOURCE, readSource, type Source } from './source.ts';

/** One object is the hit in every stage, its result and its event. What few hits have is kept out of line. */
export class LiveHit implements Hit, LethalHit {
  readonly #type: LoadedCause;
  /** Everything of the source but the attacker. */
  readonly #source: Source;
  #blow: Pick<Blow, 'from' | 'data'> & { readonly attack?: Attack; readonly followUp?: boolean } = NOTHING;
  /** Field and old value, in pairs. */
  #staged: unknown[] | null = null;
  #notes: unknown[] | null = null;
  #randomBefore: Generator | null = null;
  #rescue = 0;
  readonly target: Body;
  readonly cause: string;
  readonly attacker: Actor | null;
  raw: number;
  amount: number;
  dealt = 0;
  overkill = 0;
  outcome: Outcome = 'hurt';
  cancelledBy: string | null = null;
  marks: Marks = NOTHING;
  steps: readonly StepChange[] = NONE;

  constructor(core: Core, target: Body, blow: Blow, attack: Attack | null) {
    if (typeof blow !== 'object' || blow === null) throw new ScatheError('a hit needs a blow, such as { amount: 5 }');
    this.#type = blow.cause === undefined ? core.book.defaultCause : core.book.causes.get(blow.cause);
    this.target = target;
    this.cause = this.#type.id;
    this.attacker = actorOf(core, blow.attacker, 'attacker');
    this.raw = checkAmount(blow.amount);
    this.amount = this.raw;
    const plain = (blow.direct ?? blow.weapon ?? blow.environment ?? blow.command ?? blow.effect ?? null) === null;
    this.#source = plain ? NO_SOURCE : readSource(core, { ...blow, attacker: null });
    if (blow.marks !== undefined) this.marks = blow.marks;
    if (attack !== null || blow.from || blow.data !== undefined) {
      const followUp = attack?.hits.some((hit) => hit.outcome !== 'cancelled');
      this.#blow = {
        from: blow.from && readVector(blow.from, ['from']),
        data: blow.data,
        attack: attack ?? undefined,
        followUp,
      };
    }
  }

  get type(): LoadedCause {
    return this.#type;
  }

  /** What the history keeps of it. */
  get happening(): Happening {
    return this.#source === NO_SOURCE ? this.#type : this;
  }

  get direct(): Actor | null {
    return this.#source.direct;
  }

  get weapon(): ItemStack | null {
    return this.#source.weapon;
  }

  get environment(): string | null {
    return this.#source.environment;
  }

  get command(): string | null {
    return this.#source.command;
  }

  get effect(): string | null {
    return this.#source.effect;
  }

  get attackerEntity(): Body | null {
    return presentEntity(this.attacker);
  }

  get from(): Vector | null {
    return this.#blow.from ?? presentEntity(this.direct)?.state.position ?? this.attackerEntity?.state.position ?? null;
  }

  get attack(): Attack | null {
    return this.#blow.attack ?? null;
  }

  get followUp(): boolean {
    return this.#blow.followUp ?? false;
  }

  get data(): Loose {
    return this.#blow.data ?? null;
  }

  get rescuedWith(): number {
    return this.#rescue;
  }

  is(cause: string): boolean {
    return this.#type.lineage.includes(cause);
  }

  has(tag: string): boolean {
    return this.#type.tags.has(tag);
  }

  cancel(): void {
    this.#requireFilter('cancel').outcome = 'cancelled';
  }

  random(): number {
    const { core } = this.#requireFilter('random').target;
    this.#randomBefore ??= core.random.clone();
    return core.roll();
  }

  mark(name: string, value: Mark = true): void {
    this.marks = { ...this.marks, [name]: value };
  }

  stage(field: string, value: unknown): void {
    const state = this.#requireFilter('stage').target.ownState();
    const old = state[field];
    if (old === undefined) throw unknown('state', field, Object.keys(state));
    if (typeof value === 'number' && !Number.isFinite(value)) checkNumber(value, [field]);
    if (old === value) return;
    if (this.#staged === null) this.#staged = [field, old];
    else this.#staged.push(field, old);
    state[field] = value;
  }

  rescue(health: number): void {
    if (this.outcome !== 'killed' || !this.target.alive) throw new ScatheError('hit.rescue belongs in a "lethal" hook');
    this.#rescue = checkNumber(health, ['health'], 1e-6);
  }

  leaveNote(index: number, note: unknown): void {
    this.#notes ??= [];
    this.#notes[index] = note;
  }

  note(index: number): unknown {
    return index < 0 || this.#notes === null ? undefined : this.#notes[index];
  }

  keepStaged(core: Core): void {
    const staged = this.#staged;
    if (staged === null) return;
    core.touch(this.target, Changed.nothing);
    if (core.changes === null) return;
    for (let index = 0; index < staged.length; index += 2) {
      if (!core.book.state[staged[index] as string]!.internal) core.touch(this.target, Changed.state);
    }
  }

  takeBackRolls(core: Core): void {
    if (this.#randomBefore !== null) core.random = this.#randomBefore;
  }

  takeBackStaged(): void {
    const staged = this.#staged ?? NONE;
    for (let index = staged.length - 2; index >= 0; index -= 2)
      this.target.state[staged[index] as string] = staged[index + 1];
  }

  toJSON(): object {
    return { ...this, ...this.#source, attacker: this.attacker };
  }

  #requireFilter(call: string): this {
    if (this.target.core.calls.reading === 0) throw new ScatheError(`hit.${call} belongs in a step's "filter"`);
    return this;
  }
}
