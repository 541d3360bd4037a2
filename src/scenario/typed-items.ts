import type { FieldPath, Rules } from '../engine/index.ts';
import { problemError } from '../packs/problems/index.ts';
import type { ScenarioSource } from './source/parse.ts';

const TYPED = /^\s*[\w.:/-]+[[{]/;
const HOLDS_ITEMS = /^(?:item|items|weapon|inventory)$/;

/** By its text, where each such item first stands. */
function collect(value: unknown, path: FieldPath, found: Map<string, FieldPath>): void {
  const [key, outer] = path.filter((step) => typeof step === 'string').reverse();
  const isItem = HOLDS_ITEMS.test(key ?? '') || outer === 'equipment';
  if (typeof value === 'string' && isItem && TYPED.test(value) && !found.has(value)) found.set(value, path);
  if (typeof value !== 'object' || value === null || (key === 'data' && outer !== 'entities')) return;
  for (const [step, inner] of Object.entries(value)) {
    // An expectation counts an inventory by item.
    if (key === 'inventory') collect(step, path, found);
    collect(inner, [...path, Array.isArray(value) ? Number(step) : step], found);
  }
}

/** Declares each item in these sections that is spelt out, under rules that read such items. Its text is its id. */
export async function withTypedItems(
  source: ScenarioSource,
  sections: readonly string[],
  rules: Rules,
): Promise<Rules> {
  if (rules.settings.typedItems === null) return rules;
  const found = new Map<string, FieldPath>();
  for (const section of sections) collect((source.value as Record<string, unknown>)[section], [section], found);
  if (found.size === 0) return rules;
  const { TypedItemError, withItems } = await import('../packs/typed-items.ts');
  try {
    return withItems(rules, [...found.keys()]);
  } catch (error) {
    if (!(error instanceof TypedItemError)) throw error;
    const place = source.locate(found.get(error.text) ?? []);
    const at = source.text.split(/\r\n?|\n/)[(place.line ?? 0) - 1]?.indexOf(error.text, (place.column ?? 1) - 1) ?? -1;
    // Escapes or folded lines hide where its letters stand.
    if (at < 0) throw problemError(place, 'bad-value', error.message, '');
    throw problemError({ ...place, column: at + error.offset + 1 }, 'bad-value', error.fault, '');
  }
}
