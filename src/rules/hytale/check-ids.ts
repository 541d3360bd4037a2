import { type Check, describeUnknown, type FieldPath, type Move, type Rules, ScatheError } from '../../engine/index.ts';
import { actionsOf } from './attack/overrides.ts';
import type { ItemData, Sequel } from './data.ts';
import type { Known } from './vocabulary.ts';

const TABLES = { cause: 'causes', stat: 'stats', effect: 'effects', item: 'items' } as const;

/** More strikes than any attack has, and few enough to play at once. */
export const MOST_REPEATS = 1000;

function requireId(rules: Rules<Known>, kind: keyof typeof TABLES, id: string, path: FieldPath): void {
  const known = rules[TABLES[kind]];
  if (!known.has(id)) throw new ScatheError(describeUnknown(kind, id, known.keys()), path);
}

function requireCauses(rules: Rules<Known>, table: object | undefined, path: FieldPath): void {
  for (const cause of Object.keys(table ?? {})) requireId(rules, 'cause', cause, [...path, cause]);
}

function requireEffects(rules: Rules<Known>, effects: readonly string[] | undefined, path: FieldPath): void {
  for (const [index, effect] of effects?.entries() ?? []) requireId(rules, 'effect', effect, [...path, index]);
}

function checkSequel(rules: Rules<Known>, sequel: Sequel | undefined, path: FieldPath): void {
  if (sequel !== undefined) rules.checkActions(actionsOf(sequel), path);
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
    checkSequel(rules, data?.head?.next, [...path, 'head', 'next']);
    checkSequel(rules, data?.next, [...path, 'next']);
    checkSequel(rules, data?.blocked, [...path, 'blocked']);
    checkSequel(rules, data?.failed, [...path, 'failed']);
    const repeat = data?.repeat ?? 1;
    if (!Number.isInteger(repeat) || repeat < 1 || repeat > MOST_REPEATS) {
      throw new ScatheError(`repeat must be a whole number from 1 to ${MOST_REPEATS}`, [...path, 'repeat']);
    }
    for (const [index, { damage, next }] of data?.angled?.entries() ?? []) {
      checkSequel(rules, next, [...path, 'angled', index, 'next']);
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
    for (const [id, { data, def }] of rules.species) {
      checkMoves(rules, def.moves, ['species', id]);
      requireEffects(rules, data.effects, ['species', id, 'data', 'effects']);
      for (const [slot, item = ''] of Object.entries(data.equipment ?? {})) {
        requireId(rules, 'item', item, ['species', id, 'data', 'equipment', slot]);
      }
    }
    return undefined;
  },
};
