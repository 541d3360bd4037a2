import {
  type Attack,
  type AttackPlan,
  type CombatAction,
  defineAttackStep,
  defineReaction,
  type Loose,
} from '../../../engine/index.ts';
import { angleOf, isWithin } from '../angles.ts';
import type { Impact, MoveOverride, Scaling, Sequel } from '../data.ts';
import type { Known } from '../vocabulary.ts';

/** Each field is chosen by itself: the head's, or else the arc's. */
function overrideOf({ move: { data }, marks }: Attack<Known>, field: keyof MoveOverride): MoveOverride | undefined {
  if (marks.headshot && data?.head?.[field] !== undefined) return data.head;
  const arc = typeof marks.angled === 'number' ? data?.angled?.[marks.angled] : undefined;
  return arc?.[field] === undefined ? undefined : arc;
}

export function scalingOf(attack: Attack<Known>): Scaling | undefined {
  return overrideOf(attack, 'damage') ?? attack.move.data;
}

export function impactOf(attack: Attack<Known> | null): Impact | undefined {
  return attack === null ? undefined : (overrideOf(attack, 'impact') ?? attack.move.data)?.impact;
}

/** Marks the first arc that the attacker stands in. With unknown positions there is none. */
function markArc(attack: AttackPlan<Known>): void {
  const arcs = attack.move.data?.angled;
  if (arcs === undefined) return;
  const angle = angleOf(attack.target, attack.from, attack.marks);
  const index = angle === null ? -1 : arcs.findIndex((arc) => isWithin(arc, angle));
  if (index >= 0) attack.marks = { ...attack.marks, angled: index };
}

const lists = new WeakMap<Sequel, readonly CombatAction<Loose>[]>();

export function actionsOf(sequel: Sequel): readonly CombatAction<Loose>[] {
  if (!lists.has(sequel))
    lists.set(sequel, Object.freeze(sequel.map((entry) => (typeof entry === 'string' ? { effect: entry } : entry))));
  return lists.get(sequel) as readonly CombatAction<Loose>[];
}

function follow({ attacker, target }: Attack<Known>, sequel: Sequel | undefined): void {
  if (sequel !== undefined) target.world.perform(target, actionsOf(sequel), { source: attacker });
}

/** The damage of a hit to the head, or else of one from an angle, in place of the move's own; and what follows it. */
export const overrides = defineAttackStep({
  name: 'overrides',
  plan(attack: AttackPlan<Known>) {
    markArc(attack);
    const override = overrideOf(attack, 'damage');
    if (override?.damage === undefined) return;
    const parts = Object.entries(override.damage).map(([cause, amount = 0]) => ({ cause, amount }));
    attack.parts = parts.length > 0 ? parts : [{ cause: 'Physical', amount: 0 }];
    attack.spread = override.spread ?? 0;
  },
  commit(attack: Attack<Known>) {
    const { data } = attack.move;
    const blocked = attack.hits.some((hit) => hit.blocked);
    follow(attack, blocked ? data?.blocked : (overrideOf(attack, 'next') ?? data)?.next);
  },
});

/** A reaction, since an attack that is wholly cancelled commits nothing. */
export const failed = defineReaction<'failed', 'cancel', Known>({
  name: 'failed',
  on: 'cancel',
  run(hit) {
    const { attack } = hit;
    if (attack?.outcome === 'cancelled' && attack.hits[0] === hit && attack.attacker.alive)
      follow(attack, attack.move.data?.failed);
  },
});
