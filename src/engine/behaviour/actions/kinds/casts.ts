import { show } from '../../../base/errors.ts';
import { limits } from '../../../base/limits.ts';
import { LAST_TICK } from '../../../base/ticks.ts';
import { entriesOf } from '../../../base/values.ts';
import { Changed } from '../../../state/change-log.ts';
import { reduceCooldown } from '../../abilities/cooldowns.ts';
import { interrupt as interruptCast } from '../../abilities/interrupt.ts';
import { deliver, freeOrder } from '../../abilities/release.ts';
import type { Kind } from '../run.ts';

export const interrupt: Kind = {
  compile(_def, site) {
    const lockout = site.optional('lockout', { min: 0, max: limits.seconds });
    return (run, recipient) => void interruptCast(run.stage, recipient, { source: run.source, lockout: lockout(run) });
  },
};

export const reduceCooldowns: Kind = {
  compile(def, site) {
    const cuts = entriesOf(def.reduceCooldowns).map(([id, written]) => ({
      id,
      seconds: site.amount(written, ['reduceCooldowns', id], { min: 0 }),
    }));
    return (run, recipient) => {
      for (const { id, seconds } of cuts) reduceCooldown(run.stage, recipient, id, seconds(run));
    };
  },
};

export const delayCast: Kind = {
  compile(def, site) {
    const seconds = site.amount(def.delayCast!, ['delayCast'], { min: -limits.seconds, max: limits.seconds });
    return (run, recipient) => {
      const { casting } = recipient;
      const ticks = casting === null ? 0 : seconds(run) * run.stage.rules.tickRate;
      if (casting === null || ticks === 0 || (casting.channel && ticks > 0)) return;
      const moved = casting.edit();
      if (casting.channel) moved.fullSpan ??= casting.endsAt - casting.startedAt;
      moved.dueAt = Math.max(run.stage.tick, Math.min(casting.dueAt + ticks, LAST_TICK));
      run.stage.changes?.mark(recipient.row, Changed.abilities);
    };
  },
};

export const cast: Kind = {
  compile(def, site) {
    const id = def.cast!;
    const { toggle, ranks = [], ...first } = site.scope.draft.abilities.get(id)!;
    if (
      toggle !== undefined ||
      [first, ...ranks].some(({ channel, flight }) => channel !== undefined || flight === 'host')
    ) {
      throw site.error(
        `an action cannot cast ${show(id)}, since a channel, a toggle or the host's flight needs a cast of its own`,
        'cast',
      );
    }
    return ({ stage: world, source, marks, data }, recipient) => {
      if (source === null || !world.calls.admitRepeat()) return;
      const order = freeOrder(world, source, world.rules.abilities.get(id), recipient, marks, data);
      world.calls.nest(id, () => deliver(world, order));
    };
  },
};
