import { NONE } from '../checks.ts';
import type { Core } from '../core.ts';
import type { StepChange } from '../damage/hit.ts';
import { amountAfter, refusal } from '../damage/limits.ts';
import type { Actor } from '../entities/actor.ts';
import type { Body } from '../entities/body.ts';
import { limits } from '../limits.ts';
import { MAX, VALUE } from '../stats/store.ts';
import { writeStat } from '../stats/values.ts';
import type { Heal, HealResult, HealStep } from './heal.ts';

class Healing implements Heal {
  readonly target: Body;
  readonly source: Actor | null;
  readonly reason: string;
  readonly effect: string | null;
  readonly raw: number;
  amount: number;
  outcome: HealResult['outcome'] = 'healed';
  cancelledBy: string | null = null;
  healed = 0;
  overheal = 0;
  steps: readonly StepChange[] = NONE;

  constructor(target: Body, amount: number, reason: string, source: Actor | null, effect: string | null) {
    this.target = target;
    this.source = source;
    this.reason = reason;
    this.effect = effect;
    this.raw = amount;
    this.amount = amount;
  }

  cancel(): void {
    this.outcome = 'cancelled';
  }
}

/** Every gain of health but a direct write comes through here. */
export function restoreHealth(
  core: Core,
  body: Body,
  amount: number,
  reason: string,
  source: Actor | null,
  effect: string | null,
): HealResult {
  const heal = new Healing(body, Math.min(amount, limits.amount), reason, source, effect);
  const { health, healSteps } = core.book;
  const steps =
    healSteps.length === 0 ? healSteps : healSteps.filter((step) => step.tag === undefined || body.hasTag(step.tag));
  heal.cancelledBy = refusal(core, body) ?? filter(core, heal, steps);
  if (heal.cancelledBy !== null) {
    heal.cancel();
    return heal;
  }
  const before = body.cell(health, VALUE);
  heal.healed = Math.min(heal.amount, body.cell(health, MAX) - before);
  heal.overheal = heal.amount - heal.healed;
  for (const step of steps) if (step.react !== undefined) core.calls.later(() => step.react?.(heal, core.world));
  if (heal.healed > 0) core.events.post('heal', heal);
  writeStat(core, body, health, before + heal.amount);
  return heal;
}

/** Returns the name of the step that cancelled, if one did. */
function filter(core: Core, heal: Healing, steps: readonly HealStep[]): string | null {
  core.calls.reading++;
  try {
    for (const step of steps) {
      if (step.filter === undefined) continue;
      const before = heal.amount;
      step.filter(heal, core.world);
      heal.amount = heal.outcome === 'cancelled' ? 0 : amountAfter(step.name, heal.amount);
      if (core.host.explain) heal.steps = [...heal.steps, { name: step.name, before, after: heal.amount }];
      if (heal.outcome === 'cancelled') return step.name;
    }
    return null;
  } finally {
    core.calls.reading--;
  }
}
