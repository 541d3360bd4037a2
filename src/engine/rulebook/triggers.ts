import type { FieldPath } from '../base/errors.ts';
import { entriesOf } from '../base/values.ts';
import type { CombatActionDef } from '../contract/actions.ts';
import type { StatTrigger } from '../contract/stats.ts';
import type { CompiledAction } from './actions.ts';
import { ACTING, compileAction } from './actions.ts';
import type { CompileScope } from './scope.ts';

export interface CompiledTrigger {
  readonly def: StatTrigger;
  /** Nobody does them, so its effects have no source. */
  readonly actions: readonly CompiledAction[];
}

export function compileTrigger(def: StatTrigger, path: FieldPath, scope: CompileScope): CompiledTrigger {
  const written: CombatActionDef[] = [
    ...entriesOf(def.set).map(([stat, value]) => ({ setStats: { [stat]: value } })),
    ...entriesOf(def.add).map(([stat, base]) => ({ setStats: { [stat]: { base, fromTarget: { [stat]: 1 } } } })),
    ...(def.removeEffects ?? []).map((removeEffect) => ({ removeEffect })),
    ...(def.addEffects ?? []).map((effect) => ({ effect })),
  ];
  return { def, actions: written.map((action) => compileAction(action, {}, ACTING, path, scope)) };
}
