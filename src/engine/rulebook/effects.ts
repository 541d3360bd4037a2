import { describeUnknown, nearest, ScatheError } from '../base/errors.ts';
import type { CombatActionDef } from '../contract/actions.ts';
import type { Effect, EffectDef } from '../contract/effects.ts';
import { type CompiledAction, compileAction, compileActions } from './actions.ts';
import { type Test, testOf } from './conditions.ts';
import { type CompiledGrants, compileGrants } from './grants.ts';
import type { CompileScope } from './scope.ts';
import { loaded } from './table.ts';

export interface CompiledEffect extends Effect {
  readonly grants: CompiledGrants | null;
  readonly invulnerable: boolean;
  /** Ticks between pulses by level; empty if it does not repeat. */
  readonly periods: readonly number[];
  readonly pulse: readonly CompiledAction[];
  readonly countsDown: boolean;
  readonly holds: Test | null;
  /** Entity tags that keep it off, such as `immune:poison`. */
  readonly immunityTags: readonly string[];
  /** The effects that keep it off. */
  readonly keptOffBy: string[];
}

function pulseOf(id: string, { pulse = {}, onPulse }: EffectDef, scope: CompileScope): CompiledAction[] {
  const { damage, spread, heal, stats, fractions } = pulse;
  const path = ['effects', id, 'pulse'];
  const source = { effect: id };
  const short: (CombatActionDef | undefined)[] = [
    // An entry for each cause: a pulse's causes are hits apart, not parts of one blow.
    ...Object.entries(damage ?? {}).map(([cause, amount]) => ({ damage: { [cause]: amount }, spread })),
    heal === undefined ? undefined : { heal },
    stats && { stats },
    fractions && { fractions },
  ];
  const actions = [
    ...short.flatMap((action) => (action === undefined ? [] : compileAction(action, source, path, scope))),
    ...compileActions(pulse.do, source, [...path, 'do'], scope),
  ];
  if (onPulse === undefined) return actions;
  return [
    ...actions,
    compileAction(({ effect }, world) => effect!.target.alive && onPulse(effect!, world), source, path, scope),
  ];
}

export function compileEffect(id: string, def: EffectDef, scope: CompileScope): CompiledEffect {
  const path = ['effects', id];
  if (def.absorbCauses !== undefined && def.absorb === undefined) {
    throw new ScatheError('absorbCauses needs absorb, the amount that the effect takes', [...path, 'absorbCauses']);
  }
  return loaded(id, def, {
    grants: compileGrants('effect', id, def, path, scope),
    invulnerable: def.invulnerable ?? false,
    harmful: def.harmful ?? !(def.tags?.includes('buff') || (def.absorb ?? def.pulse?.heal) !== undefined),
    periods: [def.pulse?.every ?? []].flat().map((every) => every * scope.tickRate),
    pulse: pulseOf(id, def, scope),
    countsDown: def.pulse?.countsDown ?? false,
    holds: testOf(def.while, [...path, 'while'], scope),
    immunityTags: [id, ...(def.tags ?? [])].map((word) => `immune:${word}`),
    keptOffBy: [],
  });
}

/** From each id and tag to the effects that it stands for. */
export function effectsByWord(effects: Iterable<CompiledEffect>): Map<string, CompiledEffect[]> {
  const byWord = new Map<string, CompiledEffect[]>();
  for (const effect of effects) {
    for (const word of new Set([effect.id, ...effect.tags])) {
      if (byWord.get(word)?.push(effect) === undefined) byWord.set(word, [effect]);
    }
  }
  return byWord;
}

/** A word like none that is known may be the tag of an effect that a later `extend` adds. */
export function linkImmunities(
  effects: readonly CompiledEffect[],
  byWord: ReadonlyMap<string, readonly CompiledEffect[]>,
): void {
  for (const { id, def } of effects) {
    for (const [index, word] of (def.immuneTo ?? []).entries()) {
      for (const effect of byWord.get(word) ?? []) effect.keptOffBy.push(id);
      if (byWord.has(word) || nearest(word, byWord.keys()) === undefined) continue;
      throw new ScatheError(describeUnknown('effect or tag', word, byWord.keys()), ['effects', id, 'immuneTo', index]);
    }
  }
}
