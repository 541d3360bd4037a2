import { checkAmount, checkNumber, holds, NONE, NOTHING } from '../checks.ts';
import type { Core } from '../core.ts';
import type { Actor } from '../entities/actor.ts';
import type { Body } from '../entities/body.ts';
import { actorOf, presentEntity } from '../entities/look-up.ts';
import type { ItemStack } from '../equipment/item.ts';
import { ScatheError, unknown } from '../errors.ts';
import { readField, readVector } from '../fields.ts';
import type { Vector } from '../geometry.ts';
import { limits } from '../limits.ts';
import type { Generator } from '../random.ts';
import { Changed } from '../sync/changes.ts';
import type { Loose } from '../vocabulary.ts';
import type { LoadedCause } from './cause.ts';
import type { Blow, Hit, LethalHit, Mark, Marks, Outcome, StepChange } from './hit.ts';
import type { Attack } from './move.ts';
import { type HitDetails, originOf, readDetails } from './source.ts';

/** What few hits have, kept out of line so that the common hit is small. */
class Extras {
  from: Vector | null = null;
  data: Loose = null;
  attack: Attack | null = null;
  followUp = false;
  randomBefore: Generator | null = null;
  rescue = 0;
  /** Field and old value, in pairs. */
  staged: unknown[] | null = null;
}

const NO_EXTRAS = new Extras();

/** One object is the hit in every stage, its result and its event. */
export class LiveHit implements Hit, LethalHit {
  readonly #type: LoadedCause;
  readonly #source: HitDetails;
  #extras = NO_EXTRAS;
  #notes: unknown[] | null = null;
  readonly target: Body;
  readonly cause: string;
  readonly attacker: Actor | null;
  raw: number;
  amount: number;
  dealt = 0;
  overkill = 0;
  outcome: Outcome = 'hurt';
  cancelledBy: string | null = null;
  marks: Marks;
  steps: readonly StepChange[] = NONE;

  constructor(
    target: Body,
    type: LoadedCause,
    amount: number,
    attacker: Actor | null,
    source: HitDetails,
    marks: Marks,
  ) {
    this.#type = type;
    this.#source = source;
    this.target = target;
    this.cause = type.id;
    this.attacker = attacker;
    this.raw = amount;
    this.amount = amount;
    this.marks = marks;
  }

  get type(): LoadedCause {
    return this.#type;
  }

  get details(): HitDetails {
    return this.#source;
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
    return originOf(this.#extras.from, this.direct, this.attacker);
  }

  get attack(): Attack | null {
    return this.#extras.attack;
  }

  get followUp(): boolean {
    return this.#extras.followUp;
  }

  get data(): Loose {
    return this.#extras.data;
  }

  get rescuedWith(): number {
    return this.#extras.rescue;
  }

  is(cause: string): boolean {
    return holds(this.#type.lineage, cause);
  }

  has(tag: string): boolean {
    return holds(this.#type.tagList, tag);
  }

  cancel(): void {
    requireFilter(this.target, 'cancel');
    this.outcome = 'cancelled';
  }

  miss(): void {
    requireFilter(this.target, 'miss');
    this.outcome = 'negated';
  }

  random(): number {
    requireFilter(this.target, 'random');
    const { core } = this.target;
    this.ownExtras().randomBefore ??= core.random.clone();
    return core.roll();
  }

  mark(name: string, value: Mark = true): void {
    this.marks = { ...this.marks, [name]: value };
  }

  stage(field: string, value: unknown): void {
    requireFilter(this.target, 'stage');
    const state = this.target.ownState();
    const old = state[field];
    if (old === undefined) throw unknown('state', field, Object.keys(state));
    if (old === value) return;
    if (typeof value === 'number' || value === undefined) checkStaged(this.target.core, field, value);
    const extras = this.ownExtras();
    if (extras.staged === null) extras.staged = [field, old];
    else extras.staged.push(field, old);
    state[field] = value;
  }

  rescue(health: number): void {
    if (this.outcome !== 'killed' || !this.target.alive) throw new ScatheError('hit.rescue belongs in a "lethal" hook');
    this.ownExtras().rescue = checkNumber(health, ['health'], 1e-6);
  }

  ownExtras(): Extras {
    if (this.#extras === NO_EXTRAS) this.#extras = new Extras();
    return this.#extras;
  }

  leaveNote(index: number, note: unknown): void {
    this.#notes ??= new Array(this.#type.pipeline.notes);
    this.#notes[index] = note;
  }

  note(index: number): unknown {
    return index < 0 || this.#notes === null ? undefined : this.#notes[index];
  }

  keepStaged(core: Core): void {
    const staged = this.#extras.staged;
    if (staged === null) return;
    core.touch(this.target, Changed.nothing);
    if (core.changes === null) return;
    for (let index = 0; index < staged.length; index += 2) {
      if (!core.book.state[staged[index] as string]!.internal) core.touch(this.target, Changed.state);
    }
  }

  takeBackRolls(core: Core): void {
    if (this.#extras.randomBefore !== null) core.random = this.#extras.randomBefore;
  }

  takeBackStaged(): void {
    const staged = this.#extras.staged ?? NONE;
    for (let index = staged.length - 2; index >= 0; index -= 2)
      this.target.state[staged[index] as string] = staged[index + 1];
  }

  toJSON(): object {
    return { ...this, ...this.#source, attacker: this.attacker };
  }
}

/** A value that its field does not allow would make the next save unreadable. */
function checkStaged({ book }: Core, field: string, value: number | undefined): void {
  const { min = -limits.stat, max = limits.stat } = book.state[field]!;
  if (value === undefined || !(value >= min && value <= max))
    readField(book.state[field]!, value, [field], book.lookUp);
}

function requireFilter({ core }: Body, call: string): void {
  if (core.calls.reading === 0) throw new ScatheError(`hit.${call} belongs in a step's "filter"`);
}

export function createHit(core: Core, target: Body, blow: Blow, attack: Attack | null): LiveHit {
  if (typeof blow !== 'object' || blow === null) throw new ScatheError('a hit needs a blow, such as { amount: 5 }');
  const type = blow.cause === undefined ? core.book.defaultCause : core.book.causes.get(blow.cause);
  const attacker = actorOf(core, blow.attacker, 'attacker');
  const hit = new LiveHit(
    target,
    type,
    checkAmount(blow.amount),
    attacker,
    readDetails(core, type, blow),
    blow.marks ?? NOTHING,
  );
  if (attack !== null || blow.from || blow.data !== undefined) addContext(hit.ownExtras(), blow, attack);
  return hit;
}

function addContext(extras: Extras, { from, data = null }: Blow, attack: Attack | null): void {
  extras.from = from ? readVector(from, ['from']) : null;
  extras.data = data;
  extras.attack = attack;
  extras.followUp = attack?.hits.some((hit) => hit.outcome !== 'cancelled') ?? false;
}
