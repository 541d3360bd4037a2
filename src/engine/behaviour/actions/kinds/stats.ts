import { MAX, VALUE } from '../../../base/cells.ts';
import { entriesOf } from '../../../base/values.ts';
import { writableStat } from '../../../rulebook/actions.ts';
import type { CompiledStat } from '../../../rulebook/stats.ts';
import { NO_SOURCE } from '../../../state/checked.ts';
import type { EntityState } from '../../../state/entity-state.ts';
import { applyHeal } from '../../healing/heal.ts';
import { writeStat } from '../../stats/values.ts';
import type { Kind } from '../run.ts';
import { healSourceOf } from './heal.ts';

/** `change` gives what is added, or for `setStats` the new value. */
function ofStats(
  field: 'stats' | 'fractions' | 'setStats',
  change: (amount: number, stat: CompiledStat, recipient: EntityState) => number,
): Kind {
  const sets = field === 'setStats';
  return {
    compile(def, site) {
      const changes = entriesOf(def[field]).map(([id, written]) => ({
        stat: writableStat(id, site.path, site.scope),
        amount: site.amount(written, [field, id], { scaled: !sets }),
      }));
      return (run, recipient) => {
        const world = run.stage;
        const blamed = { ...NO_SOURCE, attacker: run.source, effect: run.effect?.id ?? null, ability: run.ability };
        for (const { stat, amount } of changes) {
          if (!recipient.alive) return;
          const step = change(amount(run), stat, recipient);
          if (!sets && stat === world.rules.health && step > 0)
            applyHeal(world, recipient, step, healSourceOf(run, run.marks));
          else writeStat(world, recipient, stat, sets ? step : recipient.cell(stat, VALUE) + step, blamed);
        }
      };
    },
  };
}

export const stats: Kind = ofStats('stats', (amount) => amount);
export const fractions: Kind = ofStats('fractions', (share, stat, recipient) => share * recipient.cell(stat, MAX));
export const setStats: Kind = ofStats('setStats', (value) => value);
