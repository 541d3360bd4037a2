import { ScatheError, unknown } from '../base/errors.ts';
import { check } from '../base/shape.ts';
import { NONE } from '../base/values.ts';
import {
  ARMOR_SLOTS,
  type Enchantment,
  type EnchantmentDef,
  type Item,
  type ItemDef,
  type SetDef,
  type SlotDef,
  type SlotType,
} from '../contract/items.ts';
import { grantedModifiers } from '../contract/modifiers.ts';
import type { Settings } from '../contract/settings.ts';
import { type CompiledGrants, compileGrants, NO_GRANTS } from './grants.ts';
import { compileRolled } from './modifiers.ts';
import type { MoveSet } from './moves.ts';
import { compileMoves } from './moves.ts';
import type { CompileScope } from './scope.ts';
import { loaded } from './table.ts';

export const BASE_SLOTS: Readonly<Record<string, SlotDef>> = {
  ...Object.fromEntries(ARMOR_SLOTS.map((slot) => [slot, { armor: true }])),
  mainhand: { holdsAnything: true },
  offhand: { holdsAnything: true },
};

export function compileSlot(id: string, def: SlotDef): SlotType {
  const { name = id, accepts = id, armor = false, holdsAnything = false } = def;
  return { id, name, accepts: [accepts].flat(), armor, holdsAnything, def };
}

export interface CompiledItem extends Item {
  readonly grants: CompiledGrants | null;
  /** Its modifiers that name slots or a key. They are not in `grants`, since they depend on where it is. */
  readonly placed: readonly {
    readonly slots: readonly string[];
    readonly key: string | null;
    readonly grants: CompiledGrants;
  }[];
  readonly moveSet: MoveSet | null;
  readonly sets: CompiledSet[];
}

export function compileItem(id: string, def: ItemDef, all: readonly SlotType[], scope: CompileScope): CompiledItem {
  const path = ['items', id];
  const wanted = def.slot ?? 'mainhand';
  const slots = all.filter((slot) => slot.id === wanted || slot.accepts.includes(wanted)).map((slot) => slot.id);
  // Rules that take a default slot out still have the items that they started with.
  if (slots.length === 0 && !Object.hasOwn(BASE_SLOTS, wanted)) {
    throw unknown('slot', wanted, new Set(all.flatMap((slot) => slot.accepts)), [...path, 'slot']);
  }
  const placed = def.modifiers?.filter((modifier) => (modifier.slots ?? modifier.key) !== undefined) ?? [];
  const modifiers = def.modifiers?.filter((modifier) => !placed.includes(modifier));
  return loaded(id, def, {
    slot: slots[0] ?? wanted,
    slots,
    durability: def.durability ?? null,
    grants: compileGrants('item', id, def, path, scope, modifiers ?? NONE),
    placed: placed.map((modifier) => ({
      slots: modifier.slots ?? slots,
      key: modifier.key === undefined ? null : `${modifier.stat ?? modifier.of}\n${modifier.key}`,
      grants: compileGrants('item', id, { modifiers: def.modifiers }, path, scope, [modifier])!,
    })),
    moveSet: compileMoves(def.moves, [...path, 'moves'], scope),
    sets: [],
  });
}

export interface CompiledEnchantment extends Enchantment {
  readonly grants: CompiledGrants | null;
  /** What the setting `enchantmentModifiers` gives it. */
  grantsAt(level: number, slot: SlotType): CompiledGrants | null;
}

export function compileEnchantment(
  id: string,
  def: EnchantmentDef,
  { enchantmentModifiers }: Settings,
  scope: CompileScope,
): CompiledEnchantment {
  const bySlot = new Map<SlotType, (CompiledGrants | null)[]>();
  function grantsAt(level: number, slot: SlotType): CompiledGrants | null {
    const byLevel = bySlot.get(slot) ?? bySlot.set(slot, []).get(slot)!;
    if (byLevel[level] !== undefined) return byLevel[level];
    const path = ['settings', 'enchantmentModifiers'];
    const modifiers = check(grantedModifiers, enchantmentModifiers?.(enchantment, level, slot) ?? [], scope, path);
    byLevel[level] =
      modifiers.length === 0
        ? null
        : { ...NO_GRANTS, kind: 'enchantment', id, ...compileRolled(modifiers, path, scope) };
    return byLevel[level];
  }
  const grants = compileGrants('enchantment', id, def, ['enchantments', id], scope);
  const enchantment: CompiledEnchantment = loaded(id, def, { grants, grantsAt });
  return enchantment;
}

export interface CompiledSet {
  readonly items: readonly string[];
  readonly bonuses: readonly { readonly pieces: number; readonly grants: CompiledGrants }[];
}

export function compileSet(id: string, { items = [], bonuses = [] }: SetDef, scope: CompileScope): CompiledSet {
  const different = [...new Set(items)];
  return {
    items: different,
    bonuses: bonuses.flatMap((bonus, index) => {
      const path = ['sets', id, 'bonuses', index];
      if (bonus.pieces > different.length) {
        const problem = `this bonus takes ${bonus.pieces} different items, but the set has only ${different.length}`;
        throw new ScatheError(problem, [...path, 'pieces']);
      }
      const grants = compileGrants('set', id, bonus, path, scope);
      return grants === null ? [] : { pieces: bonus.pieces, grants };
    }),
  };
}
