import { checkNumber } from '../checks.ts';
import type { LoadedItem } from '../equipment/item.ts';
import { limits } from '../limits.ts';
import type { Table } from '../rulebook/table.ts';
import { allOf } from '../stats/conditions.ts';
import { gearRules } from '../stats/regenerate.ts';
import { type LoadedRegeneration, loadRegeneration, type RegenerationScope } from '../stats/regeneration.ts';
import type { LoadedStat } from '../stats/stat.ts';
import type { Membership } from './rosters.ts';
import type { System } from './system.ts';

/** Everything that runs on the clock, each with the roster of entities that it concerns. */
export interface Schedule {
  readonly systems: readonly { readonly system: System; readonly period: number; readonly roster: number }[];
  readonly regeneration: readonly LoadedRegeneration[];
  /** Those whose gear regenerates something; -1 if no item does. */
  readonly gearRoster: number;
  readonly memberships: readonly Membership[];
}

export function loadSchedule(
  declared: readonly System[],
  stats: Table<LoadedStat>,
  health: LoadedStat,
  items: Table<LoadedItem>,
  scope: RegenerationScope,
): Schedule {
  const memberships: Membership[] = [];
  const systems = declared.map((system) => {
    const { name, every, dead = false, when } = system;
    for (const stat of system.watches ?? []) {
      Object.assign(stats.get(stat, ['systems', name, 'watches']), { watched: true, followed: true });
    }
    const period =
      every === undefined ? 1 : checkNumber(every, ['systems', name, 'every'], limits.interval) * scope.tickRate;
    return { system, period, roster: memberships.push((body) => body.alive !== dead && (when?.(body) ?? true)) - 1 };
  });
  for (const stat of stats.byId.values()) {
    for (const [index, def] of (stat.def.regeneration ?? []).entries()) {
      const rule = loadRegeneration(def, stat, memberships.length, ['stats', stat.id, 'regeneration', index], scope);
      const holds = allOf(rule.conditions.filter((condition) => condition.cached));
      memberships.push(stat === health ? (body) => body.alive && holds(body) : holds);
      stat.regeneration.push(rule);
    }
  }
  const gearRegenerates = [...items.byId.values()].some((item) => item.regeneration.length > 0);
  const gearRoster = gearRegenerates ? memberships.push((body) => body.cached(gearRules).length > 0) - 1 : -1;
  return {
    systems,
    regeneration: [...stats.byId.values()].flatMap((stat) => stat.regeneration),
    gearRoster,
    memberships,
  };
}
