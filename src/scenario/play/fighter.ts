import {
  describeUnknown,
  type Entity,
  type FieldPath,
  type Marks,
  type PriorityEntry,
  ScatheError,
  type World,
} from '../../engine/index.ts';
import { anyOf } from '../format/naming.ts';
import type { Field } from './field.ts';
import { Priority } from './priority.ts';
import type { Stage } from './stage.ts';
import { ownPriority, whyNoPace } from './usual-attacks.ts';

export interface Swing {
  readonly move?: string;
  readonly amount?: number;
  readonly cause?: string;
  readonly spread?: number;
  readonly marks?: Marks;
  readonly every?: number;
}

export interface Tactics {
  readonly every?: number;
  readonly moves?: readonly (Swing | string)[];
  readonly priority?: readonly (PriorityEntry | string)[];
  readonly start?: number;
  readonly accuracy?: number;
  readonly target?: string;
}

export interface FighterPlan extends Tactics {
  readonly pets?: Tactics;
}

const FIRST_MOVE: Swing = {};

/** The move as the attacker's weapon spells it, if it has one of that name. */
export function findMove(world: World, attacker: Entity, name: string): string | undefined {
  const moves = world.moves(attacker);
  return Object.hasOwn(moves, name) ? name : anyOf('move', Object.keys(moves)).find(name);
}

function ownPace(entity: Entity, path: FieldPath): readonly (PriorityEntry | string)[] {
  const entries = ownPriority(entity);
  if (entries.length > 0) return entries;
  const why = whyNoPace(entity);
  const problem = `${why ? `its own pace is unknown: ${why} Such a` : 'a'} fighter needs "every" to swing, or "priority" to cast.`;
  throw new ScatheError(`${problem} For one that does neither, name it as a "target".`, path);
}

/** One who swings, casts or both. Ticks count from the start of the fight. */
export class Fighter {
  readonly entity: Entity;
  readonly plan: FighterPlan;
  readonly path: FieldPath;
  readonly target: Entity | null;
  readonly priority: Priority | null;
  readonly #world: World;
  readonly #field: Field;
  readonly #moves: readonly Swing[];
  readonly #firstTick: number;
  #swings = 0;
  /** Exact, so that a pace that is no whole number of ticks does not drift. */
  #nextSecond: number;
  #nextTick: number;

  constructor(stage: Stage, field: Field, entity: Entity, plan: FighterPlan, path: FieldPath, joinsAt: number = 0) {
    const { world } = stage;
    this.entity = entity;
    this.plan = plan;
    this.path = path;
    this.#world = world;
    this.#field = field;
    this.#moves = plan.moves?.map((move) => (typeof move === 'string' ? { move } : move)) ?? [FIRST_MOVE];
    for (const [index, { move }] of this.#moves.entries()) {
      if (move === undefined || findMove(world, entity, move) !== undefined) continue;
      const message = describeUnknown('move', move, Object.keys(world.moves(entity)));
      throw new ScatheError(message, [...path, 'moves', index, 'move']);
    }
    this.target = plan.target === undefined ? null : stage.entity(plan.target, ...path, 'target');
    const entries = plan.priority ?? (plan.every === undefined ? ownPace(entity, path) : undefined);
    try {
      this.priority = entries ? new Priority(stage, field, this, entries, [...path, 'priority']) : null;
    } catch (error) {
      if (plan.priority !== undefined || !(error instanceof ScatheError)) throw error;
      throw new ScatheError(`in the priority list of the species ${entity.species}: ${error.message}`, path);
    }
    this.#nextSecond = joinsAt / world.rules.settings.tickRate + (plan.start ?? 0);
    this.#firstTick = world.ticks(this.#nextSecond);
    this.#nextTick = plan.every === undefined ? Infinity : this.#firstTick;
  }

  /** Its own target, or else the one that the threat mechanic picks, or else the first. */
  get foe(): Entity | undefined {
    if (this.target?.alive) return this.target;
    const { threatTarget } = this.entity.state;
    const hated = typeof threatTarget === 'string' ? this.#world.get(threatTarget) : undefined;
    return hated && this.#field.isFoe(hated, this.entity) ? hated : this.#field.firstFoe(this.entity);
  }

  get nextSwing(): number {
    return this.#nextTick;
  }

  isDue(tick: number): boolean {
    return this.#canSwing(tick) || (tick >= this.#firstTick && this.priority?.isReady() === true);
  }

  /** The swing goes first, or one who casts without a pause would never have it. */
  act(tick: number): void {
    while (this.#canSwing(tick)) this.#swing(tick);
    if (this.priority !== null && !this.#field.isDecided) this.priority.castNext();
  }

  #canSwing(tick: number): boolean {
    return this.#nextTick <= tick && this.entity.casting === null;
  }

  #swing(tick: number): void {
    const { entity, plan, foe } = this;
    const world = this.#world;
    const { move, amount, cause, spread, marks, every } = this.#moves[this.#swings++ % this.#moves.length] as Swing;
    // Swings that a cast held up are not made up for.
    if (this.#nextTick < tick) this.#nextSecond = tick / world.rules.settings.tickRate;
    this.#nextSecond += every ?? (plan.every as number);
    this.#nextTick = world.ticks(this.#nextSecond);
    if (!entity.canAttack || foe === undefined) return;
    if (plan.accuracy !== undefined && world.random() >= plan.accuracy) return;
    if (amount !== undefined) world.damage(foe, { cause, amount, spread, marks, attacker: entity });
    // Once its weapon has broken, a fighter goes on with whatever move it has left.
    else world.attack(entity, foe, { move: move === undefined ? undefined : findMove(world, entity, move), marks });
  }
}
