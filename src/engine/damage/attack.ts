import { entriesOf, NOTHING } from '../checks.ts';
import type { Core } from '../core.ts';
import { addEffect } from '../effects/add.ts';
import type { Body } from '../entities/body.ts';
import { actorOf } from '../entities/look-up.ts';
import type { Stack } from '../equipment/stack.ts';
import { ScatheError, show, unknown } from '../errors.ts';
import { readVector } from '../fields.ts';
import type { Vector } from '../geometry.ts';
import type { Loose } from '../vocabulary.ts';
import { refuse } from './filter.ts';
import type { Blow, HitResult, Marks, Outcome } from './hit.ts';
import { createHit, type LiveHit } from './live-hit.ts';
import type { AttackOptions, AttackPart, AttackPlan, Move } from './move.ts';
import { damage, preview } from './pipeline.ts';
import { originOf } from './source.ts';

const GRAVEST_FIRST: readonly Outcome[] = ['killed', 'hurt', 'negated'];

/** The held weapon's moves, or else the species', or else those of bare hands. */
export function movesOf(core: Core, body: Body): Readonly<Record<string, Move>> {
  const species = body.species === null ? undefined : core.book.species.byId.get(body.species);
  const hasAny = (moves: object | undefined): boolean => moves !== undefined && Object.keys(moves).length > 0;
  return [body.equipment.mainhand?.type.def.moves, species?.def.moves].find(hasAny) ?? core.book.settings.unarmed;
}

class LiveAttack implements AttackPlan {
  readonly attacker: Body;
  readonly target: Body;
  readonly weapon: Stack | null;
  readonly from: Vector | null;
  readonly name: string;
  readonly move: Move;
  parts: AttackPart[];
  spread: number;
  marks: Marks;
  readonly data: Loose;
  readonly hits: HitResult[] = [];

  constructor(core: Core, attacker: Body, target: Body, options: AttackOptions) {
    const moves = movesOf(core, attacker);
    const name = options.move ?? Object.keys(moves)[0];
    if (name === undefined) throw new ScatheError(`${show(attacker.id)} has no moves to attack with`, ['attacker']);
    if (!Object.hasOwn(moves, name)) throw unknown('move', name, Object.keys(moves), ['move']);
    const move = moves[name]!;
    if (move.unknown !== undefined)
      throw new ScatheError(`the move ${show(name)} cannot be used: ${move.unknown}`, ['move']);
    this.attacker = attacker;
    this.target = target;
    this.weapon = attacker.equipment.mainhand;
    this.from = originOf(
      options.from ? readVector(options.from, ['from']) : null,
      actorOf(core, options.direct, 'direct'),
      attacker,
    );
    this.name = name;
    this.move = move;
    this.parts = entriesOf(move.damage).map(([cause, amount]) => ({ cause, amount }));
    // A move that only pushes or poisons still has to get past the steps.
    if (this.parts.length === 0) this.parts.push({ cause: core.book.defaultCause.id, amount: 0 });
    this.spread = move.spread ?? 0;
    this.marks = options.marks ?? NOTHING;
    this.data = options.data;
  }

  get outcome(): Outcome {
    return GRAVEST_FIRST.find((outcome) => this.hits.some((hit) => hit.outcome === outcome)) ?? 'cancelled';
  }

  get dealt(): number {
    return this.hits.reduce((sum, hit) => sum + hit.dealt, 0);
  }

  random(): number {
    return this.attacker.core.roll();
  }

  toJSON(): object {
    const { attacker, target, weapon, name, hits, outcome, dealt } = this;
    return { attacker, target, weapon, name, hits, outcome, dealt };
  }
}

function strike(core: Core, attack: LiveAttack, options: AttackOptions, deal: typeof damage): void {
  core.calls.reading++;
  try {
    for (const step of core.book.attackSteps) step.plan?.(attack, core.world);
  } finally {
    core.calls.reading--;
  }
  const { attacker, target, weapon, spread, marks } = attack;
  const { direct, from, data, explain } = options;
  for (const { cause, amount } of attack.parts) {
    const blow: Blow = { cause, amount, attacker, direct, weapon, spread, from, marks, data, explain };
    const hit =
      attacker.alive || attack.hits.length > 0
        ? deal(core, target, blow, attack)
        : refuseDead(core, attack, blow, deal);
    attack.hits.push(hit);
    if (hit.outcome === 'killed' || !target.alive || hit.marks.missed || hit.cancelledBy === 'attacker-dead') return;
  }
}

function refuseDead(core: Core, attack: LiveAttack, blow: Blow, deal: typeof damage): LiveHit {
  const hit = createHit(core, attack.target, blow, attack);
  refuse(hit, 'attacker-dead');
  if (deal === damage) core.events.post('cancel', hit);
  return hit;
}

export function attack(core: Core, attacker: Body, target: Body, options: AttackOptions): LiveAttack {
  core.calls.requireSettled('attack');
  const live = new LiveAttack(core, attacker, target, options);
  const randomBefore = core.random.clone();
  try {
    strike(core, live, options, damage);
  } finally {
    if (live.outcome === 'cancelled') core.random = randomBefore;
    else if (live.hits.some((hit) => hit.outcome !== 'cancelled' && !hit.marks.missed)) finish(core, live);
  }
  return live;
}

function finish(core: Core, live: LiveAttack): void {
  const { calls, book, world } = core;
  core.warn(live.move.caveat);
  for (const step of book.attackSteps) if (step.commit) calls.attempt(() => step.commit?.(live, world));
  if (live.hits.every((hit) => hit.amount === 0 && (hit.marks.blocked || hit.outcome === 'cancelled'))) return;
  for (const effect of live.move.effects ?? []) {
    calls.attempt(() => addEffect(core, live.target, book.effects.get(effect), { source: live.attacker }));
  }
}

/** Each hit is previewed against the target as it is now. */
export function previewAttack(core: Core, attacker: Body, target: Body, options: AttackOptions): LiveAttack {
  const live = new LiveAttack(core, attacker, target, options);
  const randomBefore = core.random.clone();
  try {
    strike(core, live, options, preview);
  } finally {
    core.random = randomBefore;
  }
  return live;
}
