import { type Guard, swordGuard } from '../../../rules/hytale/index.ts';
import type { Interaction, Link } from '../assets/interactions.ts';
import type { ItemAsset } from '../assets/model.ts';
import type { Reached } from './reach.ts';
import { notLoaded, type Scope, stated } from './scope.ts';

/** How the game names its guards, and the templates of the items that have one. */
const NAMES_GUARD = /Guard(_Wield)?$|_Block$/;
const NAMES_GUARDING_ITEM = /Weapon_(Sword|Shield|Battleaxe|Daggers|Mace)/;
const DEFAULT_COST = { type: 'MaxHealthPercentage', value: 0.04 } as const;

export function toGuard(item: ItemAsset, reached: readonly Reached[], scope: Scope): Guard | undefined {
  const links = reached.map(({ link }) => link);
  const own = links.find(isGuard);
  if (own) return fromInteraction(own, scope);
  const missing = links.map((link) => (typeof link === 'string' ? link : '')).find((id) => NAMES_GUARD.test(id));
  if (missing) return standIn(missing, scope);
  const inheritsOne = !item.buttons.has('Secondary') && NAMES_GUARDING_ITEM.test(item.missingParent ?? '');
  return inheritsOne ? standIn(item.missingParent as string, scope) : undefined;
}

function isGuard(link: Link): link is Interaction {
  if (typeof link === 'string') return false;
  const { Type, AngledWielding, DamageModifiers } = link.fields;
  if (Type !== undefined) return Type === 'Wielding';
  return Boolean(AngledWielding || DamageModifiers || link.staminaCost) || NAMES_GUARD.test(link.missingParent ?? '');
}

function standIn(source: string, { subject }: Scope): Guard {
  const caveat = `${subject}: Its guard comes from ${notLoaded(source)}. The figures of the game's sword and shield stand in for those that it does not state.`;
  return { ...swordGuard, caveat };
}

function fromInteraction({ fields, staminaCost, missingParent }: Interaction, scope: Scope): Guard {
  const base: Guard = missingParent === undefined ? {} : standIn(missingParent, scope);
  const { AngledWielding: angled } = fields;
  const cost = base.staminaCost ?? DEFAULT_COST;
  return stated({
    damage: scope.byCause(fields.DamageModifiers),
    knockback: scope.byCause(fields.KnockbackModifiers),
    angled: angled
      ? {
          angle: angled.Angle ?? base.angled?.angle ?? 0,
          distance: angled.AngleDistance ?? base.angled?.distance ?? 0,
          damage: { ...base.angled?.damage, ...scope.byCause(angled.DamageModifiers) },
          knockback: { ...base.angled?.knockback, ...scope.byCause(angled.KnockbackModifiers) },
        }
      : // Shares that the file states are the guard that its author meant; a guessed layer would hide them.
        fields.DamageModifiers
        ? undefined
        : base.angled,
    staminaCost: staminaCost
      ? { type: staminaCost.CostType ?? cost.type, value: staminaCost.Value ?? cost.value }
      : base.staminaCost,
    caveat: base.caveat,
  });
}
