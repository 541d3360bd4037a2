import type { Loose, Rules } from '../../../src/engine/index.ts';
import { isTable } from '../../../src/scenario/source/parse.ts';

export interface Definition {
  readonly table: keyof typeof KINDS;
  readonly id: string;
  readonly def: Loose;
}

const KINDS = { items: 'item', species: 'species', traits: 'trait', abilities: 'ability', effects: 'effect' } as const;
const MOST = 500;

/** Those that these values name, and those that they name in turn. */
export function definitionsNamed(rules: Rules, values: readonly unknown[]): Definition[] {
  const found = new Map<object, Definition>();
  const seen = new Set<unknown>();
  function visit(value: unknown): void {
    if (seen.has(value) || found.size >= MOST) return;
    seen.add(value);
    if (typeof value === 'object' && value !== null) {
      const { traits } = value as Loose;
      [...Object.values(value), ...(isTable(traits) ? Object.keys(traits) : [])].forEach(visit);
    }
    if (typeof value !== 'string') return;
    for (const table of Object.keys(KINDS) as Definition['table'][]) {
      const id = rules.find(KINDS[table], value.replace(/\[.*/s, ''));
      const def: Loose = id && rules[table].get(id)?.def;
      if (!def) continue;
      found.set(def, { table, id: id as string, def });
      visit(def);
    }
  }
  visit(values);
  return [...found.values()].sort((one, other) => one.table.localeCompare(other.table));
}
