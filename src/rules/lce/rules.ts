import { blankRules, defineEvent, type Rules, type VocabularyOf } from '../../engine/index.ts';
import { clearEffects } from '../common/death-steps.ts';
import { invulnerable, spawnProtection } from '../common/protection.ts';
import { survivalActions } from '../minecraft/actions.ts';
import { broadcast, events, itemLoss, statistics } from '../minecraft/death.ts';
import { difficulty } from '../minecraft/difficulty.ts';
import { potionEffects } from '../minecraft/effects.ts';
import { survivalSystems } from '../minecraft/environment.ts';
import { creative, fireResistance } from '../minecraft/immunity.ts';
import { withReadableNames } from '../minecraft/names.ts';
import { beforeResistances } from '../minecraft/order.ts';
import { options, state, survivalStats } from '../minecraft/state.ts';
import { invulnerabilityWindow } from '../minecraft/window.ts';
import { armor } from './armor.ts';
import { blocking } from './blocking.ts';
import { type CauseData, entityCauses, fixedCauses } from './causes.ts';
import { soundData } from './checks.ts';
import { creditedActor } from './credit.ts';
import { edition } from './edition.ts';
import { enchantments } from './enchantments.ts';
import { exhaustion } from './exhaustion.ts';
import { items, swing } from './items.ts';
import { type Kill, killScore } from './kill-score.ts';
import { knockback } from './knockback.ts';
import { commonLoot, loot, type SpeciesData } from './loot.ts';
import { meleeSteps } from './melee.ts';
import { deathTexts, noticeTexts } from './messages.ts';
import { oneProtection, protection } from './protection.ts';
import { resistance } from './resistance.ts';
import { species } from './species.ts';
import { lceOptions, lceState } from './state.ts';
import { thorns } from './thorns.ts';
import { weaponWear } from './wear.ts';
import { wholeHeal, wholeHit } from './whole-numbers.ts';

const rules = blankRules<{ cause: CauseData; species: SpeciesData }>()
  .extend({
    options: { ...options, ...lceOptions },
    state: { ...state, ...lceState },
    settings: (chosen) => ({
      defaultCause: 'genericSource',
      spawnProtection: chosen.spawnProtection,
      killer: (death, world) => creditedActor(death, world.rules.causes.get(death.cause)),
      deathMessage: { attacker: 'e_ChatDeathMob', default: 'e_ChatDeathGeneric' },
      describeDeath: (death, message, world) => withReadableNames(death, message, world.rules),
      unarmed: swing(1),
      rounding: 'down',
      optionalPrefix: 'minecraft:',
    }),
    stats: { health: { max: 20, shared: true }, armor: { max: 0, ceiling: 20, keep: 'full' }, ...survivalStats },
    causes: { ...fixedCauses, ...entityCauses },
    effects: potionEffects(edition),
    items,
    enchantments,
    species,
    messages: { 'en-US': { ...deathTexts, ...noticeTexts } },
    events: { ...events, kill: defineEvent<Kill>() },
    actions: survivalActions(edition),
    systems: survivalSystems(edition),
    steps: [
      ...beforeResistances([
        wholeHit,
        creative,
        invulnerable,
        spawnProtection,
        fireResistance,
        difficulty({ easy: (amount) => Math.floor(amount / 2) + 1, hard: (amount) => Math.floor((amount * 3) / 2) }),
        invulnerabilityWindow,
        knockback,
        blocking,
        armor,
        resistance,
        protection,
      ]),
      exhaustion,
      thorns,
    ],
    attackSteps: [...meleeSteps, weaponWear],
    healSteps: [wholeHeal],
    deathSteps: [killScore, loot, statistics, clearEffects, itemLoss, broadcast],
    checks: [oneProtection, soundData],
  })
  .extend({ species: commonLoot });

export interface Lce extends VocabularyOf<typeof rules> {}

/** Minecraft's Legacy Console Edition: integer damage, and its death messages. */
export function lce(chosen?: Partial<Lce['options']>): Rules<Lce> {
  return chosen === undefined ? rules : rules.withOptions(chosen);
}
