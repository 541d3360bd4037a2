import * as v from 'valibot';
import { byId, fields, flag, number, seconds, text, word } from './building-blocks.ts';

const ids = v.optional(v.array(v.string()));
const cooldown = fields({ Id: text, Cooldown: v.optional(seconds), Charges: v.optional(v.array(seconds)) });

/** The fields that set an interaction's pace, beside its `RunTime`. */
export const timingSchema = fields({
  Cooldown: v.optional(cooldown),
  ChainingAllowance: v.optional(seconds),
  Costs: byId(number),
  LessThan: flag,
  ValueType: text,
  EntityEffectIds: ids,
  Match: v.optional(word(['All', 'None'])),
  Rules: v.optional(fields({ InterruptedBy: ids })),
  Effects: v.optional(fields({ WaitForAnimationToFinish: flag })),
});

export type Cooldown = v.InferOutput<typeof cooldown>;
export type Timing = v.InferOutput<typeof timingSchema>;
