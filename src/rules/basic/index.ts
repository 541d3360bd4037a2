import { blankRules, defineAttackStep, defineDeathStep, type Rules, type VocabularyOf } from '../../engine/index.ts';
import { clearEffects } from '../common/death-steps.ts';
import { invulnerable, spawnProtection } from '../common/protection.ts';
import { armor } from './armor.ts';
import { causes, effects, items, messages } from './content.ts';

const weaponWear = defineAttackStep({
  name: 'weapon-wear',
  commit({ attacker, weapon }, world) {
    if (weapon !== null && weapon === attacker.equipment.mainhand) world.wear(attacker, 'mainhand', 1);
  },
});

const itemLoss = defineDeathStep({
  name: 'item-loss',
  run(death, world) {
    if (world.options.dropItems) for (const stack of death.carried) death.drop(stack);
  },
});

const rules = blankRules().extend({
  options: {
    spawnProtection: { initial: 0, min: 0, description: 'Seconds without damage after a respawn' },
    dropItems: { initial: false, description: 'The dead drop everything that they carry' },
  },
  settings: (options) => ({
    defaultCause: 'physical',
    causeless: 'generic',
    killer: 'latest',
    spawnProtection: options.spawnProtection,
    deathMessage: { attacker: 'death.attacker', killer: 'death.killer' },
    unarmed: { punch: { damage: { physical: 5 } } },
  }),
  stats: { health: { max: 100, shared: true } },
  causes,
  effects,
  items,
  messages,
  steps: [invulnerable, spawnProtection, armor],
  remove: { steps: ['resistances'] },
  attackSteps: [weaponWear],
  deathSteps: [clearEffects, itemLoss],
});

// An interface, so that errors and users' declaration files say `Basic` instead of spelling it out.
export interface Basic extends VocabularyOf<typeof rules> {}

/** Small, neutral rules to build a game on. */
export function basic(options?: Partial<Basic['options']>): Rules<Basic> {
  return options === undefined ? rules : rules.withOptions(options);
}
