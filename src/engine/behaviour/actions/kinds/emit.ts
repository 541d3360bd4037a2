import { show } from '../../../base/errors.ts';
import { check } from '../../../base/shape.ts';
import { entriesOf } from '../../../base/values.ts';
import type { Amount } from '../../../contract/amounts.ts';
import { amountShape } from '../../../contract/amounts.ts';
import { ENGINE_EVENTS } from '../../../contract/events.ts';
import type { Kind } from '../run.ts';

export const emit: Kind = {
  aimless: true,
  compile(def, site) {
    const type = def.emit!;
    if ((ENGINE_EVENTS as readonly string[]).includes(type))
      throw site.error(`only the engine sends ${show(type)}. Declare an event of your own.`, 'emit');
    const args = entriesOf(def.args).map(([name, written]) => {
      const amount: Amount = check(amountShape(), written, site.scope, [...site.path, 'args', name]);
      return [name, site.amount(amount, ['args', name])] as const;
    });
    return (run, target) => {
      const numbers = Object.fromEntries(args.map(([name, amount]) => [name, amount(run)]));
      run.stage.events.post(type, {
        ...numbers,
        source: run.source,
        target,
        ability: run.ability,
        data: def.data ?? run.data,
      });
    };
  },
};
