import type { Marks } from '../../../contract/hits.ts';
import type { HealSource } from '../../healing/heal.ts';
import { applyHeal, modifiedHeal } from '../../healing/heal.ts';
import type { Kind, Run } from '../run.ts';

export function healSourceOf({ reason, source, ability, effect }: Run, marks: Marks): HealSource {
  return { reason, source, ability, marks, effect: effect?.id };
}

export const heal: Kind = {
  compile(def, site) {
    const amount = site.amount(def.heal!, ['heal'], { scaled: true, min: 0, hidden: true });
    site.show(['heal'], (run, recipient) =>
      modifiedHeal(run.stage, recipient, amount(run), healSourceOf(run, run.marksFor(def))),
    );
    return (run, recipient) => void applyHeal(run.stage, recipient, amount(run), healSourceOf(run, run.marksFor(def)));
  },
};
