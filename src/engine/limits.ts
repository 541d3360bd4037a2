/** Every bound that the engine enforces. */
export const limits = {
  /** A hit or a heal is capped here, on entry and after each step. */
  amount: 1e9,
  /** No stat, bound or modifier goes beyond this, in either direction. */
  stat: 1e15,
  /** How many reactions deep one call may go. */
  chainDepth: 16,
  /** How many calls the reactions to reactions of one call may make in all. */
  chainCalls: 10_000,
  /** Hits kept for the death recap. */
  recap: 8,
  /** A world remembers at least this many recent hits, or 32 for each entity if that is more. */
  hitsRemembered: 262_144,
  /** Attackers who can share one kill; the one who hit longest ago goes first. */
  contributors: 64,
  /** Effects on one entity, stacks and waiting ones included. */
  effects: 1024,
  /** Characters of a name in a message. */
  nameLength: 100,
  /** Characters of a formatted message. */
  messageLength: 1000,
  /** Levels of nesting in `data`. */
  dataDepth: 64,
  /** Seconds in one call of `advance`. */
  advanceSeconds: 86_400,
  /** Seconds in any other duration that is not infinite. */
  seconds: 1e9,
  /** The shortest interval of a pulse or a regeneration rule, in seconds. */
  interval: 0.001,
  /** Effect and enchantment levels. */
  level: 255,
} as const;
