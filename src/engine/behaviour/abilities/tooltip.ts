import { MIN } from '../../base/cells.ts';
import type { Loose } from '../../base/values.ts';
import { NOTHING } from '../../base/values.ts';
import type { AbilityExplanation, ActionReading } from '../../contract/abilities.ts';
import type { AmountRange } from '../../contract/amounts.ts';
import { rankOf } from '../../rulebook/abilities.ts';
import type { CompiledAction } from '../../rulebook/actions.ts';
import type { Lets } from '../../rulebook/formulas/amounts.ts';
import { workOutLets } from '../../rulebook/formulas/amounts.ts';
import { reads } from '../../rulebook/formulas/formula.ts';
import { Outcomes, rangeOf } from '../../rulebook/formulas/outcomes.ts';
import type { EntityState } from '../../state/entity-state.ts';
import type { Order } from '../../state/held-cast.ts';
import type { WorldState } from '../../state/world-state.ts';
import type { Run } from '../actions/run.ts';
import { runAction } from '../actions/run.ts';
import { ability, costsOf } from './readings.ts';
import { pay, runOf } from './release.ts';

/** Works out the values that a list has named so far. Those with dice are rolled anew for each try. */
type Naming = (run: Run) => void;

/** What is certain to change the caster or the target before the next entry reads them. */
const PLAYED = ['effect', 'removeEffect', 'clearEffects', 'stats', 'fractions', 'setStats'] as const;

/** It is read in a preview of the cast, so each entry sees the cost paid and what the entries before it changed. */
export function explainAbility(
  world: WorldState,
  caster: EntityState,
  id: string,
  target: EntityState = caster,
): AbilityExplanation {
  const reading = ability(world, caster, id);
  const spell = rankOf(world.rules.abilities.get(id), reading.rank);
  const asked: Order = {
    spell,
    source: caster,
    life: caster.life,
    targets: [target],
    area: false,
    flight: null,
    marks: NOTHING,
    data: null,
    paid: NOTHING,
    lets: NOTHING,
  };
  const cost = costsOf(world, asked);
  const actions = world.preview(() => {
    // The tooltip of what it cannot afford must not kill it.
    const payable = spell.costs.map(({ stat }) =>
      stat === world.rules.health && cost[stat.id]! >= caster.health - caster.cell(stat, MIN) ? 0 : cost[stat.id]!,
    );
    if (caster.alive) pay(world, caster, asked, payable);
    const run = runOf(world, { ...asked, paid: cost }, target);
    run.dice = new Outcomes(0);
    let naming = named(() => {}, spell.lets, run);
    return spell.actions.map((action) => {
      naming = named(naming, action.lets, run);
      const entry = read(action, run, naming);
      goPast(world, action, entry, run);
      return entry;
    });
  });
  return { ...reading, cost, do: actions };
}

function named(before: Naming, lets: Lets, run: Run): Naming {
  workOutLets(lets, run);
  const varying = lets.filter(([, value]) => reads(value, 'dice') || reads(value, 'lets'));
  return (trial) => {
    before(trial);
    workOutLets(varying, trial);
  };
}

function read(action: CompiledAction, run: Run, naming: Naming): ActionReading {
  if (action.isCode) return { code: true };
  const recipient = (action.to === 'self' ? run.source : run.aim) as EntityState;
  const over = (work: (trial: Run) => number): AmountRange =>
    rangeOf((dice) => {
      const trial = Object.assign(run.toward(run.aim!), { dice });
      naming(trial);
      return work(trial);
    });
  const entry: Loose = { ...action.def };
  for (const { keys, get } of action.shown) {
    if (Number.isNaN(get(run, recipient))) continue;
    const { least, mean, most } = over((trial) => get(trial, recipient));
    put(entry, keys, mean);
    if (least === most) continue;
    put(entry, ['least', ...keys], least);
    put(entry, ['most', ...keys], most);
  }
  const { test, to } = action;
  // Without a target, or with many, nothing can be said of a condition on one.
  const knowable = (to === 'target' || to === 'self') && (run.aim !== run.source || !reads(test, 'target'));
  if (test !== null && knowable && over((trial) => Math.abs(test.get(trial))).most === 0) entry.applies = false;
  return entry;
}

/** Copies each table on the way, since the first are the definition's own. */
function put(table: Loose, [key, ...rest]: readonly string[], value: number): void {
  const inner = rest.length === 0 ? value : { ...table[key!] };
  Object.defineProperty(table, key!, { value: inner, enumerable: true, writable: true, configurable: true });
  if (rest.length > 0) put(inner, rest, value);
}

/** No hit is dealt, so `dealt` goes on from the mean of each. */
function goPast(world: WorldState, action: CompiledAction, entry: ActionReading, run: Run): void {
  const { to, def } = action;
  if (entry.applies === false || (to !== 'target' && to !== 'self')) return;
  const each = Object.values(entry.damage ?? {}).reduce((sum, amount) => sum + amount, 0);
  if (to === 'target') run.dealt += each * (entry.times ?? 1) * (entry.chance ?? 1);
  const isMeant = to === 'self' || run.aim !== run.source || world.rules.abilities.get(run.ability!).side === 'self';
  if (isMeant && action.chance === null && PLAYED.some((kind) => def[kind] !== undefined))
    runAction(world, action, run);
}
