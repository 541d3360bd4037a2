import { DAMAGE_TYPES, type DamageType, type DamageTypeId, USUAL_TYPE } from './damage-types.ts';
import { TAGS } from './tags.ts';

function isIn(id: string, tag: string): boolean {
  return (TAGS[tag] ?? []).some((entry) => entry === id || (entry.startsWith('#') && isIn(id, entry.slice(1))));
}

export const causes = Object.fromEntries(
  Object.entries(DAMAGE_TYPES).map(([id, row]) => [
    id,
    { tags: Object.keys(TAGS).filter((tag) => isIn(id, tag)), data: { ...USUAL_TYPE, ...row } },
  ]),
) as Record<DamageTypeId, { tags: string[]; data: DamageType }>;
