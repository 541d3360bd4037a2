import type { Marks } from '../../../contract/hits.ts';
import type { HealSource } from '../../healing/heal.ts';
import { applyHeal, untriedHeal } from '../../healing/heal.ts';
import type { Kind, Run } from '../run.ts';
import { shownModified } from './damage.ts';

export function healSourceOf({ reason, source, ability, effect }: Run, marks: Marks): HealSource {
  return { reason, source, ability, marks, effect: effect?.id };
}

export const heal: Kind = {
  compile(def, site) {
    const amount = site.amount(def.heal!, ['heal'], { scaled: true, min: 0, hidden: true });
    site.show(['heal'], (run, recipient) => {
      const given = amount(run);
      const healed = shownModified(
        run,
        'healing',
        given,
        untriedHeal(recipient, given, healSourceOf(run, run.marksFor(def))),
      );
      return run.stage.rules.health.round?.(healed) ?? healed;
    });
    return (run, recipient) => void applyHeal(run.stage, recipient, amount(run), healSourceOf(run, run.marksFor(def)));
  },
};
