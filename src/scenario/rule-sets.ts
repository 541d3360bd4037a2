import type { Loose, Rules } from '../engine/index.ts';

// Loaded on demand, so that a scenario pays only for the rules that it uses.
const LOADERS = {
  basic: async (): Promise<Rules<Loose>> => (await import('../rules/basic/index.ts')).basic(),
  hytale: async (): Promise<Rules<Loose>> => (await import('../rules/hytale/index.ts')).hytale(),
  lce: async (): Promise<Rules<Loose>> => (await import('../rules/lce/index.ts')).lce(),
  java: async (): Promise<Rules<Loose>> => (await import('../rules/java/index.ts')).java(),
};

export type RuleSetName = keyof typeof LOADERS;
export const RULE_SETS = Object.keys(LOADERS) as readonly RuleSetName[];

export function loadRuleSet(name: RuleSetName): Promise<Rules> {
  return LOADERS[name]();
}
