import { RULE_SETS } from './cases.ts';

/** One row of the report: a case's median, or its ratio to another's, held against a bound. */
export interface Target {
  readonly measure: string;
  readonly of: string;
  readonly over?: string;
  readonly part?: 'memory';
  readonly unit: 'ns' | 'bytes';
  readonly atMost?: number;
  readonly atLeast?: number;
}

// biome-ignore format: one row a line
export const TARGETS: readonly Target[] = [
  { measure: 'A hit, 3 steps, against bitECS', of: 'hit scathe', over: 'hit bitecs', unit: 'ns', atMost: 1.5 },
  { measure: 'against miniplex', of: 'hit scathe', over: 'hit miniplex', unit: 'ns', atMost: 1 },
  { measure: 'against koota', of: 'hit scathe', over: 'hit koota', unit: 'ns', atMost: 1 },
  { measure: 'against the floor', of: 'hit scathe', over: 'hit floor', unit: 'ns' },
  { measure: 'against bitECS, with 100 entities', of: 'few scathe', over: 'few bitecs', unit: 'ns' },
  { measure: 'A hit, 12 steps, against bitECS', of: 'long scathe', over: 'long bitecs', unit: 'ns', atMost: 1 },
  ...RULE_SETS.map((name): Target => ({ measure: `An armored hit, ${name}, against bitECS's 3 steps`, of: `armored ${name}`, over: 'hit bitecs', unit: 'ns', atMost: 4 })),
  ...RULE_SETS.map((name): Target => ({ measure: `An idle tick, ${name}, 100,000 against 1,000`, of: `idle ${name} 100000`, over: `idle ${name} 1000`, unit: 'ns', atMost: 2 })),
  { measure: 'A tick, 100,000 regenerating, against one column', of: 'tick regenerating', over: 'tick column', unit: 'ns', atMost: 6 },
  { measure: 'A tick, 100,000 burning, against one column', of: 'tick burning', over: 'tick column', unit: 'ns', atMost: 30 },
  { measure: 'Memory an entity', of: 'memory entity', unit: 'bytes', atMost: 600 },
  { measure: 'Memory after 10 million hits, against 1 million', of: 'memory churn 10M', over: 'memory churn 1M', unit: 'bytes', atMost: 1.05 },
  { measure: 'A new world with two entities', of: 'world new', unit: 'ns', atMost: 20_000 },
  ...['entities', 'files', 'lines'].flatMap((name): Target[] => [
    { measure: `Ten times the ${name}: time`, of: `growth ${name} 10`, over: `growth ${name} 1`, unit: 'ns', atMost: 12 },
    { measure: `Ten times the ${name}: memory`, of: `growth ${name} 10`, over: `growth ${name} 1`, part: 'memory', unit: 'bytes', atMost: 12 },
  ]),
  { measure: 'scathe sim, 1 thread against 2', of: 'sim 1', over: 'sim 2', unit: 'ns', atLeast: 1.6 },
  ...RULE_SETS.map((name): Target => ({ measure: `A browser bundle with ${name}, gzipped`, of: `bundle ${name}`, unit: 'bytes', atMost: 40_000 })),
];
