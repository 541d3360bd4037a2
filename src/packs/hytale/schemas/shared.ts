import { z } from 'zod';
import { limits } from '../../../engine/index.ts';
import { amount, byId, fields, flag, id, number, seconds, text, word } from './building-blocks.ts';

const calculationType = word(['Additive', 'Multiplicative'], { Flat: 'Additive', Percent: 'Multiplicative' });

const modifier = fields({
  Amount: number,
  CalculationType: calculationType.optional(),
  Target: word(['Min', 'Max']).optional(),
});

/** Lists of modifiers by stat, cause or damage class. */
export const modifiers = byId(z.array(modifier));

const condition = fields({
  Id: id,
  Inverse: flag,
  Delay: seconds.optional(),
  DelaySeconds: seconds.optional(),
  Stat: id.optional(),
  Amount: number.optional(),
  Comparison: word(['Gte', 'Gt', 'Lte', 'Lt', 'Equal'], { Eq: 'Equal' }).optional(),
  GameMode: text,
  EffectId: id.optional(),
});

export const conditions = z.array(condition).optional();

export const regenRule = fields(
  {
    Interval: z.number().min(0).max(limits.seconds),
    Amount: number,
    RegenType: word(['Additive', 'Percentage']).optional(),
    Conditions: conditions,
    ClampAtZero: flag,
  },
  'Modifiers',
);

export const calculator = fields({
  BaseDamage: byId(amount),
  Type: word(['Absolute', 'Dps']).optional(),
  Class: word(['Unknown', 'Light', 'Charged', 'Signature']).optional(),
  RandomPercentageModifier: amount.optional(),
  SequentialModifierStep: amount.optional(),
  SequentialModifierMinimum: amount.optional(),
});

const knockback = fields(
  {
    Type: word(['Directional', 'Force', 'Point']).optional(),
    Force: number.optional(),
    Duration: seconds.optional(),
    VelocityType: word(['Add', 'Set']).optional(),
    VelocityY: number.optional(),
    RelativeX: number.optional(),
    RelativeZ: number.optional(),
    OffsetX: number.optional(),
    OffsetZ: number.optional(),
    RotateY: number.optional(),
    Direction: fields({ X: number.optional(), Y: number.optional(), Z: number.optional() }).optional(),
  },
  'VelocityConfig',
);

export const damageEffects = fields(
  {
    Knockback: knockback.optional(),
    StaminaDrainMultiplier: amount.optional(),
    WorldSoundEventId: text,
    WorldParticles: z.array(fields({ SystemId: text })).optional(),
  },
  'LocalSoundEventId PlayerSoundEventId ModelParticles CameraEffect ViewDistance',
);

export type Modifier = z.output<typeof modifier>;
export type Modifiers = z.output<typeof modifiers>;
export type Condition = z.output<typeof condition>;
export type RegenRule = z.output<typeof regenRule>;
export type Calculator = z.output<typeof calculator>;
export type DamageEffects = z.output<typeof damageEffects>;
