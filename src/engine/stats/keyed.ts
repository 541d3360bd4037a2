import { checkText } from '../checks.ts';
import type { Core } from '../core.ts';
import type { Body } from '../entities/body.ts';
import { type KeyedModifier, type Modifier, readModifier } from './modifier.ts';
import type { LoadedStat } from './stat.ts';
import { updateBounds } from './values.ts';

export function findModifier(body: Body, stat: LoadedStat, key: string): KeyedModifier | undefined {
  return body.modifiers.find((keyed) => keyed.stat === stat.id && keyed.key === key);
}

export function putModifier(core: Core, body: Body, stat: LoadedStat, key: string, given: Modifier): void {
  const keyed = { stat: stat.id, key: checkText(key, ['key']), modifier: Object.freeze(readModifier(given, [])) };
  const old = findModifier(body, stat, key);
  body.modifiers = [...body.modifiers.filter((other) => other !== old), keyed];
  updateBounds(core, body, stat);
}

export function removeModifier(core: Core, body: Body, stat: LoadedStat, key: string): boolean {
  const old = findModifier(body, stat, key);
  if (old === undefined) return false;
  body.modifiers = body.modifiers.filter((other) => other !== old);
  updateBounds(core, body, stat);
  return true;
}
