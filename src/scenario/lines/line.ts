import type { z } from 'zod';
import type { FieldPath, Loose } from '../../engine/index.ts';
import type { Kit } from '../format/kit.ts';
import type { Stage } from '../play/stage.ts';

/** One kind of script line. */
export interface Verb<Args = Loose> {
  readonly description: string;
  args(kit: Kit): z.ZodType<Args>;
  play(stage: Stage, args: Args, path: FieldPath): void;
  /** The most simulated time that it can take. */
  seconds?(args: Args): number;
}

/** One checked line of a script. */
export interface Line {
  readonly name: string;
  readonly verb: Verb;
  readonly args: unknown;
  /** Where its arguments are in the file. */
  readonly path: FieldPath;
}

export function defineVerb<Args>(verb: Verb<Args>): Verb<Args> {
  return verb;
}
