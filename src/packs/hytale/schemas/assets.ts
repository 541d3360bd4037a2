import * as v from 'valibot';
import { limits } from '../../../engine/index.ts';
import { amount, between, byId, fields, flag, id, number, seconds, text, word } from './building-blocks.ts';
import { calculator, conditions, damageEffects, knockback, modifiers, regenRule } from './shared.ts';

const Parent = v.optional(id);

export const causeSchema = fields(
  {
    Parent,
    Inherits: v.optional(id),
    DurabilityLoss: flag,
    StaminaLoss: flag,
    BypassResistances: flag,
    DamageTextColor: text,
    AnimationId: text,
    DeathAnimationId: text,
  },
  'Id Tags',
);

const boundEffects = v.optional(fields({ TriggerAtZero: flag }, 'SoundEventId Particles Interactions'));

export const statSchema = fields(
  {
    Parent,
    InitialValue: v.optional(number),
    Min: v.optional(number),
    Max: v.optional(number),
    Shared: flag,
    ResetType: v.optional(word(['InitialValue', 'MaxValue'])),
    IgnoreInvulnerability: flag,
    Regenerating: v.optional(v.array(regenRule)),
    MinValueEffects: boundEffects,
    MaxValueEffects: boundEffects,
  },
  'Id Tags HideFromTooltip',
);

export const effectSchema = fields(
  {
    Parent,
    Name: text,
    Duration: v.optional(between(-limits.seconds, limits.seconds)),
    Infinite: flag,
    Debuff: flag,
    Invulnerable: flag,
    OverlapBehavior: v.optional(word(['Extend', 'Overwrite', 'Ignore'], { Replace: 'Overwrite' })),
    RemovalBehavior: v.optional(word(['Complete', 'Infinite', 'Duration'])),
    StatModifiers: byId(number),
    ValueType: v.optional(word(['Absolute', 'Percent'])),
    RawStatModifiers: modifiers,
    DamageCalculator: v.optional(calculator),
    DamageCalculatorCooldown: v.optional(seconds),
    DamageResistance: modifiers,
    ApplicationEffects: v.optional(
      fields({
        HorizontalSpeedMultiplier: v.optional(number),
        KnockbackMultiplier: v.optional(amount),
      }),
    ),
    ApplyConditions: conditions,
    DeathMessageKey: text,
    Locale: text,
  },
  'Id Tags WorldRemovalSoundEventId LocalRemovalSoundEventId StatusEffectIcon DamageEffects StatModifierEffects ModelChange ModelOverride',
);

const armor = fields(
  {
    ArmorSlot: v.optional(word(['Head', 'Chest', 'Hands', 'Legs'])),
    BaseDamageResistance: v.optional(number),
    DamageResistance: modifiers,
    StatModifiers: modifiers,
    DamageClassEnhancement: modifiers,
    DamageEnhancement: modifiers,
    Regenerating: byId(v.array(regenRule)),
    KnockbackResistances: byId(number),
    KnockbackEnhancements: byId(number),
  },
  'CosmeticsToHide',
);

export const itemSchema = fields(
  {
    Parent,
    TranslationProperties: v.optional(fields({ Name: text, Description: text })),
    MaxDurability: v.optional(number),
    DurabilityLossOnHit: v.optional(amount),
    DropOnDeath: flag,
    Utility: v.optional(fields({ Usable: flag })),
    Armor: v.optional(armor),
    Weapon: v.optional(fields({ StatModifiers: modifiers, EntityStatsToClear: v.optional(v.array(id)) })),
    Interactions: byId(v.unknown()),
    InteractionVars: byId(v.unknown()),
  },
  'InteractionConfig',
);

const percentage = v.optional(between(0, 100));

export const configSchema = fields({
  Parent,
  Death: v.optional(
    fields({
      ItemsLossMode: v.optional(word(['None', 'All', 'Configured'])),
      ItemsAmountLossPercentage: percentage,
      ItemsDurabilityLossPercentage: percentage,
      LoseItems: flag,
      RespawnController: v.optional(fields({ Type: v.optional(id) })),
    }),
  ),
  Combat: v.optional(
    fields({
      OutOfCombatDelaySeconds: v.optional(seconds),
      StaminaBrokenEffectId: text,
      DisplayHealthBars: flag,
      DisplayCombatText: flag,
      DisableNPCIncomingDamage: flag,
      DisablePlayerIncomingDamage: flag,
    }),
  ),
  ItemDurability: v.optional(
    fields({
      BrokenPenalties: v.optional(fields({ Weapon: v.optional(amount), Armor: v.optional(amount) }, 'Tool')),
    }),
  ),
});

const damage = { DamageCalculator: v.optional(calculator), DamageEffects: v.optional(damageEffects) };
const arc = { Angle: v.optional(number), AngleDistance: v.optional(amount) };
const shares = { DamageModifiers: byId(amount), KnockbackModifiers: byId(amount) };

/** Plugins add types of interaction with fields of their own, so only fields that mean one thing in all are typed. */
export const interactionSchema = fields(
  {
    Parent,
    Type: text,
    RunTime: v.optional(number),
    Var: text,
    Repeat: v.optional(v.unknown()),
    ...damage,
    TargetedDamage: byId(fields(damage)),
    AngledDamage: v.optional(v.array(fields({ ...arc, ...damage }))),
    EntityStatsOnHit: v.optional(
      v.array(
        fields({
          EntityStatId: id,
          Amount: v.optional(number),
          MultipliersPerEntitiesHit: v.optional(v.array(number)),
          MultiplierPerExtraEntityHit: v.optional(number),
        }),
      ),
    ),
    ...shares,
    AngledWielding: v.optional(fields({ ...arc, ...shares })),
  },
  'Interactions Next Failed Effects Forks',
);

/** The further fields of the types of interaction that we model. */
export const wieldingSchema = fields({
  StaminaCost: v.optional(
    fields({
      CostType: v.optional(word(['MaxHealthPercentage', 'Damage'])),
      Value: v.optional(v.pipe(amount, v.gtValue(0))),
    }),
  ),
});
export const changeStatSchema = fields({ StatModifiers: byId(number), ValueType: text, Behaviour: text });
export const deployableSchema = fields({
  Config: fields({ DamageCause: v.optional(id), DamageAmount: v.optional(amount) }),
});

const explosion = fields(
  { DamageEntities: flag, EntityDamage: v.optional(amount), Knockback: v.optional(knockback) },
  'EntityDamageRadius EntityDamageFalloff DamageBlocks',
);
export const explodeSchema = fields({ Config: v.optional(explosion) });
export const projectileSchema = fields({ Parent, Damage: v.optional(amount), ExplosionConfig: v.optional(explosion) });
export const projectileConfigSchema = fields({ Parent, Interactions: byId(v.unknown()) });

export type Explosion = v.InferOutput<typeof explosion>;
export type Projectile = v.InferOutput<typeof projectileSchema>;
export type Cause = v.InferOutput<typeof causeSchema>;
export type Stat = v.InferOutput<typeof statSchema>;
export type Effect = v.InferOutput<typeof effectSchema>;
export type Item = v.InferOutput<typeof itemSchema>;
export type Config = v.InferOutput<typeof configSchema>;
export type InteractionFields = v.InferOutput<typeof interactionSchema>;
