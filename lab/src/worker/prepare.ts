import type { Rules } from '../../../src/engine/index.ts';
import type { FileSource } from '../../../src/packs/files/source.ts';
import { parseScenario, prepareScenario, type Scenario, type ScenarioSource } from '../../../src/scenario/browser.ts';
import { loadRuleSet, RULE_SETS, type RuleSetName } from '../../../src/scenario/rule-sets.ts';
import { isTable } from '../../../src/scenario/source/parse.ts';
import { SCENARIO_FILE } from '../scenario-file.ts';
import { openPack, packNamed } from './sources.ts';
import type { Input, Inspection, PackInput } from './types.ts';

export interface Prepared {
  readonly scenario: Scenario;
  /** The rule set alone, if packs were added to it. */
  readonly base: Rules | undefined;
}

let last: { key: string; packed: Scenario } | undefined;

export function headerOf({ value }: ScenarioSource): NonNullable<Inspection['header']> {
  const { rules = 'basic', title, packs } = isTable(value) ? value : {};
  return {
    rules: RULE_SETS.find((name) => name === String(rules).toLowerCase()) ?? null,
    title: typeof title === 'string' ? title.slice(0, 200) : '',
    packs: Array.isArray(packs) ? packs.filter((name) => typeof name === 'string').slice(0, 100) : [],
  };
}

/** The host has no `importModule`, so a scenario that names a module is refused. */
export async function prepare({ text, packs }: Input): Promise<Prepared> {
  const source = parseScenario(text, SCENARIO_FILE);
  if (!isTable(source.value)) return { scenario: await prepareScenario(source), base: undefined };
  const { rules, module, packs: names, gameplayConfig, ...rest } = source.value;
  const top = { rules, module, packs: names, gameplayConfig };
  // Reading packs is the slow part, and most edits leave these four lines alone.
  const key = JSON.stringify([top, packs.map(({ id }) => id)]);
  const openPack = (name: string): Promise<FileSource> => openNamed(packs, name);
  const packed = last?.key === key ? last.packed : await prepareScenario({ ...source, value: top }, { openPack });
  last = { key, packed };
  const scenario = await prepareScenario({ ...source, value: rest }, { rules: packed.rules });
  const header = headerOf(source);
  return {
    scenario: { ...scenario, notes: [...packed.notes, ...scenario.notes] },
    base: header.packs.length > 0 ? await loadRuleSet(header.rules as RuleSetName) : undefined,
  };
}

function openNamed(packs: readonly PackInput[], name: string): Promise<FileSource> {
  const pack = packNamed(packs, name);
  if (pack === undefined) throw new Error(`the pack "${name}" is not loaded. Drop its folder or zip on this page.`);
  return openPack(pack);
}
