import { z } from 'zod';
import { amount, byId, fields, flag, id, number, seconds, text, word } from './building-blocks.ts';
import { calculator, conditions, damageEffects, modifiers, regenRule } from './shared.ts';

const Parent = id.optional();

export const causeSchema = fields({
  Parent,
  Inherits: id.optional(),
  DurabilityLoss: flag,
  StaminaLoss: flag,
  BypassResistances: flag,
  DamageTextColor: text,
  AnimationId: text,
  DeathAnimationId: text,
});

const boundEffects = fields({ TriggerAtZero: flag }, 'SoundEventId Particles Interactions').optional();

export const statSchema = fields(
  {
    Parent,
    InitialValue: number.optional(),
    Min: number.optional(),
    Max: number.optional(),
    Shared: flag,
    ResetType: word(['InitialValue', 'MaxValue']).optional(),
    IgnoreInvulnerability: flag,
    Regenerating: z.array(regenRule).optional(),
    MinValueEffects: boundEffects,
    MaxValueEffects: boundEffects,
  },
  'HideFromTooltip',
);

export const effectSchema = fields(
  {
    Parent,
    Name: text,
    Duration: seconds.optional(),
    Infinite: flag,
    Debuff: flag,
    Invulnerable: flag,
    OverlapBehavior: word(['Extend', 'Overwrite', 'Ignore'], { Replace: 'Overwrite' }).optional(),
    RemovalBehavior: word(['Complete', 'Infinite', 'Duration']).optional(),
    StatModifiers: byId(number),
    ValueType: word(['Absolute', 'Percent']).optional(),
    RawStatModifiers: modifiers,
    DamageCalculator: calculator.optional(),
    DamageCalculatorCooldown: seconds.optional(),
    DamageResistance: modifiers,
    ApplicationEffects: fields({
      HorizontalSpeedMultiplier: number.optional(),
      KnockbackMultiplier: amount.optional(),
    }).optional(),
    ApplyConditions: conditions,
    DeathMessageKey: text,
    Locale: text,
  },
  'StatusEffectIcon DamageEffects StatModifierEffects ModelChange ModelOverride',
);

const armor = fields(
  {
    ArmorSlot: word(['Head', 'Chest', 'Hands', 'Legs']).optional(),
    BaseDamageResistance: number.optional(),
    DamageResistance: modifiers,
    StatModifiers: modifiers,
    DamageClassEnhancement: modifiers,
    DamageEnhancement: modifiers,
    Regenerating: byId(z.array(regenRule)),
    KnockbackResistances: byId(number),
    KnockbackEnhancements: byId(number),
  },
  'CosmeticsToHide',
);

export const itemSchema = fields(
  {
    Parent,
    TranslationProperties: fields({ Name: text, Description: text }).optional(),
    MaxDurability: amount.optional(),
    DurabilityLossOnHit: amount.optional(),
    DropOnDeath: flag,
    Utility: fields({ Usable: flag }).optional(),
    Armor: armor.optional(),
    Weapon: fields({ StatModifiers: modifiers, EntityStatsToClear: z.array(id).optional() }).optional(),
    Interactions: byId(z.unknown()),
    InteractionVars: byId(z.unknown()),
  },
  'InteractionConfig',
);

const percentage = z.number().min(0).max(100).optional();

export const configSchema = fields({
  Parent,
  Death: fields({
    ItemsLossMode: word(['None', 'All', 'Configured']).optional(),
    ItemsAmountLossPercentage: percentage,
    ItemsDurabilityLossPercentage: percentage,
    LoseItems: flag,
    RespawnController: fields({ Type: id.optional() }).optional(),
  }).optional(),
  Combat: fields({
    OutOfCombatDelaySeconds: seconds.optional(),
    StaminaBrokenEffectId: text,
    DisplayHealthBars: flag,
    DisplayCombatText: flag,
    DisableNPCIncomingDamage: flag,
    DisablePlayerIncomingDamage: flag,
  }).optional(),
  ItemDurability: fields({
    BrokenPenalties: fields({ Weapon: amount.optional(), Armor: amount.optional() }, 'Tool').optional(),
  }).optional(),
});

const damage = { DamageCalculator: calculator.optional(), DamageEffects: damageEffects.optional() };
const arc = { Angle: number.optional(), AngleDistance: amount.optional() };
const shares = { DamageModifiers: byId(amount), KnockbackModifiers: byId(amount) };

/** Plugins add types of interaction with fields of their own, so only fields that mean one thing in all are typed. */
export const interactionSchema = fields(
  {
    Parent,
    Type: text,
    RunTime: number.optional(),
    Var: text,
    ...damage,
    TargetedDamage: byId(fields(damage)),
    AngledDamage: z.array(fields({ ...arc, ...damage })).optional(),
    EntityStatsOnHit: z
      .array(
        fields({
          EntityStatId: id,
          Amount: number.optional(),
          MultipliersPerEntitiesHit: z.array(number).optional(),
          MultiplierPerExtraEntityHit: number.optional(),
        }),
      )
      .optional(),
    ...shares,
    AngledWielding: fields({ ...arc, ...shares }).optional(),
  },
  'Interactions Next Failed Effects Forks',
);

/** The further fields of the types of interaction that we model. */
export const wieldingSchema = fields({
  StaminaCost: fields({
    CostType: word(['MaxHealthPercentage', 'Damage']).optional(),
    Value: amount.positive().optional(),
  }).optional(),
});
export const changeStatSchema = fields({ StatModifiers: byId(number), ValueType: text, Behaviour: text });
export const deployableSchema = fields({
  Config: fields({ DamageCause: id.optional(), DamageAmount: amount.optional() }),
});

export type Cause = z.output<typeof causeSchema>;
export type Stat = z.output<typeof statSchema>;
export type Effect = z.output<typeof effectSchema>;
export type Item = z.output<typeof itemSchema>;
export type Config = z.output<typeof configSchema>;
export type InteractionFields = z.output<typeof interactionSchema>;
