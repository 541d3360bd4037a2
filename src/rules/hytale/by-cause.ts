import type { ById } from '../../engine/index.ts';

/** Own entries only, since a pack may call a cause `constructor`. */
export function entryFor<Value>(table: ById<string, Value> | undefined, cause: string): Value | undefined {
  return table !== undefined && Object.hasOwn(table, cause) ? table[cause] : undefined;
}
