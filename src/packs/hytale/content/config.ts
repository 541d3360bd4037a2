import { describeUnknown, type Fields } from '../../../engine/index.ts';
import type { Problem } from '../../problems/index.ts';
import type { Asset } from '../assets/asset-reader.ts';
import type { Model } from '../assets/model.ts';
import type { Config } from '../schemas/assets.ts';
import { notLoaded, type Scope, stated } from './scope.ts';

const DEFAULT = 'Default';
const CONTROLLERS = ['HomeOrSpawnPoint', 'WorldSpawnPoint'];

/** What a config with no parent has. The rule set's own defaults are those of the game's `Default` config. */
const FIELD_DEFAULTS = { itemsLossMode: 'None', itemsAmountLossPercentage: 10, itemsDurabilityLossPercentage: 10 };

export function chooseConfig(model: Model, name: string | undefined, problems: Problem[]): Asset<Config> | undefined {
  const wanted = name ?? DEFAULT;
  const config = model.configs.find(({ id }) => id.toLowerCase() === wanted.toLowerCase());
  if (!model.references.find('gameplay config', wanted)) {
    const message = describeUnknown(
      'gameplay config',
      wanted,
      new Set([DEFAULT, ...model.configs.map(({ id }) => id)]),
    );
    problems.push({ severity: 'error', code: 'unknown-id', file: model.packs.at(-1)?.origin.name ?? '', message });
  }
  if (config?.missingParent !== undefined && config.missingParent !== DEFAULT) {
    const message = `inherits from ${notLoaded(config.missingParent)}, so the game's Default config stands in for it.`;
    const remedy = "Put your copy of the game's Assets.zip first.";
    problems.push({ severity: 'warning', code: 'unknown-id', ...config.locate(['Parent']), message, remedy });
  }
  return config;
}

/** The config as new defaults of the rule set's options. What the user chose still wins. */
export function toOptions({ fields, missingParent }: Asset<Config>, scope: Scope): Fields {
  const { Death: death, Combat: combat } = fields;
  const penalties = fields.ItemDurability?.BrokenPenalties;
  const controller = death?.RespawnController?.Type;
  const own = stated({
    itemsLossMode: death?.LoseItems === false ? 'None' : death?.ItemsLossMode,
    itemsAmountLossPercentage: death?.ItemsAmountLossPercentage,
    itemsDurabilityLossPercentage: death?.ItemsDurabilityLossPercentage,
    // A plugin's controller, like ExitInstance, leaves the place to the host.
    respawnController: controller && (CONTROLLERS.includes(controller) ? controller : 'ExitInstance'),
    outOfCombatSeconds: combat?.OutOfCombatDelaySeconds,
    staminaBrokenEffect: scope.find('effect', combat?.StaminaBrokenEffectId ?? ''),
    displayCombatText: combat?.DisplayCombatText,
    disableNpcIncomingDamage: combat?.DisableNPCIncomingDamage,
    disablePlayerIncomingDamage: combat?.DisablePlayerIncomingDamage,
    brokenWeaponShare: penalties?.Weapon,
    brokenArmorShare: penalties?.Armor,
  });
  const values = missingParent === undefined ? { ...FIELD_DEFAULTS, ...own } : own;
  return Object.fromEntries(Object.entries(values).map(([name, initial]) => [name, { initial }]));
}
