import {
  type Cause,
  type Check,
  describeUnknown,
  plainText,
  type Rules,
  ScatheError,
  type Species,
} from '../../engine/index.ts';
import { SCALINGS } from '../minecraft/difficulty.ts';
import type { LootDrop } from './loot.ts';

/** The game's own flag names, and slips for ours. As tags they would silently do nothing. */
const FLAG_SPELLINGS: readonly [RegExp, string][] = [
  [/^bypass(es)?.?armou?r$/i, 'bypasses_armor'],
  [/^bypass(es)?.?invul/i, 'bypasses_invulnerability'],
  [/^(set.?)?is.?fire(.?source)?$/i, 'is_fire'],
  [/^(set|is).?projectile$/i, 'is_projectile'],
  [/^(set|is).?magic$/i, 'is_magic'],
];

function checkCause({ id, tags, data }: Cause): void {
  for (const tag of tags) {
    const meant = FLAG_SPELLINGS.find(([spelling]) => spelling.test(tag))?.[1] ?? tag;
    if (!tags.has(meant))
      throw new ScatheError(`the tag "${plainText(tag)}" does nothing. Did you mean "${meant}"?`, [
        'causes',
        id,
        'tags',
      ]);
  }
  const path = ['causes', id, 'data'];
  const { exhaustion = 0, scaling = 'never' } = data;
  if (!(Number.isFinite(exhaustion) && exhaustion >= 0)) {
    throw new ScatheError(`the exhaustion of "${plainText(id)}" must be a number, 0 or more`, [...path, 'exhaustion']);
  }
  if (!SCALINGS.includes(scaling))
    throw new ScatheError(describeUnknown('scaling', scaling, SCALINGS), [...path, 'scaling']);
}

function checkLoot({ id, data: { loot = [] } }: Species, rules: Rules): void {
  const path = ['species', id, 'data', 'loot'];
  const shape = `the loot of "${plainText(id)}" must be a list of { item, min, max }, with whole numbers and 0 <= min <= max`;
  if (!Array.isArray(loot)) throw new ScatheError(shape, path);
  for (const [index, drop] of (loot as readonly LootDrop[]).entries()) {
    const { item, min = 0, max } = { ...drop };
    if (!(Number.isSafeInteger(min) && Number.isSafeInteger(max) && min >= 0 && min <= max))
      throw new ScatheError(shape, [...path, index]);
    if (!rules.find('item', item))
      throw new ScatheError(describeUnknown('item', item, rules.items.keys()), [...path, index, 'item']);
  }
}

export const soundData: Check = {
  rules(rules) {
    for (const cause of rules.causes.values()) checkCause(cause);
    for (const species of rules.species.values()) checkLoot(species, rules);
    return undefined;
  },
};
