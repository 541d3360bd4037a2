import type { Problem } from '../../problems/index.ts';
import type { Model } from '../assets/model.ts';
import { deathTexts } from './death-texts.ts';
import { effectPulses } from './effect-pulses.ts';
import { misnamedFolders } from './folders.ts';
import { danglingReferences, replacedIds } from './ids.ts';
import { immunity } from './immunity.ts';
import { languageFiles } from './language-files.ts';
import { idleRegeneration } from './regeneration.ts';
import { wrongUnits } from './units.ts';
import { unsetDamage } from './unset-damage.ts';

const CHECKS = [
  misnamedFolders,
  replacedIds,
  danglingReferences,
  deathTexts,
  languageFiles,
  immunity,
  wrongUnits,
  idleRegeneration,
  effectPulses,
  unsetDamage,
];

/** What loads, but is probably not what its author meant. */
export function findings(model: Model): Problem[] {
  return CHECKS.flatMap((check) => check(model));
}
