import type { EnchantmentDef, Rules } from '../../../engine/index.ts';
import { NOT_PLAYED } from '../../game-reader.ts';
import type { Contents } from '../contents.ts';
import type { Filter } from '../filters.ts';
import { fileOf, shortId } from '../ids.ts';
import { nameOf } from './names.ts';
import { inForce } from './read.ts';
import { caveatOf, standingOf } from './standing.ts';

/** A pack's file replaces the game's whole. What cannot be played of it is in its `caveat` and `data.notPlayed`. */
export function enchantmentsOf(contents: Contents, hides: Filter, rules: Rules): Record<string, EnchantmentDef> {
  const defs = new Map<string, EnchantmentDef>();
  for (const { id, name } of rules.enchantments.values()) {
    // Rules never lose an enchantment, so this is the most that a filter can do.
    if (hides(fileOf('enchantment', id)))
      defs.set(id, {
        name,
        tags: [NOT_PLAYED],
        caveat: `A pack filters out ${name}, so the game has no such enchantment.`,
      });
  }
  // A file that is no JSON has no entry below, and must not leave the game's figure under the pack's name.
  for (const id of contents.declared.enchantment) {
    const name = rules.enchantments.get(id)?.name ?? id;
    if (!id.startsWith('#')) defs.set(id, { name, caveat: `${name} is not played: its file cannot be read.` });
  }
  for (const file of inForce(contents.enchantments)) {
    const { text: name, key: nameKey } = nameOf(file, contents.languages);
    const standing = standingOf(file, contents, rules);
    const { max_level, supported_items, exclusive_set = [] } = file.raw ?? {};
    const excluded = [exclusive_set].flat().map((id) => shortId(String(id)));
    const data = { ...file.data, max_level, supported_items, exclusive_set: excluded, notPlayed: standing.notPlayed };
    defs.set(file.id, { name, nameKey, data, caveat: caveatOf(name, standing) });
  }
  return Object.fromEntries(defs);
}
