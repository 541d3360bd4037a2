import { plainText, type Rules } from '../../engine/index.ts';
import type { Report } from '../../scenario/index.ts';
import type { StackReport } from '../../scenario/report/types.ts';

type Table = 'stats' | 'causes' | 'effects' | 'items';

/** What a report's ids are called on the screen. All of it is safe for a terminal. */
export class Names {
  readonly #rules: Rules;
  readonly #locale: string;
  readonly #entities = new Map<string, string>();

  constructor(rules: Rules, report: Report, locale: string) {
    this.#rules = rules;
    this.#locale = locale;
    const entities = Object.entries(report.entities);
    const uses = new Map<string, number>();
    for (const [, { name }] of entities) uses.set(name, (uses.get(name) ?? 0) + 1);
    for (const [id, { name }] of entities) this.#entities.set(id, uses.get(name) === 1 ? name : `${name} (${id})`);
  }

  entity(id: string): string {
    return plainText(this.#entities.get(id) ?? id, 32);
  }

  of(table: Table, id: string): string {
    const found = this.#rules[table].get(id);
    const key = found?.def.nameKey;
    const translated = key !== undefined && this.#rules.hasMessage(key, this.#locale);
    return plainText(translated ? this.#rules.format({ key, args: {} }, this.#locale) : (found?.name ?? id));
  }

  stacks(stacks: readonly StackReport[]): string {
    return stacks.map(({ item, count }) => `${count > 1 ? `${count} × ` : ''}${this.of('items', item)}`).join(', ');
  }
}
