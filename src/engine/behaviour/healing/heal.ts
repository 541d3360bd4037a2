import { ScatheError } from '../../base/errors.ts';
import { limits } from '../../base/limits.ts';
import { NONE, NOTHING } from '../../base/values.ts';
import type { Actor } from '../../contract/actors.ts';
import type { Heal, HealResult, HealStep } from '../../contract/healing.ts';
import type { Mark, Marks, StepChange } from '../../contract/hits.ts';
import type { EntityState } from '../../state/entity-state.ts';
import { standingOf } from '../../state/remains.ts';
import { MAX, VALUE } from '../../state/stat-store.ts';
import type { WorldState } from '../../state/world-state.ts';
import { amountAfter, capped, warnOfCap } from '../stats/amounts.ts';
import { refusal } from '../stats/refusal.ts';
import { writeStat } from '../stats/values.ts';

/** Where a heal comes from. */
export interface HealSource {
  readonly reason: string;
  readonly source?: Actor | null;
  readonly effect?: string | null;
  readonly ability?: string | null;
  readonly marks?: Marks;
}

class Healing implements Heal {
  readonly target: EntityState;
  readonly source: Actor | null;
  readonly reason: string;
  readonly effect: string | null;
  readonly ability: string | null;
  readonly raw: number;
  amount: number;
  outcome: HealResult['outcome'] = 'healed';
  cancelledBy: string | null = null;
  healed = 0;
  overheal = 0;
  healthAfter: number;
  marks: Marks;
  steps: readonly StepChange[] = NONE;

  constructor(target: EntityState, amount: number, from: HealSource) {
    this.target = target;
    this.source = from.source ?? null;
    this.reason = from.reason;
    this.effect = from.effect ?? null;
    this.ability = from.ability ?? null;
    this.raw = amount;
    this.amount = amount;
    this.healthAfter = target.health;
    this.marks = from.marks ?? NOTHING;
  }

  cancel(): void {
    this.outcome = 'cancelled';
  }

  random(): number {
    const { calls, dice } = this.target.home;
    if (!calls.reading) throw new ScatheError('heal.random belongs in a heal step\'s "filter"');
    return dice.roll();
  }

  mark(name: string, value: Mark = true): void {
    this.marks = { ...this.marks, [name]: value };
  }
}

/** The rules' own steps, with those of what the source and the target have attached. */
function stepsFor({ rules }: WorldState, { target, source }: Healing): readonly HealStep[] {
  const concerns = ({ tag }: HealStep): boolean => tag === undefined || target.hasTag(tag);
  if (!rules.attachedHealSteps) return rules.healSteps.length === 0 ? NONE : rules.healSteps.filter(concerns);
  const steps = rules.healSteps.map((step, position) => ({ step, position }));
  for (const [holder, dealt] of [
    [source, true],
    [target, false],
  ] as const) {
    for (const own of standingOf(holder).attachments) {
      for (const { def, name, position, dealt: side } of own.broken ? NONE : own.grants.healSteps) {
        if (side !== dealt) continue;
        const filter: HealStep['filter'] = def.filter && ((heal, api) => def.filter!(heal, api, own));
        const react: HealStep['react'] =
          def.react && own.holder.alive ? (heal, api) => def.react!(heal, api, own) : undefined;
        steps.push({ step: { name, filter, react }, position });
      }
    }
  }
  return steps
    .sort((one, other) => one.position - other.position)
    .map(({ step }) => step)
    .filter(concerns);
}

/** Every gain of health but a direct write comes through here. */
export function applyHeal(world: WorldState, entity: EntityState, amount: number, from: HealSource): HealResult {
  const heal = new Healing(entity, capped(amount), from);
  const { health } = world.rules;
  const steps = stepsFor(world, heal);
  world.calls.landed?.addHeal(heal);
  heal.cancelledBy = refusal(world, entity) ?? (steps.length === 0 ? null : filter(world, heal, steps));
  if (heal.cancelledBy !== null) {
    heal.cancel();
    return heal;
  }
  if (Math.max(heal.raw, heal.amount) === limits.amount) warnOfCap(world, 'a heal');
  const before = entity.cell(health, VALUE);
  heal.healed = Math.min(heal.amount, entity.cell(health, MAX) - before);
  heal.overheal = heal.amount - heal.healed;
  for (const step of steps) if (step.react !== undefined) world.calls.later(() => step.react?.(heal, world.api));
  if (heal.healed > 0) world.events.post('heal', heal);
  heal.healthAfter = writeStat(world, entity, health, before + heal.amount);
  return heal;
}

/** Returns the name of the step that cancelled, if one did. */
function filter(world: WorldState, heal: Healing, steps: readonly HealStep[]): string | null {
  const place = world.dice.place();
  let landed = false;
  world.calls.startReading();
  try {
    for (const step of steps) {
      if (step.filter === undefined) continue;
      const before = heal.amount;
      step.filter(heal, world.api);
      heal.amount = heal.outcome === 'cancelled' ? 0 : amountAfter(step.name, heal.amount);
      if (world.host.explain) heal.steps = [...heal.steps, { name: step.name, before, after: heal.amount }];
      if (heal.outcome === 'cancelled') return step.name;
    }
    landed = true;
    return null;
  } finally {
    world.calls.stopReading();
    if (!landed) world.dice.goBackTo(place);
  }
}
