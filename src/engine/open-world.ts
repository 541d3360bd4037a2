import { checkWhole } from './checks.ts';
import type { RespawnController } from './death/respawn.ts';
import { LiveWorld } from './live-world.ts';
import { checkOptions } from './option-keys.ts';
import { seeded } from './random.ts';
import type { Rules } from './rulebook/rules.ts';
import type { MissingContent } from './save/missing.ts';
import { restoreWorld } from './save/restore.ts';
import type { Loose, Vocabulary } from './vocabulary.ts';
import type { World } from './world.ts';

export interface WorldOptions<V extends Vocabulary = Vocabulary> {
  rules: Rules<V>;
  /** Any whole number. Defaults to 0, so two worlds without one roll the same dice. */
  seed?: number;
  /** What `world.save()` returned. */
  restore?: unknown;
  /** Told what the save holds that the rules no longer have. Without it, that is an error. */
  onMissing?: (missing: readonly MissingContent[]) => void;
  /** Fill in `steps` on every hit and heal. */
  explain?: boolean;
  /** Picks where to respawn, instead of the rule set. */
  respawn?: RespawnController<NoInfer<V>>;
}

export function openWorld<V extends Vocabulary>(options: WorldOptions<V>): World<V> {
  checkOptions('createWorld', options);
  const { rules, seed = 0, restore, onMissing, explain = false, respawn } = options as WorldOptions<Loose>;
  const random = seeded(checkWhole(seed, ['seed'], Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER));
  const host = { explain, respawn };
  return new LiveWorld(
    rules,
    host,
    random,
    restore === undefined ? undefined : (core) => restoreWorld(core, restore, onMissing),
  ) as Loose;
}
