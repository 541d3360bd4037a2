import { entriesOf } from '../checks.ts';
import type { Core } from '../core.ts';
import type { Body } from '../entities/body.ts';
import type { LoadedStat, StatTrigger } from './stat.ts';

/** Triggers wait their turn like any reaction, which also bounds two that feed each other. */
export function queueTriggers(
  core: Core,
  body: Body,
  stat: LoadedStat,
  before: number,
  value: number,
  bound: string | null,
): void {
  const crossed = before > 0 && value <= 0 ? 'fallsToZero' : before < 0 && value >= 0 ? 'risesToZero' : null;
  const { life } = body;
  for (const trigger of stat.triggers) {
    if (trigger.at !== bound && trigger.at !== crossed) continue;
    core.calls.later(() => {
      if (body.alive && body.life === life) core.calls.change(() => fire(core, body, trigger));
    });
  }
}

function fire(core: Core, body: Body, trigger: StatTrigger): void {
  const { world } = core;
  core.warn(trigger.caveat);
  for (const [stat, value] of entriesOf(trigger.set)) world.setStat(body, stat, value);
  for (const [stat, amount] of entriesOf(trigger.add)) world.addStat(body, stat, amount);
  for (const effect of trigger.removeEffects ?? []) world.removeEffect(body, effect);
  for (const effect of trigger.addEffects ?? []) world.addEffect(body, effect);
}
