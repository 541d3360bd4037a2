import type { ItemDef, Move, Slot } from '../../../engine/index.ts';
import type { ItemData } from '../../../rules/hytale/index.ts';
import { NO_WEAPON } from '../../game-reader.ts';
import type { ItemAsset } from '../assets/model.ts';
import { toRegeneration } from './conditions.ts';
import { toGuard } from './guards.ts';
import { toFlatAndFraction, toStatModifiers } from './modifiers.ts';
import { isWeapon, itemMoves, type MoveSet } from './move-sets.ts';
import { type Grant, itemPace } from './pace.ts';
import { reach } from './reach.ts';
import { notLoaded, type Scope, stated } from './scope.ts';

const NAMES_ARMOR = /^Armor_.*(Head|Chest|Hands|Legs)/;
const DROP_UNKNOWN = 'Items that state no DropOnDeath, and whose Parent is not loaded, are kept on death.';

export function toItem(
  item: ItemAsset,
  scope: Scope,
  ignoresInvulnerability: (stat: string) => boolean,
  grant: Grant,
): ItemDef {
  const { fields, missingParent } = item;
  const { Armor: armor, Weapon: weapon, MaxDurability: durability = 0 } = fields;
  const reached = reach(item);
  const slot = toSlot(item, scope);
  const isArmor = slot !== 'mainhand' && slot !== 'offhand';
  const wearIsInherited = missingParent !== undefined && fields.DurabilityLossOnHit === undefined;
  if (missingParent !== undefined) noteLacking(item, missingParent, isArmor, scope);
  const set = itemMoves(item, reached, scope);
  const pace = set && itemPace(item, set, scope);
  const data: ItemData = {
    unknownPace: pace?.unknown,
    untimed: pace?.untimed?.length ? pace.untimed : undefined,
    baseResistance: armor?.BaseDamageResistance,
    classEnhancements:
      armor?.DamageClassEnhancement &&
      Object.fromEntries(Array.from(armor.DamageClassEnhancement, ([name, list]) => [name, toFlatAndFraction(list)])),
    causeEnhancements: scope.byCause(armor?.DamageEnhancement, toFlatAndFraction),
    knockbackResistances: scope.byCause(armor?.KnockbackResistances),
    knockbackEnhancements: scope.byCause(armor?.KnockbackEnhancements),
    // A weapon that states none wears through its interactions, if at all. Armor takes the rule set's figure.
    lossOnHit: fields.DurabilityLossOnHit ?? (isArmor || wearIsInherited ? undefined : 0),
    wearCaveat: wearIsInherited
      ? `${scope.subject}: Its wear for each hit comes from ${notLoaded(missingParent)}; 1 stands in.`
      : undefined,
    dropOnDeath: fields.DropOnDeath,
    dropCaveat: missingParent !== undefined && fields.DropOnDeath === undefined ? DROP_UNKNOWN : undefined,
    guard: toGuard(item, reached, scope),
    statsToClear: weapon?.EntityStatsToClear && scope.needAll('stat', weapon.EntityStatsToClear),
  };
  const regeneration = Array.from(armor?.Regenerating ?? [], ([stat, rules]) => {
    return [stat, rules.map((rule) => toRegeneration(rule, ignoresInvulnerability(stat), scope))] as const;
  });
  return stated({
    slot,
    tags: set && ((slot === 'offhand' && data.guard) || isIncidental(item, set)) ? [NO_WEAPON] : undefined,
    durability: durability > 0 ? Math.max(durability, 0.001) : undefined,
    modifiers: toStatModifiers((isArmor ? armor : weapon)?.StatModifiers, scope),
    resistances: scope.byCause(armor?.DamageResistance, toFlatAndFraction),
    regeneration: scope.byStat(new Map(regeneration)),
    moves: set?.moves,
    abilities: pace && grant(pace, item),
    data: stated(data),
    caveat: scope.caveat,
  });
}

/** Plants and furniture inherit the game's swing of 1. */
function isIncidental(item: ItemAsset, { moves }: MoveSet): boolean {
  const isTap = ({ damage }: Move): boolean => Object.values(damage).join() === '1';
  const isInherited = item.fields.Parent !== undefined || item.value.BlockType !== undefined;
  return !isWeapon(item) && (item.origin.isGame || (isInherited && Object.values(moves).every(isTap)));
}

function noteLacking({ fields }: ItemAsset, parent: string, isArmor: boolean, scope: Scope): void {
  const lacking = [
    isArmor && !fields.Armor?.DamageResistance && 'DamageResistance',
    !(isArmor ? fields.Armor : fields.Weapon)?.StatModifiers && 'StatModifiers',
    fields.MaxDurability === undefined && 'MaxDurability',
  ].filter(Boolean);
  if (lacking.length > 0) scope.gap(`It inherits from ${notLoaded(parent)}, so it has no ${lacking.join(' or ')}.`);
}

function toSlot({ fields: { Armor, Utility }, missingParent }: ItemAsset, scope: Scope): Slot {
  const slot = Armor?.ArmorSlot ?? NAMES_ARMOR.exec(missingParent ?? '')?.[1];
  if (missingParent !== undefined && (Armor || slot)) {
    if (!Armor?.ArmorSlot) scope.gap(`Its slot comes from ${notLoaded(missingParent)}; ${slot ?? 'Chest'} stands in.`);
  } else if (Armor && !slot) scope.gap('It has no ArmorSlot; Chest stands in.');
  if (Armor || slot) return (slot ?? 'Chest').toLowerCase() as Slot;
  return Utility?.Usable || /Shield/.test(missingParent ?? '') ? 'offhand' : 'mainhand';
}
