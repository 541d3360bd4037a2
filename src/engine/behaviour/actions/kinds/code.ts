import { check } from '../../../base/shape.ts';
import { entriesOf } from '../../../base/values.ts';
import type { CombatAction, CombatActionDef } from '../../../contract/actions.ts';
import type { Amount } from '../../../contract/amounts.ts';
import { amountShape } from '../../../contract/amounts.ts';
import { allFields, fieldType } from '../../../rulebook/fields.ts';
import type { Kind } from '../run.ts';

/** A function in a `do` list. */
export const code: Kind = {
  aimless: true,
  compile(_def, { written }) {
    const work = written as Exclude<CombatAction, CombatActionDef>;
    return (run, recipient) => run.stage.calls.nest(run.ability, () => work(run.contextFor(recipient), run.stage.api));
  },
};

/** One of the rules' own actions. */
export const act: Kind = {
  compile(def, site) {
    const { params, run: work } = site.scope.draft.actions.get(def.act!)!;
    const fixed: Record<string, unknown> = { ...def.args };
    const amounts = entriesOf(def.args).flatMap(([name, written]) => {
      const field = Object.hasOwn(params, name) ? params[name]! : null;
      if (
        field === null ||
        !['number', 'integer'].includes(fieldType(field)) ||
        typeof written === 'number' ||
        written === null
      )
        return [];
      const { min, max } = field;
      // It stands in while the others are checked.
      fixed[name] = min ?? max ?? 0;
      const amount: Amount = check(amountShape(), written, site.scope, [...site.path, 'args', name]);
      return [
        [name, site.amount(amount, ['args', name], { min, max, whole: fieldType(field) === 'integer' })] as const,
      ];
    });
    const checked = check(allFields(params, 'parameter'), fixed, site.scope, [...site.path, 'args']);
    return (run, recipient) => {
      const args = { ...checked, ...Object.fromEntries(amounts.map(([name, amount]) => [name, amount(run)])) };
      run.stage.calls.nest(run.ability, () => work(recipient, args, run.stage.api, run.contextFor(recipient)));
    };
  },
};
