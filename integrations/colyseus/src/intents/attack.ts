import type { Entity, Vocabulary, World } from 'scathe';
import * as v from 'valibot';
import { checkKeys } from '../options.ts';
import { distance } from './distance.ts';
import type { Intent } from './intents.ts';
import { refuse } from './refuse.ts';

type ByMove<V extends Vocabulary> = number | ((attacker: Entity<V>, move: string) => number);

export interface AttackRules<V extends Vocabulary = Vocabulary> {
  /** Seconds from one attack to the next. Defaults to 0.5. */
  every?: ByMove<V>;
  /** The greatest distance, once the host has given either of the two a position. Defaults to 3. */
  reach?: ByMove<V>;
  /** Anything else, such as line of sight. */
  allow?(attacker: Entity<V>, target: Entity<V>, move: string): boolean;
}

const input = v.strictObject({ target: v.string(), move: v.optional(v.string()) });

/** The client names a target and perhaps a move. The weapon in the server's world decides what that does. */
export function attackIntent(world: World, rules: AttackRules): Intent<Vocabulary, v.InferOutput<typeof input>> {
  checkKeys(rules, 'attack option', ['every', 'reach', 'allow']);
  const { every = 0.5, reach = 3, allow } = rules;
  const moveOf = (attacker: Entity, named: string | undefined): string | undefined =>
    Object.keys(world.moves(attacker)).find((move) => named === undefined || move === named);
  const amount = (rule: ByMove<Vocabulary>, attacker: Entity, move: string): number =>
    typeof rule === 'number' ? rule : rule(attacker, move);
  return {
    input,
    every(attacker, asked) {
      const move = moveOf(attacker, asked.move);
      return move === undefined ? 0 : amount(every, attacker, move);
    },
    run(attacker, asked) {
      const move = moveOf(attacker, asked.move);
      const target = world.get(asked.target);
      if (!attacker.canAttack) return refuse('blocked');
      if (move === undefined) return refuse('no-such-move');
      if (target === undefined || target === attacker || !target.alive) return refuse('no-such-target');
      if (!(distance(attacker, target) <= amount(reach, attacker, move))) return refuse('out-of-reach');
      if (allow !== undefined && !allow(attacker, target, move)) return refuse('not-allowed');
      return world.attack(attacker, target, { move });
    },
  };
}
