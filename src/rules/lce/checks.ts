import {
  type Cause,
  type Check,
  describeUnknown,
  plainText,
  type Rules,
  ScatheError,
  type Species,
} from '../../engine/index.ts';
import { checkCauses } from '../minecraft/checks.ts';
import type { LootDrop } from './loot.ts';

// biome-ignore format: one list
const TAGS = [
  'bypasses_armor', 'bypasses_invulnerability', 'bypasses_cooldown', 'is_fire', 'is_projectile', 'is_magic', 'is_fall',
  'is_explosion', 'is_mob_attack', 'blast_knockback', 'credits_direct',
];

function checkExhaustion({ id, data: { exhaustion = 0 } }: Cause): void {
  if (Number.isFinite(exhaustion) && exhaustion >= 0) return;
  const message = `the exhaustion of "${plainText(id)}" must be a number, 0 or more`;
  throw new ScatheError(message, ['causes', id, 'data', 'exhaustion']);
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
    checkCauses(rules, { tags: TAGS, fields: ['exhaustion', 'scaling'] });
    for (const cause of rules.causes.values()) checkExhaustion(cause);
    for (const species of rules.species.values()) checkLoot(species, rules);
    return undefined;
  },
};
