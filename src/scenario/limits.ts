/** Every bound on a scenario. */
export const scenarioLimits = {
  /** The size of the file. */
  bytes: 4 * 2 ** 20,
  /** Levels of objects and lists. */
  depth: 100,
  /** Values that YAML aliases may stand for, in all. */
  aliasedValues: 500_000,
  /** Simulated seconds, over every `wait` and `fight`. */
  seconds: 86_400,
  /** Entities present at once. */
  entities: 10_000,
  /** Ticks played, times the entities present. */
  entityTicks: 100_000_000,
  /** Fighters in one `fight`. */
  fighters: 200,
  /** Events in one report. */
  events: 200_000,
} as const;
