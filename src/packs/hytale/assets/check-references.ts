import type { AssetReader } from './asset-reader.ts';
import type { Interaction } from './interactions.ts';
import type { ItemAsset, Model } from './model.ts';
import { calculators, regenRules } from './parts.ts';

/** Looks up every cause, stat, effect and condition that an asset names. */
export function checkReferences(model: Model, reader: AssetReader): void {
  for (const cause of model.causes) reader.refer(cause, 'cause', cause.fields.Inherits, ['Inherits']);
  for (const { asset, path, part } of regenRules(model))
    reader.referFromConditions(asset, part.Conditions, ...path, 'Conditions');
  for (const { asset, path, part } of calculators(model))
    reader.referByKeys(asset, 'cause', part.BaseDamage, ...path, 'BaseDamage');
  for (const effect of model.effects) {
    reader.referByKeys(effect, 'stat', effect.fields.StatModifiers, 'StatModifiers');
    reader.referByKeys(effect, 'stat', effect.fields.RawStatModifiers, 'RawStatModifiers');
    reader.referByKeys(effect, 'cause', effect.fields.DamageResistance, 'DamageResistance');
    reader.referFromConditions(effect, effect.fields.ApplyConditions, 'ApplyConditions');
  }
  for (const config of model.configs) {
    reader.refer(config, 'effect', config.fields.Combat?.StaminaBrokenEffectId, ['Combat', 'StaminaBrokenEffectId']);
  }
  for (const item of model.items) checkItem(item, reader);
  for (const interaction of model.interactions) checkInteraction(interaction, reader);
}

function checkItem(item: ItemAsset, reader: AssetReader): void {
  const { Armor, Weapon } = item.fields;
  for (const field of [
    'DamageResistance',
    'DamageEnhancement',
    'KnockbackResistances',
    'KnockbackEnhancements',
  ] as const) {
    reader.referByKeys(item, 'cause', Armor?.[field], 'Armor', field);
  }
  for (const field of ['StatModifiers', 'Regenerating'] as const)
    reader.referByKeys(item, 'stat', Armor?.[field], 'Armor', field);
  reader.referByKeys(item, 'stat', Weapon?.StatModifiers, 'Weapon', 'StatModifiers');
  for (const [index, stat] of Weapon?.EntityStatsToClear?.entries() ?? []) {
    reader.refer(item, 'stat', stat, ['Weapon', 'EntityStatsToClear', index]);
  }
}

function checkInteraction(interaction: Interaction, reader: AssetReader): void {
  const { fields, deployable } = interaction;
  for (const field of ['DamageModifiers', 'KnockbackModifiers'] as const) {
    reader.referByKeys(interaction, 'cause', fields[field], field);
    reader.referByKeys(interaction, 'cause', fields.AngledWielding?.[field], 'AngledWielding', field);
  }
  for (const [index, { EntityStatId }] of fields.EntityStatsOnHit?.entries() ?? []) {
    reader.refer(interaction, 'stat', EntityStatId, ['EntityStatsOnHit', index, 'EntityStatId']);
  }
  reader.refer(interaction, 'cause', deployable?.DamageCause, ['Config', 'DamageCause']);
}
