export { describeUnknown, type FieldPath, nearest, ScatheError } from './base/errors.ts';
export { bearing, type Vector } from './base/geometry.ts';
export { limits } from './base/limits.ts';
export { roundDown } from './base/numbers.ts';
export { plainText } from './base/plain-text.ts';
export type { Loose } from './base/values.ts';
export type {
  Ability,
  AbilityDef,
  AbilityExplanation,
  AbilityRank,
  AbilityReading,
  ActionNumbers,
  ActionReading,
  ActiveCast,
  Cast,
  CastCheck,
  CastOptions,
  CastOutcome,
  CastResult,
  InterruptOptions,
  LandOptions,
  Refusal,
} from './contract/abilities.ts';
export type { ActionContext, CombatAction, CombatActionDef, Landing, PerformOptions } from './contract/actions.ts';
export type { Actor, ActorRecordOptions, ActorRef } from './contract/actors.ts';
export type {
  Amount,
  AmountRange,
  AmountSource,
  CheckedFormula,
  FormulaOptions,
  ScaledAmount,
} from './contract/amounts.ts';
export type {
  AbilityRanks,
  AttachedEffectStep,
  AttachedHealStep,
  AttachedStep,
  Attachment,
  Grants,
  HeldResistances,
  Loadout,
  LoadoutWork,
  WornItem,
} from './contract/attachments.ts';
export type { Cause, CauseDef, Resistance, Resistances } from './contract/causes.ts';
export type { Changes, EntityChange } from './contract/changes.ts';
export type { Condition, ConditionDef, Conditions } from './contract/conditions.ts';
export type { Blank, Check, Content, Declared, Empty, Extended, Pack } from './contract/content.ts';
export type { AttachedStepData, EffectStepData, HealStepData, HitStepData, StepData } from './contract/data-steps.ts';
export type {
  Death,
  DeathStep,
  Dying,
  KillOptions,
  RespawnController,
  RespawnOptions,
  RespawnResult,
} from './contract/death.ts';
export * from './contract/define.ts';
export type {
  ActiveEffect,
  Application,
  Effect,
  EffectDef,
  EffectEnd,
  EffectOptions,
  EffectOutcome,
  EffectStep,
  EffectStrength,
  Overlap,
  Pulse,
  RemoveEffectOptions,
} from './contract/effects.ts';
export type {
  Action,
  ActionInput,
  BaseState,
  Entity,
  EntityRef,
  IdentityChanges,
  SpawnOptions,
  Species,
  SpeciesDef,
} from './contract/entities.ts';
export type { EngineEvents, EventName, EventOf, EventType, Reaction } from './contract/events.ts';
export type { Field, FieldInput, Fields, FieldType, FieldValues } from './contract/fields.ts';
export type { Heal, HealOptions, HealResult, HealStep } from './contract/healing.ts';
export type {
  Blow,
  Contribution,
  Hit,
  HitResult,
  LethalHit,
  Mark,
  Marks,
  Outcome,
  PastHit,
  Source,
  SourceOptions,
  Step,
  StepChange,
} from './contract/hits.ts';
export {
  ARMOR_SLOTS,
  type Enchantment,
  type EnchantmentDef,
  type Equipment,
  type Item,
  type ItemDef,
  type SetBonus,
  type SetDef,
  SLOTS,
  type Slot,
  type SlotDef,
  type SlotType,
} from './contract/items.ts';
export type {
  BySituation,
  FormatOptions,
  Message,
  MessageArg,
  MessageName,
  Messages,
  Segment,
  Texts,
  Wordings,
} from './contract/messages.ts';
export type { GrantedModifier, HitOrigin, ItemModifier } from './contract/modifiers.ts';
export type {
  Attack,
  AttackOptions,
  AttackPart,
  AttackPlan,
  AttackStep,
  KnownMove,
  Move,
  Moves,
} from './contract/moves.ts';
export type { PriorityEntry } from './contract/priority.ts';
export type { Moment, Proc } from './contract/procs.ts';
export {
  type ExportOptions,
  type ImportOptions,
  type ImportResult,
  type MissingContent,
  MissingContentError,
  type Renames,
  type RuleChange,
  type RuleChangeOptions,
} from './contract/restoring.ts';
export type { Rules, VocabularyOf } from './contract/rules.ts';
export type { EntitySave, SavedRemains, SavedStack, WorldSave } from './contract/saves.ts';
export type { EnchantmentTrial, Settings, Swing } from './contract/settings.ts';
export type { FromInventory, ItemSpec, ItemStack, StackOptions, StackRef } from './contract/stacks.ts';
export type {
  BoundExplanation,
  BoundTerm,
  Modifier,
  Regeneration,
  RegenerationExplanation,
  SpeciesStat,
  StartingStat,
  Stat,
  StatDef,
  StatModifier,
  StatReading,
  StatTrigger,
} from './contract/stats.ts';
export type { System } from './contract/systems.ts';
export type { Trait, TraitDef, TraitLevels } from './contract/traits.ts';
export type { AbilityView, CastView, EffectView, EntityView, StackView } from './contract/views.ts';
export type {
  ById,
  CheckedId,
  DefinitionMap,
  IdKind,
  KnownId,
  ListedId,
  Opened,
  Placement,
  Vocabulary,
  With,
} from './contract/vocabulary.ts';
export type { CallName, Observer, Snapshot, World, WorldOptions } from './contract/world.ts';
export { gearInUse } from './state/gear-in-use.ts';
export { blankRules } from './world/blank-rules.ts';
