import { blankRules, type Rules, type VocabularyOf } from '../../engine/index.ts';
import { clearEffects } from '../common/death-steps.ts';
import { invulnerable, spawnProtection } from '../common/protection.ts';
import { knockback } from './attack/knockback.ts';
import { failed, overrides } from './attack/overrides.ts';
import { sequence, statsOnHit } from './attack/sequence.ts';
import { putAway, weaponWear, wearCaveat } from './attack/weapon.ts';
import { checkIds } from './check-ids.ts';
import { conditions } from './conditions.ts';
import { causes } from './content/causes.ts';
import { effects } from './content/effects.ts';
import { items } from './content/items.ts';
import { messages } from './content/messages.ts';
import { stats } from './content/stats.ts';
import { armor } from './damage/armor.ts';
import { armorWear } from './damage/armor-wear.ts';
import { brokenWeapon, enhancements } from './damage/attacker-gear.ts';
import { blocking } from './damage/blocking.ts';
import { feedback } from './damage/feedback.ts';
import { incomingDamage, intangible, pvp } from './damage/protection.ts';
import type { HytaleData } from './data.ts';
import { corpse, corpseRemoval } from './death/corpse.ts';
import { itemLoss } from './death/item-loss.ts';
import { describeDeath } from './death/message.ts';
import { pickRespawn } from './death/respawn.ts';
import { animation, deathMarker, deathScreen, health, interactions, killFeed } from './death/steps.ts';
import { events } from './events.ts';
import { land } from './gather/falling.ts';
import { drowning, outOfWorld, suffocation } from './gather/hazards.ts';
import { options } from './options.ts';
import { outfit } from './species.ts';
import { guardRecovery, sprintEnd } from './stamina.ts';
import { state } from './state.ts';

const rules = blankRules<HytaleData>().extend({
  options,
  settings: (chosen) => ({
    health: 'Health',
    defaultCause: 'Physical',
    causeless: 'Command',
    brokenItems: 'keep',
    // A rule that should stop at death has the condition `Alive`.
    deadRegenerate: true,
    tickRate: chosen.tickRate,
    spawnProtection: chosen.spawnProtection,
    creditSeconds: chosen.creditSeconds,
    multipliers: chosen.multipliers,
    rounding: chosen.rounding,
    unarmed: { Punch: { damage: { Physical: chosen.unarmedDamage } } },
    describeDeath,
    respawn: pickRespawn,
  }),
  state,
  events,
  conditions,
  stats,
  causes,
  effects,
  items,
  messages,
  checks: [checkIds],
  actions: { land },
  systems: [drowning, suffocation, outOfWorld, corpseRemoval],
  attackSteps: [overrides, sequence, weaponWear, statsOnHit, knockback],
  steps: [
    invulnerable,
    intangible,
    incomingDamage,
    spawnProtection,
    pvp,
    brokenWeapon,
    enhancements,
    armor,
    blocking,
    armorWear,
    feedback,
  ],
  remove: { steps: ['resistances'] },
  deathSteps: [health, clearEffects, interactions, animation, itemLoss, killFeed, deathScreen, deathMarker, corpse],
  reactions: [outfit, sprintEnd, guardRecovery, putAway, wearCaveat, failed],
});

export interface Hytale extends VocabularyOf<typeof rules> {}

/** Hytale's stats, damage pipeline, death and respawn. */
export function hytale(chosen?: Partial<Hytale['options']>): Rules<Hytale> {
  return chosen === undefined ? rules : rules.withOptions(chosen);
}
