import type { FieldPath } from '../base/errors.ts';
import { ScatheError, show } from '../base/errors.ts';
import { NOTHING } from '../base/values.ts';
import type { AttachmentKind } from '../contract/attachments.ts';
import type { Marks } from '../contract/hits.ts';
import type { Proc } from '../contract/procs.ts';
import type { CompiledAction } from './actions.ts';
import { ACTING, compileActions } from './actions.ts';
import { testOf } from './conditions.ts';
import { compileAmount } from './formulas/amounts.ts';
import type { Formula, Value } from './formulas/formula.ts';
import type { Place } from './formulas/place.ts';
import type { CompiledMoment } from './moments.ts';
import { compileMoment } from './moments.ts';
import type { Narrowing } from './narrowing.ts';
import { compileNarrowing } from './narrowing.ts';
import type { CompileScope } from './scope.ts';

export interface CompiledProc {
  /** Null for the `do` of a step. */
  readonly moment: CompiledMoment | null;
  readonly narrowing: Narrowing | null;
  readonly skipsPulses: boolean;
  readonly test: Formula | null;
  readonly chance: Value | null;
  readonly cooldown: Value;
  readonly chains: boolean;
  readonly byApplier: boolean;
  /** Where an entity keeps its cooldown. */
  readonly key: string;
  readonly actions: readonly CompiledAction[];
  /** Its hits and heals say what they are a proc of. */
  readonly marks: Marks;
}

/** What a proc or a step belongs to. */
export interface Owner {
  readonly kind: AttachmentKind;
  readonly id: string;
}

const SOLITARY = ['turnStart', 'turnEnd', 'spawn', 'respawn'];

export function compileProc(def: Proc, owner: Owner, path: FieldPath, scope: CompileScope): CompiledProc {
  const moment = compileMoment(def.on, [...path, 'on'], scope);
  const followUp = compileFollowUp(def, moment.sort, owner, path, scope);
  const aimless = followUp.actions.findIndex(({ needsTarget }) => needsTarget);
  if (aimless >= 0 && !followUp.byApplier && SOLITARY.includes(def.on)) {
    const problem = `at ${show(def.on)} there is no other party, so this would never happen. Give it "to": self, foes or allies.`;
    throw new ScatheError(problem, [...path, 'do', aimless]);
  }
  return {
    ...followUp,
    moment,
    skipsPulses: !moment.broad && (def.from ?? def.effects) === undefined,
    narrowing: compileNarrowing(def, moment.sort, def.on, path, scope),
  };
}

/** All of a proc but its moment. `sort` is what its `event.` is. */
export function compileFollowUp(
  def: Omit<Proc, 'on'>,
  sort: string,
  { kind, id }: Owner,
  path: FieldPath,
  scope: CompileScope,
  lets?: Place['lets'],
): CompiledProc {
  const byApplier = def.by === 'applier';
  if (byApplier && kind !== 'effect')
    throw new ScatheError('only what belongs to an effect has an applier', [...path, 'by']);
  const place: Place = { ...ACTING, own: kind, hit: sort === 'hit', event: sort, lets };
  return {
    moment: null,
    narrowing: null,
    skipsPulses: false,
    test: testOf(def.if, place, [...path, 'if'], scope),
    chance: def.chance === undefined ? null : compileAmount(def.chance, place, [...path, 'chance'], scope),
    cooldown: compileAmount(def.cooldown ?? 0, place, [...path, 'cooldown'], scope),
    chains: def.chains ?? byApplier,
    byApplier,
    key: `${kind}:${id}:${path.slice(2).join('.')}`,
    actions: compileActions(def.do, byApplier ? { effect: id } : {}, place, [...path, 'do'], scope),
    marks: byApplier ? NOTHING : Object.freeze({ proc: id }),
  };
}
