import { type FieldPath, ScatheError, show } from '../base/errors.ts';
import { deepEqual, entriesOf, interned } from '../base/values.ts';
import type { Ability, AbilityDef, AbilityRank } from '../contract/abilities.ts';
import type { Amount } from '../contract/amounts.ts';
import { type CompiledAction, compileActions, writableStat } from './actions.ts';
import type { Blockers } from './blockers.ts';
import { compileBlockers } from './blockers.ts';
import { type Test, testOf } from './conditions.ts';
import type { CompiledEffect } from './effects.ts';
import type { CompileScope } from './scope.ts';
import type { CompiledStat } from './stats.ts';
import { loaded } from './table.ts';

/** One rank of an ability, whole. Times are in seconds. */
export interface CompiledRank {
  readonly type: CompiledAbility;
  readonly number: number;
  readonly costs: readonly { readonly stat: CompiledStat; readonly amount: Amount }[];
  readonly cast: number;
  readonly channel: NonNullable<AbilityRank['channel']> | null;
  readonly flight: number;
  readonly cooldown: Amount;
  readonly charges: number;
  readonly requires: Test | null;
  readonly requiresTarget: Test | null;
  readonly actions: readonly CompiledAction[];
  /** The moves that its strikes need; true for the first. */
  readonly strikes: readonly (string | true)[];
  /** Something in it concerns a target, so it is refused without one. */
  readonly needsTarget: boolean;
}

export interface CompiledAbility extends Ability {
  readonly ranks: CompiledRank[];
  readonly side: NonNullable<AbilityDef['target']>;
  /** Where an entity keeps its cooldown. */
  readonly cooldownKey: string;
  readonly onGlobalCooldown: boolean;
  readonly blockers: Blockers;
}

export function cooldownKey(kind: 'ability' | 'shared', id: string): string {
  return interned(`${kind}:${id}`);
}

export const IN_FLIGHT = 'a strike needs its weapon in hand, so it cannot be in flight. Use "damage".';

function compileRank(type: CompiledAbility, def: AbilityRank, path: FieldPath, scope: CompileScope): CompiledRank {
  const { cast = 0, channel = null, flight = 0, cooldown = 0, charges = 1 } = def;
  const actions = compileActions(def.do, { ability: type.id }, [...path, 'do'], scope);
  const strikes = actions.flatMap((action) => action.def.strike ?? []);
  const requiresTarget = testOf(def.requiresTarget, [...path, 'requiresTarget'], scope);
  if (charges > 1 && cooldown === 0)
    throw new ScatheError('charges need a cooldown to come back by', [...path, 'charges']);
  if (flight > 0 && strikes.length > 0) throw new ScatheError(IN_FLIGHT, [...path, 'flight']);
  if (type.def.whileCasting && (cast > 0 || channel !== null)) {
    throw new ScatheError('only an instant can be used while casting', [...path, 'whileCasting']);
  }
  return {
    type,
    number: type.ranks.length + 1,
    costs: entriesOf(def.cost).map(([id, amount]) => ({
      stat: writableStat(id, [...path, 'cost', id], scope),
      amount,
    })),
    cast,
    channel,
    flight,
    cooldown,
    charges,
    requires: testOf(def.requires, [...path, 'requires'], scope),
    requiresTarget,
    actions,
    strikes,
    needsTarget:
      type.side === 'foe' ||
      requiresTarget !== null ||
      actions.some(({ toSelf, run, ifTarget }) => ifTarget !== null || (!toSelf && run === null)),
  };
}

export function compileAbility(
  id: string,
  def: AbilityDef,
  effectsByWord: ReadonlyMap<string, readonly CompiledEffect[]>,
  scope: CompileScope,
): CompiledAbility {
  const path = ['abilities', id];
  const { blockedBy = [], sharedCooldown } = def;
  const type: CompiledAbility = loaded(id, def, {
    ranks: [],
    side: def.target ?? 'any',
    cooldownKey: sharedCooldown === undefined ? cooldownKey('ability', id) : cooldownKey('shared', sharedCooldown),
    onGlobalCooldown: def.globalCooldown ?? true,
    blockers: compileBlockers(blockedBy, effectsByWord, [...path, 'blockedBy']),
  });
  let whole: AbilityRank = def;
  type.ranks.push(compileRank(type, whole, path, scope));
  for (const [index, changes] of (def.ranks ?? []).entries()) {
    whole = { ...whole, ...Object.fromEntries(entriesOf<unknown>({ ...changes })) };
    type.ranks.push(compileRank(type, whole, [...path, 'ranks', index], scope));
  }
  return type;
}

/** Charges are counted from the time left, so those who share them have to agree on how long each takes. */
export function checkSharedCooldowns(abilities: Iterable<CompiledAbility>): void {
  const first = new Map<string, CompiledRank>();
  for (const { id, cooldownKey: key, ranks } of abilities) {
    const [rank] = ranks as [CompiledRank];
    const other = first.get(key) ?? rank;
    first.set(key, other);
    if (other.charges === rank.charges && (rank.charges === 1 || deepEqual(other.cooldown, rank.cooldown))) continue;
    const problem = `${show(id)} shares its charges with ${show(other.type.id)}, so the two need the same charges and cooldown`;
    throw new ScatheError(problem, ['abilities', id, 'sharedCooldown']);
  }
}

/** The stats that a cost or a cooldown is worked out from, or null if a function may read anything. */
export function statsBehind(abilities: Iterable<CompiledAbility>): Set<string> | null {
  const ranks = [...abilities].flatMap((type) => type.ranks);
  const amounts = ranks.flatMap(({ cooldown, costs }) => [cooldown, ...costs.map(({ amount }) => amount)]);
  if (amounts.some((each) => typeof each === 'function')) return null;
  return new Set(
    amounts.flatMap((each) => (typeof each === 'object' ? Object.keys({ ...each.from, ...each.fromTarget }) : [])),
  );
}

export function checkRank({ id, ranks: { length } }: CompiledAbility, rank: number, path: FieldPath): void {
  if (rank > length)
    throw new ScatheError(
      `${show(id)} has ${length} ${length === 1 ? 'rank' : 'ranks'}, so it has no rank ${rank}`,
      path,
    );
}

/** The highest rank that it has, if the number is higher still. */
export function rankOf(type: CompiledAbility, number: number): CompiledRank {
  return type.ranks[Math.max(1, Math.min(number, type.ranks.length)) - 1]!;
}
