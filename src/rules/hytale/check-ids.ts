import { type Check, describeUnknown, type FieldPath, type Move, type Rules, ScatheError } from '../../engine/index.ts';
import type { ItemData } from './data.ts';
import type { Known } from './vocabulary.ts';

function requireId(rules: Rules<Known>, kind: 'cause' | 'stat', id: string, path: FieldPath): void {
  const known = kind === 'cause' ? rules.causes : rules.stats;
  if (!known.has(id)) throw new ScatheError(describeUnknown(kind, id, known.keys()), path);
}

function requireCauses(rules: Rules<Known>, table: object | undefined, path: FieldPath): void {
  for (const cause of Object.keys(table ?? {})) requireId(rules, 'cause', cause, [...path, cause]);
}

function checkItem(rules: Rules<Known>, data: ItemData, path: FieldPath): void {
  for (const table of ['causeEnhancements', 'knockbackResistances', 'knockbackEnhancements'] as const) {
    requireCauses(rules, data[table], [...path, table]);
  }
  for (const table of ['damage', 'knockback'] as const) {
    requireCauses(rules, data.guard?.[table], [...path, 'guard', table]);
    requireCauses(rules, data.guard?.angled?.[table], [...path, 'guard', 'angled', table]);
  }
  for (const [index, stat] of data.statsToClear?.entries() ?? []) {
    requireId(rules, 'stat', stat, [...path, 'statsToClear', index]);
  }
}

function checkMoves(rules: Rules<Known>, moves: Record<string, Move<Known>> | undefined, owner: FieldPath): void {
  for (const [name, { data }] of Object.entries(moves ?? {})) {
    const path = [...owner, 'moves', name, 'data'];
    requireCauses(rules, data?.head?.damage, [...path, 'head', 'damage']);
    for (const [index, { damage }] of data?.angled?.entries() ?? []) {
      requireCauses(rules, damage, [...path, 'angled', index, 'damage']);
    }
    for (const [index, { stat }] of data?.statsOnHit?.entries() ?? []) {
      requireId(rules, 'stat', stat, [...path, 'statsOnHit', index, 'stat']);
    }
  }
}

/** The engine does not look inside `data`, where a misspelt cause would make a guard that silently blocks nothing. */
export const checkIds: Check<Known> = {
  rules(rules) {
    for (const [id, { data, def }] of rules.items) {
      checkItem(rules, data, ['items', id, 'data']);
      checkMoves(rules, def.moves, ['items', id]);
    }
    for (const [id, { def }] of rules.species) checkMoves(rules, def.moves, ['species', id]);
    return undefined;
  },
};
