import { z } from 'zod';
import { entityId } from '../format/values.ts';

/** `{ target, ... }` */
export function onTarget<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.strictObject({ target: entityId, ...shape });
}

/** As `onTarget`, with all else optional, so that the id alone will do: `respawn: ada`. */
export function targetOr<Shape extends z.ZodRawShape>(shape: Shape) {
  const spelledOut = z.strictObject(shape).partial().extend({ target: entityId });
  const alone = (target: string) => ({ target }) as z.output<typeof spelledOut>;
  return z.union([z.string().transform(alone), spelledOut]);
}
