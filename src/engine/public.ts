export type { Cause, CauseDef, Resistance, Resistances } from './damage/cause.ts';
export type { Contribution } from './damage/credit.ts';
export type { PastHit } from './damage/history.ts';
export type { Blow, Hit, HitResult, LethalHit, Mark, Marks, Outcome, StepChange } from './damage/hit.ts';
export {
  type Attack,
  type AttackOptions,
  type AttackPart,
  type AttackPlan,
  type AttackStep,
  defineAttackStep,
  type Move,
} from './damage/move.ts';
export type { Source, SourceOptions } from './damage/source.ts';
export { defineStep, type Step } from './damage/step.ts';
export { type Death, type DeathStep, type Dying, defineDeathStep } from './death/death.ts';
export type { RespawnController, RespawnOptions, RespawnResult } from './death/respawn.ts';
export type { EffectOptions, EffectOutcome } from './effects/add.ts';
export type { ActiveEffect, Effect, EffectDef, Overlap, Pulse } from './effects/effect.ts';
export type { Actor, ActorRef } from './entities/actor.ts';
export type { BaseState, Entity, EntityRef } from './entities/entity.ts';
export type { SpawnOptions } from './entities/spawn.ts';
export type { Species, SpeciesDef } from './entities/species.ts';
export { type Action, type ActionInput, defineAction, type IdentityChanges } from './entities/state.ts';
export {
  ARMOR_SLOTS,
  type Enchantment,
  type EnchantmentDef,
  type Equipment,
  type Item,
  type ItemDef,
  type ItemSpec,
  type ItemStack,
  SLOTS,
  type Slot,
} from './equipment/item.ts';
export type { Loadout, LoadoutWork, WornItem } from './equipment/loadout.ts';
export { gearInUse } from './equipment/stack.ts';
export { describeUnknown, type FieldPath, nearest, ScatheError } from './errors.ts';
export {
  defineEvent,
  defineReaction,
  type EngineEvents,
  type EventName,
  type EventOf,
  type EventType,
  type Reaction,
} from './events/events.ts';
export type { Field, FieldInput, Fields, FieldType, FieldValues } from './fields.ts';
export { bearing, type Vector } from './geometry.ts';
export { defineHealStep, type Heal, type HealOptions, type HealResult, type HealStep } from './healing/heal.ts';
export { limits } from './limits.ts';
export type { Texts } from './messages/catalog.ts';
export type {
  FormatOptions,
  Message,
  MessageArg,
  MessageName,
  Messages,
  Segment,
  Wordings,
} from './messages/message.ts';
export { plainText } from './messages/plain-text.ts';
export type { BySituation } from './messages/wording.ts';
export type { WorldOptions } from './open-world.ts';
export type { Blank, Check, Content, Empty, Extended, Pack } from './rulebook/content.ts';
export type { Placement } from './rulebook/ordered.ts';
export { blankRules, type Rules, type VocabularyOf } from './rulebook/rules.ts';
export type { Settings } from './rulebook/settings.ts';
export type { EntitySave, WorldSave } from './save/format.ts';
export type { MissingContent } from './save/missing.ts';
export type { ImportOptions, ImportResult } from './save/restore.ts';
export type { BoundExplanation, BoundTerm } from './stats/bounds.ts';
export type { Condition, ConditionDef } from './stats/conditions.ts';
export type { Modifier, StatModifier } from './stats/modifier.ts';
export type { Regeneration, RegenerationExplanation } from './stats/regeneration.ts';
export type { StartingStat, Stat, StatDef, StatReading, StatTrigger } from './stats/stat.ts';
export type { Changes, EntityChange } from './sync/changes.ts';
export { defineSystem, type System } from './time/system.ts';
export type { ById, CheckedId, IdKind, Json, Loose, Vocabulary, With } from './vocabulary.ts';
export type { World } from './world.ts';
