import { wholeTicks } from '../../base/ticks.ts';
import { NONE } from '../../base/values.ts';
import type { EntityState } from '../../state/entity-state.ts';
import { HeldCast, type Order } from '../../state/held-cast.ts';
import { VALUE } from '../../state/stat-store.ts';
import { presentEntity, type WorldState } from '../../state/world-state.ts';
import { queueCastProcs } from '../actions/procs.ts';
import { Run, runAction, runActions } from '../actions/run.ts';
import { addEffect } from '../effects/add.ts';
import { writeStat } from '../stats/values.ts';
import { costOf, rankKnown, targetRefusal } from './checks.ts';
import { cooldownOf, hastedTicks, spendCharge } from './cooldowns.ts';
import { setCast, tell } from './interrupt.ts';

/** All that the game's own functions have to say before it goes off, so that one which throws leaves nothing half done. */
export interface Bill {
  readonly order: Order;
  /** Also those who do not qualify yet, since a channel picks its targets at each tick. */
  readonly named: Order['targets'];
  readonly costs: readonly number[];
  readonly cooldown: number;
}

/** Without those in an area who do not qualify. */
export function narrowed(world: WorldState, caster: EntityState, order: Order): Order {
  if (!order.area) return order;
  return {
    ...order,
    targets: order.targets.filter((target) => targetRefusal(world, caster, order.spell, target) === null),
  };
}

export function billOf(world: WorldState, caster: EntityState, order: Order): Bill {
  const { spell } = order;
  return {
    order: narrowed(world, caster, order),
    named: order.targets,
    costs: spell.costs.length === 0 ? NONE : spell.costs.map((cost) => costOf(world, order, cost)),
    cooldown: cooldownOf(world, caster, spell),
  };
}

/** The moment that it goes off: it is paid for, and it lands, flies or starts its channel. */
export function release(
  world: WorldState,
  caster: EntityState,
  { order, named, costs, cooldown }: Bill,
  at: number,
): void {
  const { spell } = order;
  const { type, channel } = spell;
  if (channel === null) tell(world, 'castFinish', order);
  if (world.rules.procs) queueCastProcs(world, caster, order);
  world.warn(type.def.caveat);
  if (cooldown > 0) spendCharge(world, caster, type, cooldown, at);
  for (let index = 0; index < costs.length; index++) {
    const { stat } = spell.costs[index]!;
    writeStat(world, caster, stat, caster.cell(stat, VALUE) - costs[index]!);
  }
  if (channel === null) deliver(world, order);
  else if (caster.alive) {
    const dueAt = at + hastedTicks(world, caster, channel.seconds);
    setCast(caster, 'casting', new HeldCast(world, { ...order, targets: named }, 'channel', dueAt));
  }
  const { toggle } = type.def;
  if (toggle === undefined || caster.life !== order.life || rankKnown(world, caster, type.id) === 0) return;
  world.calls.attempt(() => addEffect(world, caster, toggle, { source: caster }));
}

/** Runs its actions now, or sends them on their way. */
export function deliver(world: WorldState, order: Order): void {
  const { spell } = order;
  const flight = order.flight ?? spell.flight;
  if (flight === 0 || world.calls.previewing) perform(world, order);
  else
    new HeldCast(world, { ...order, flight }, 'flight', world.tick + wholeTicks(flight, world.rules.tickRate)).start();
}

export function perform(world: WorldState, order: Order): void {
  const { targets } = order;
  const { actions, needsTarget } = order.spell;
  if (targets.length === 1) {
    runActions(world, actions, runOf(order, targets[0]!));
    return;
  }
  // What is done to the caster is done once, unless every target avoided the ability.
  const caster = presentEntity(order.source);
  const alone = targets.length === 0 && order.area && caster !== null ? runOf(order, caster) : null;
  const all = targets.map((target) => runOf(order, target));
  let runs = all;
  for (const action of actions) {
    if (action.toSelf || (alone !== null && action.run !== null && !needsTarget)) {
      const run =
        action.ifTarget === null
          ? (runs[0] ?? alone)
          : runs.find(({ target }) => world.calls.ask((asked) => action.ifTarget!(asked, order.source), target));
      const dealt = all.reduce((sum, each) => sum + each.dealt, 0);
      if (run) runAction(world, action, Object.assign(runOf(order, run.target), { dealt }));
    } else runs = runs.filter((run) => runAction(world, action, run));
  }
}

function runOf({ spell, source, life, marks, data }: Order, target: EntityState): Run {
  const run = new Run('ability', source, target, 1);
  run.sourceLife = life;
  run.ability = spell.type.id;
  run.rank = spell.number;
  run.marks = marks;
  run.data = data;
  return run;
}
