import { openWorld, type Vocabulary, type World, type WorldOptions } from './engine/index.ts';
import { type Basic, basic } from './rules/basic/index.ts';

/** A new world, or one restored from a save. With no rules given, it has the basic ones. */
export function createWorld<V extends Vocabulary = Basic>(options: Partial<WorldOptions<V>> = {}): World<V> {
  return openWorld({ ...options, rules: options.rules ?? (basic() as never) });
}
