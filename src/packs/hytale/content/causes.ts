import type { CauseDef } from '../../../engine/index.ts';
import type { CauseData } from '../../../rules/hytale/index.ts';
import type { Asset } from '../assets/asset-reader.ts';
import type { Cause } from '../schemas/assets.ts';
import { notLoaded, type Scope, stated } from './scope.ts';

export function toCause({ id, fields, missingParent }: Asset<Cause>, scope: Scope): CauseDef {
  const { causes } = scope.rules;
  const base = causes.get(scope.find('cause', missingParent ?? '') ?? '');
  if (missingParent && !base)
    scope.gap(`It inherits from ${notLoaded(missingParent)}, so flags that it does not state are off.`);
  const data: CauseData = {
    durabilityLoss: fields.DurabilityLoss,
    staminaLoss: fields.StaminaLoss,
    bypassResistances: fields.BypassResistances,
    textColor: fields.DamageTextColor,
    hurtAnimation: fields.AnimationId,
    deathAnimation: fields.DeathAnimationId,
  };
  const inherited = base?.lineage.includes(id) ? undefined : base?.def.parent;
  return {
    // The wording and tags of a built-in cause are the rule set's, and no part of the asset that this one replaces.
    ...causes.get(id)?.def,
    parent: fields.Inherits === undefined ? inherited : scope.need('cause', fields.Inherits),
    data: { ...base?.data, ...stated(data) },
    caveat: scope.caveat,
  };
}
