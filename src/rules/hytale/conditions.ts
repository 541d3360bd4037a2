import type { ConditionDef, Entity, Fields } from '../../engine/index.ts';
import { isGuarding } from './damage/blocking.ts';
import { isPlayer } from './is-player.ts';
import type { Known } from './vocabulary.ts';

/** Ten steps of 0.1 have to count as 1. */
const SLACK = 1e-9;

const COMPARISONS = {
  Gte: (excess: number): boolean => excess >= -SLACK,
  Gt: (excess: number): boolean => excess > SLACK,
  Lte: (excess: number): boolean => excess <= SLACK,
  Lt: (excess: number): boolean => excess < -SLACK,
  Equal: (excess: number): boolean => Math.abs(excess) <= SLACK,
};

/** A condition that changes only with state, effects or life, and so costs nothing in between. */
function fact(test: ConditionDef<Known>['test'], params: Fields = {}): ConditionDef<Known> {
  return { params, cached: true, test };
}

function isPlayerIn(entity: Entity<Known>, { gameMode }: { gameMode: string | null }): boolean {
  return isPlayer(entity) && (gameMode === null || gameMode.toLowerCase() === entity.state.gameMode.toLowerCase());
}

export const conditions: Record<string, ConditionDef<Known>> = {
  Alive: fact((entity) => entity.alive),
  Sprinting: fact(({ state }) => state.sprinting),
  Gliding: fact(({ state }) => state.gliding),
  Charging: fact(({ state }) => state.charging),
  Wielding: fact(isGuarding),
  Suffocating: fact(({ state }) => state.underwater || state.insideBlock),
  RegenHealth: fact(({ state }) => state.regenHealth),
  Vulnerable: fact((entity) => !entity.invulnerable),
  IsPlayer: fact(isPlayer),
  Player: fact(isPlayerIn, { gameMode: { type: 'string', initial: null } }),
  CheckPlayerGameMode: fact(isPlayerIn, { gameMode: { type: 'string' } }),
  HasEffect: fact((entity, { effect }) => entity.effectLevel(effect) > 0, { effect: { type: 'effect' } }),
  Environment: fact(({ state }, { anyOf }) => [anyOf].flat().includes(state.environment), { anyOf: { type: 'json' } }),
  NoDamageTaken: {
    params: { delay: { type: 'number', min: 0 } },
    test: (entity, { delay }) => entity.secondsSinceHurt >= delay,
  },
  OutOfCombat: {
    params: { delay: { type: 'number', min: 0, initial: null } },
    test: (entity, { delay }) => entity.secondsSinceCombat >= (delay ?? entity.world.options.outOfCombatSeconds),
  },
  Stat: {
    params: {
      stat: { type: 'stat' },
      amount: { initial: 0 },
      comparison: { initial: 'Gte', oneOf: Object.keys(COMPARISONS) },
    },
    test: (entity, { stat, amount, comparison }) =>
      COMPARISONS[comparison as keyof typeof COMPARISONS](entity.value(stat) - amount),
  },
};
